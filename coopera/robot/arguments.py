"""The keyword arguments of a policy's constructor: values that JSON can hold."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator

from coopera.errors import InputError

MAX_ARGUMENT_BYTES = 100_000
_SECRET_NAME = re.compile(r"key|token|secret|pass|pwd|auth|credential|bearer|cookie", re.IGNORECASE)
_SECRET_FORM = re.compile(r"(?=[A-Za-z]*\d)[A-Za-z\d]{12}|[A-Za-z]{24}|\bsk-|://\S*[@?]|Bearer ")
"""Matches a long run of random characters, as every generated key has, and a URL that has a password or a query."""


def canonical(arguments: Mapping[str, Any]) -> str:
    """Write arguments so that equal ones are equal text. Python's `==` would take `true` for `1`."""
    return json.dumps(arguments, sort_keys=True, allow_nan=False)


def check_arguments(arguments: dict[str, Any]) -> dict[str, Any]:
    for key, value in arguments.items():
        if not key.isidentifier():
            raise ValueError(f"{key[:60]!r} cannot be the name of an argument.")
        try:
            json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
        except (TypeError, ValueError):
            raise ValueError(f"the argument {key} is not a value that JSON can hold. Put it in quotes.") from None
    if len(text := json.dumps(arguments)) > MAX_ARGUMENT_BYTES:
        raise ValueError(f"a policy's arguments are limited to {MAX_ARGUMENT_BYTES:,} bytes. Pass a file's name.")
    return json.loads(text)  # A resumed run or a server will get them in this form.


Arguments = Annotated[dict[str, Any], AfterValidator(check_arguments)]


def parse_arguments(flags: Iterable[str]) -> dict[str, Any]:
    """Read `--arg KEY=VALUE` flags. A value is JSON, or Python's True, False or None, or else it is text."""
    arguments = {}
    for flag in flags:
        key, equals, text = flag.partition("=")
        if not equals or not key.strip().isidentifier():
            raise InputError(f"--arg takes KEY=VALUE, such as memory=20, not {flag[:60]!r}.")
        arguments[key.strip()] = _value(text)
    return arguments


def _value(text: str) -> Any:
    try:
        return json.loads({"True": "true", "False": "false", "None": "null"}.get(text, text), parse_constant=str)
    except (ValueError, RecursionError):
        return text


def without_secrets(value: Any, name: str = "") -> Any:
    """Replace each text that may be a secret, by its name or by its form, with a short tag.

    Different texts get different tags, so that their policies are still told apart.
    """
    if isinstance(value, Mapping):
        return {key: without_secrets(member, f"{name} {key}") for key, member in value.items()}
    if isinstance(value, list):
        return [without_secrets(member, name) for member in value]
    if not isinstance(value, str) or not value or re.fullmatch(r"hidden-[0-9a-f]{6}", value):
        return value
    return _tag(value) if _SECRET_NAME.search(name) or _SECRET_FORM.search(value) else value


@cache
def _tag(secret: str) -> str:
    """The hash is slow and short, so that a password cannot be found by guessing."""
    return "hidden-" + hashlib.pbkdf2_hmac("sha256", secret.encode(), b"coopera", 100_000, dklen=3).hex()


def with_arguments(name: str, arguments: Mapping[str, Any]) -> str:
    """Name a policy by its arguments too, as in `mine.py:Mine(memory=20)`."""
    texts = arguments_as_text(arguments).items()
    listed = ", ".join(f"{key}={text if len(text) <= 40 else text[:37] + '...'}" for key, text in texts)
    return f"{name}({listed})" if listed else name


def arguments_as_text(arguments: Mapping[str, Any]) -> dict[str, str]:
    """Give the arguments as they may be shown, in the order of their names."""
    shown = sorted(without_secrets(arguments).items())
    return {key: value if isinstance(value, str) else json.dumps(value) for key, value in shown}
