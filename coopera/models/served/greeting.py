"""The first requests to a server: which fields it takes, and how its model is kept from thinking."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from coopera.errors import CooperaError, InputError
from coopera.models.served.connection import Connection, Dialect, Misdirected, Refused, Unreachable
from coopera.models.served.replies import Response

HELLO = "Reply with the one word: hello"
_SAMPLING: dict[str, Any] = {"temperature": 0, "seed": 0}
_LIMIT_KEYS = ("max_tokens", "max_completion_tokens")  # OpenAI's newer models take only the second
_LIMITS = (1, 16, 64, 256, 1024)
_A_WORD = 48  # tokens that are ample for one
_SWITCHES: tuple[dict[str, Any], ...] = (
    {"chat_template_kwargs": {"enable_thinking": False, "thinking": False}},  # vLLM, SGLang, llama.cpp
    {"reasoning_effort": "none"},  # Ollama, OpenAI
    {"reasoning": {"enabled": False}},  # OpenRouter
    {"thinking": {"type": "disabled"}},  # DeepSeek
    {"reasoning_effort": "minimal"},
    {"reasoning_effort": "low"},
)


class NoChat(InputError):
    """The server gives no answer in a chat. A base model may still continue text."""


def greet(server: Connection) -> int:
    """Settle the connection's dialect, make sure that the model answers, and return how many tokens it thinks for."""
    try:
        _find_fields(server)
        answer = _quieten(server)
    except InputError:
        raise
    except (Misdirected, Unreachable) as error:
        raise InputError(f"{error} Check the address, which usually ends in /v1, and the model's name.") from None
    except Refused as error:
        raise NoChat(str(error)) from None
    except CooperaError as error:
        raise InputError(str(error)) from None
    if answer is None or not answer.choices[0].words.strip():
        raise NoChat(f"{server.name} answers with no words, or never ends. {server.advice_on_thinking}")
    return max(answer.completion_tokens, 1) if server.dialect.thinks else 0


def _find_fields(server: Connection) -> None:
    """Errors do not reliably name the field at fault, so each is tried alone on a request that is known to work."""
    if _takes(server, Dialect(), 1, **_SAMPLING):
        return
    key = next((key for key in _LIMIT_KEYS if _takes(server, Dialect(key), _LIMITS[-1])), None)
    if key is None:
        server.dialect = Dialect()
        server.send_chat(HELLO, max_tokens=_LIMITS[-1])  # to raise what the server says
        return
    least = next((limit for limit in _LIMITS[:-1] if _takes(server, Dialect(key), limit)), _LIMITS[-1])
    refused = [name for name, value in _SAMPLING.items() if not _takes(server, Dialect(key), least, **{name: value})]
    server.dialect = Dialect(key, least, tuple(refused))


def _takes(server: Connection, dialect: Dialect, limit: int, **fields: Any) -> bool:
    server.dialect = dialect
    try:
        server.send_chat(HELLO, max_tokens=limit, **fields)
    except Misdirected:
        raise
    except Refused:
        return False
    return True


def _quieten(server: Connection) -> Response | None:
    """Turn thinking off, or else down. Return the answer to a greeting in that dialect, or None if it has no end."""
    plain = server.dialect

    def ask(dialect: Dialect) -> Response:
        server.dialect = dialect
        return server.send_chat(HELLO, max_tokens=_A_WORD, **_SAMPLING)

    def quiet(answer: Response) -> bool:
        return not answer.thought and not answer.choices[0].cut_off

    if quiet(first := ask(plain)):
        return first
    if not first.thought and not (whole := ask(replace(plain, thinks=True))).thought:  # it only rambles
        server.dialect = plain
        return None if whole.choices[0].cut_off else whole
    lowest: dict[str, Any] = {}
    users_choice = server.sets_any({name for fields in _SWITCHES for name in fields})
    for switch in () if users_choice else _SWITCHES:
        try:
            if quiet(answer := ask(replace(plain, switch=switch))):
                return answer
        except Refused:
            continue
        lowest = switch if not lowest and switch.get("reasoning_effort") in ("minimal", "low") else lowest
    server.dialect = replace(plain, switch=lowest, thinks=True)
    return server.chat(HELLO, max_tokens=_A_WORD, **_SAMPLING)
