"""The keyword arguments of a policy's constructor: values that JSON can hold."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator

from coopera.errors import InputError

MAX_ARGUMENT_BYTES = 100_000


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
    return json.loads(text)  # as a resumed run or a server will get them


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


def with_arguments(name: str, arguments: Mapping[str, Any]) -> str:
    """Name a policy by its arguments too, as in `mine.py:Mine(memory=20)`."""
    values = {key: value if isinstance(value, str) else json.dumps(value) for key, value in sorted(arguments.items())}
    listed = ", ".join(f"{key}={text if len(text) <= 40 else text[:37] + '...'}" for key, text in values.items())
    return f"{name}({listed})" if listed else name
