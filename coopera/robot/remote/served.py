"""A policy behind an HTTP server."""

from __future__ import annotations

import contextlib
import json
import os
import re
import secrets
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from coopera.errors import CooperaError, InputError, first_line
from coopera.robot.remote import USUAL_TIMEOUT
from coopera.robot.remote.checkpoints import MAX_MESSAGE_BYTES, pack, unpack
from coopera.robot.remote.client import RemotePolicy, too_slow, unusable
from coopera.robot.remote.protocol import (
    MAX_REPLY_BYTES,
    TOKEN_VARIABLE,
    VERSION,
    Call,
    Changed,
    Description,
    Load,
    PolicyRaised,
    Reply,
    Saved,
    WhichChanged,
    read_message,
)

_GREETING_SECONDS, _FAREWELL_SECONDS = 30, 5
_MAX_ERROR_CHARACTERS = 5000


class ServedPolicy(RemotePolicy):
    def __init__(self, url: str, arguments: Mapping[str, Any], timeout: float, *, frames: bool) -> None:
        super().__init__(arguments, timeout, frames=frames)
        self._url, self._episode = url, secrets.token_hex(16)

    def save(self, folder: Path) -> None:
        files = self._ask("save", Call(**self._call()), Saved).files if self.saves else {}
        try:
            unpack(files, folder)
        except ValueError as error:
            raise unusable("save", error) from None

    def load(self, folder: Path) -> None:
        self._ask("load", Load(**self._call(), files=pack(folder)), Reply)

    def close(self) -> None:
        try:
            self._say_farewell()
        except KeyboardInterrupt:  # Ctrl-C may have cut the request short, and sending it twice does no harm.
            self._say_farewell()
            raise

    def _say_farewell(self) -> None:
        with contextlib.suppress(CooperaError):
            self._send("end", b"{}", _FAREWELL_SECONDS)

    def _send(self, call: str, message: bytes, timeout: float) -> bytes:
        status, content = _request(self._url, f"episodes/{self._episode}/{call}", message, timeout)
        if status == 200:
            return content
        kind = {400: InputError, 500: PolicyRaised}.get(status)
        raise kind(_said(content)) if kind else _refusal(self._url, status, content)


def describe(url: str) -> Description:
    """Ask a server which policy it has."""
    try:
        status, content = _request(url, "policy", None, _GREETING_SECONDS)
    except CooperaError as error:
        raise InputError(str(error)) from None
    if status not in (200, 404):
        raise InputError(str(_refusal(url, status, content)))
    try:
        return read_message(Description, content)
    except ValueError as error:
        cause = f"it has no /v{VERSION}/policy." if status == 404 else error
        raise InputError(f"{url} does not speak version {VERSION} of COOPERA's policy protocol: {cause}") from None


def changed_on_server(url: str, hashes: dict[str, str]) -> list[str]:
    """Ask a server which of the files that its policy once loaded are no longer the same."""
    if not hashes:
        return []
    status, content = _request(url, "changed", WhichChanged(hashes=hashes).model_dump_json().encode(), USUAL_TIMEOUT)
    if status == 404:  # This server cannot tell, so none is known to be the same.
        return list(hashes)
    if status != 200:
        raise _refusal(url, status, content)
    try:
        return read_message(Changed, content).changed
    except ValueError as error:
        raise unusable("changed", error) from None


def is_url(spec: str) -> bool:
    return spec.lower().startswith(("http://", "https://"))


def check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        whole = parts.hostname and parts.port != 0 and re.fullmatch(r"[!-~]+", url)
    except ValueError:
        whole = False
    if "@" in url or "?" in url or "#" in url:  # The message does not repeat the URL, which may hold a secret.
        raise InputError(f"A policy's URL may hold no password or query. Put a token in {TOKEN_VARIABLE}.")
    if not whole:
        raise InputError(f"A policy's URL must look like http://HOST:PORT, not {url[:100]!r}.")


def _request(url: str, route: str, message: bytes | None, timeout: float) -> tuple[int, bytes]:
    """Make one request, with no proxy, redirect or retry: a policy would learn twice from a call that is repeated."""
    import httpx2

    call, deadline = route.rpartition("/")[2], time.monotonic() + timeout
    limit = MAX_MESSAGE_BYTES if call == "save" else MAX_REPLY_BYTES
    try:
        with httpx2.stream(
            "GET" if message is None else "POST",
            f"{url.rstrip('/')}/v{VERSION}/{route}",
            content=message,
            headers=_headers(),
            timeout=httpx2.Timeout(timeout, connect=min(timeout, _GREETING_SECONDS)),
            trust_env=False,
        ) as response:
            content, announced = bytearray(), int(response.headers.get("content-length", 0))
            chunks = response.iter_raw()
            while max(announced, len(content)) <= limit:
                if (chunk := next(chunks, None)) is None:
                    return response.status_code, bytes(content)
                if time.monotonic() > deadline:  # The library's timeout starts again with each byte that arrives.
                    raise too_slow(call, timeout)
                content += chunk
            raise unusable(call, f"it is larger than the limit of {limit:,} bytes.")
    except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.InvalidURL, UnicodeError) as error:
        raise CooperaError(f"No policy server answers at {url}: {_cause(error)}.") from None
    except httpx2.TimeoutException:
        raise too_slow(call, timeout) from None
    except httpx2.TransportError as error:
        raise CooperaError(f"The policy server at {url} broke off during {call}: {_cause(error)}.") from None


def _headers() -> dict[str, str]:
    token = os.environ.get(TOKEN_VARIABLE, "").strip()
    if not re.fullmatch(r"[!-~]*", token):
        raise InputError(f"{TOKEN_VARIABLE} may hold only letters, digits and punctuation.")
    headers = {"Content-Type": "application/json", "Accept-Encoding": "identity"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    return headers


def _refusal(url: str, status: int, content: bytes) -> CooperaError:
    if status == 401:
        return CooperaError(f"The policy server at {url} wants its token. Put it in {TOKEN_VARIABLE}.")
    return CooperaError(f"The policy server at {url} answered with status {status}: {_said(content)}")


def _said(content: bytes) -> str:
    """Return a server's account of an error, fit for a terminal and a log."""
    try:
        text = str(json.loads(content)["error"])
    except (ValueError, LookupError, TypeError, RecursionError):
        text = " ".join(content[:300].decode(errors="replace").split())
    if token := os.environ.get(TOKEN_VARIABLE, "").strip():
        text = text.replace(token, "...")
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text[-_MAX_ERROR_CHARACTERS:]) or "(nothing)"


def _cause(error: Exception) -> str:
    return first_line(error).rstrip(".")
