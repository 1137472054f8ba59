"""The ways to have a server finish a line. Each returns None for a reply that cannot be used."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from pydantic_core import from_json

from coopera.models.base import GeneratedLine
from coopera.models.prompting import Template
from coopera.models.served.connection import Connection, Pixels, response_format
from coopera.models.served.replies import Response

_FINISH = Template(__file__, "finish")
_PLAIN_TAIL = re.compile(r"(?<![A-Za-z0-9])[A-Za-z0-9][A-Za-z0-9 ,:;'.-]{0,120}\Z")
_ANY_WORDS = r'[^"\\\n]+'
_TOKENS_OF_JSON = 16


def continued(server: Connection, text: str, *, raw_route: bool, **sampling: Any) -> GeneratedLine | None:
    complete: Callable[..., Response] = server.complete_raw if raw_route else server.complete
    choice = complete(text, **sampling, stop=["\n"]).choices[0]
    line, ended, _ = choice.words.partition("\n")
    return GeneratedLine(line.strip(), bool(ended) or not choice.cut_off) if line.strip() else None


def finished(
    server: Connection, text: str, pixels: Pixels, *, max_tokens: int, **sampling: Any
) -> GeneratedLine | None:
    """Ask a chat model to write the last line again, and go on with it."""
    beginning = _beginning(text)
    question = _question(text, beginning, max_tokens, "the line alone")
    choice = server.chat(question, pixels, max_tokens=max_tokens + len(beginning) // 3, **sampling).choices[0]
    words, repeated = choice.words.strip(), re.escape(beginning)
    found = re.search(rf"{repeated}(?!\w)", words, re.IGNORECASE) if beginning else None
    line, ended, _ = words[found.end() if found else 0 :].partition("\n")
    return GeneratedLine(_tidied(line), bool(ended) or not choice.cut_off) if found or line.strip() else None


def forced(server: Connection, text: str, pixels: Pixels, *, max_tokens: int, **sampling: Any) -> GeneratedLine | None:
    """The same, with a schema that holds the model to the line's beginning. So it continues as a base model would."""
    beginning = _beginning(text)
    pattern = beginning.replace(".", r"\.") + rf"(\.| {_ANY_WORDS})" if beginning else _ANY_WORDS
    question = _question(text, beginning, max_tokens, 'JSON alone, in the form {"line": "..."}')
    limit = max_tokens + len(beginning) // 3 + _TOKENS_OF_JSON
    choice = server.chat(question, pixels, max_tokens=limit, **line_format(pattern), **sampling).choices[0]
    line = line_in(choice.words)
    if line is None or not line.startswith(beginning):
        return None
    return GeneratedLine(_tidied(line.removeprefix(beginning).partition("\n")[0]), not choice.cut_off)


def line_format(pattern: str) -> dict[str, Any]:
    return response_format({"line": {"type": "string", "pattern": f"^{pattern}$"}})


def line_in(words: str) -> str | None:
    """Read the line from JSON that the token limit may have cut off."""
    try:
        answer = from_json(words, allow_partial="trailing-strings")
    except ValueError:
        return None
    return line if isinstance(answer, dict) and isinstance(line := answer.get("line"), str) else None


def _beginning(text: str) -> str:
    """Return as much of the last line as needs no escapes, since servers' grammars differ in those."""
    return found[0] if (found := _PLAIN_TAIL.search(text.rpartition("\n")[2].rstrip())) else ""


def _question(text: str, beginning: str, max_tokens: int, form: str) -> str:
    start = f'Begin with "{beginning}", and add' if beginning else "Write only its end, in"
    return _FINISH.text(text=text, start=start, words=max(1, max_tokens * 2 // 3), form=form)


def _tidied(ending: str) -> str:
    return ending.strip(' \t\r",*`')
