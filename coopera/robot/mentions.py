"""Finds the files and the environment variables that a policy's code or its configuration mentions.

A library that is written in C or Rust may open a file unseen, so a mention is the only sign that the policy uses it.
"""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass, field
from pathlib import Path

from coopera.robot.loaded_files import WEIGHTS

CONFIGURATIONS = (".json", ".yaml", ".yml", ".toml", ".ini", ".cfg")
_LARGEST_CONFIGURATION_BYTES = 100_000
_WEIGHTS_SUFFIX = "(?:" + "|".join(map(re.escape, WEIGHTS)) + r")\b"
_WORTH_PARSING = re.compile(rf"{_WEIGHTS_SUFFIX}['\"]|environ\b|getenv|load_model|model_file")
_LOOKED_UP_VARIABLE = re.compile(r"""(?:environ|environ\.get|getenv)[\[(]\s*["'](\w+)["']""")


@dataclass
class Mentions:
    texts: set[str] = field(default_factory=set)
    """Each may be the name of weights, of their folder, or of an environment variable."""
    loaded: set[str] = field(default_factory=set)
    """The texts that are handed to XGBoost, LightGBM and their like as a model's file, which may have any suffix."""
    variables: set[str] = field(default_factory=set)
    """The environment variables that the code looks up."""


def mentions_in_code(file: Path) -> Mentions:
    try:
        code = file.read_text(encoding="utf-8", errors="replace")
        nodes = list(ast.walk(ast.parse(file.read_bytes()))) if _WORTH_PARSING.search(code) else []
    except (OSError, SyntaxError, ValueError, RecursionError):  # Importing it will say what is wrong.
        return Mentions()
    loading = [node for node in nodes if _is_loading(node)]
    loaded = _texts([part for node in loading for part in ast.walk(node)])
    return Mentions(_texts(nodes), loaded, set(_LOOKED_UP_VARIABLE.findall(code)))


def mentions_in_configuration(file: Path) -> Mentions:
    if not file.is_file() or file.stat().st_size > _LARGEST_CONFIGURATION_BYTES:
        return Mentions()
    words = re.findall(r"[\w~./-]+", file.read_text(encoding="utf-8", errors="replace"))
    return Mentions(texts={word for word in words if word.endswith(WEIGHTS)})


def _is_loading(node: ast.AST) -> bool:
    if isinstance(node, ast.keyword):
        return node.arg == "model_file"
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == "load_model"


def _texts(nodes: list[ast.AST]) -> set[str]:
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
