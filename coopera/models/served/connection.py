"""Requests to one server: bounded, retried, counted, and checked for what servers get wrong without saying so."""

from __future__ import annotations

import base64
import contextvars
import math
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

import cv2
import httpx2
import numpy as np
import openai
from numpy.typing import NDArray
from pydantic import ValidationError

from coopera.errors import CooperaError, InputError
from coopera.models.served.replies import Generated, Response
from coopera.models.served.server import Server
from coopera.models.usage import count

A = TypeVar("A")
B = TypeVar("B")
Pixels = NDArray[np.uint8] | None
_PADDING = 400  # words, each a token, which also stand for the longest reply
_SHORT_ENOUGH = 900  # characters that fit any context


class Refused(CooperaError):
    """The server understood a request, and will never answer it."""


class Unreachable(CooperaError):
    """Nothing answers at the address."""


class Misdirected(Refused):
    """What answers at the address is not the API, or has no such model."""


class Forbidden(Refused, InputError):
    """Status 403, which may be about the key or about one field of the request."""


@dataclass(frozen=True)
class Dialect:
    """How a server wants to be asked, as greeting.py finds it."""

    limit_key: str = "max_tokens"
    least_tokens: int = 1
    refused: tuple[str, ...] = ()
    """The fields that are left out of every request."""
    switch: Mapping[str, Any] = field(default_factory=dict)
    """The fields that turn the model's thinking off, or down."""
    thinks: bool = False
    """Whether it thinks all the same, and so is given room."""


class Connection:
    def __init__(self, role: str, model: str, server: Server) -> None:
        """`server` must have been through `Server.completed`."""
        self.name, self.url, self.dialect = f"The {role} model's server at {server.url}", server.url, Dialect()
        self._role, self._model, self._server = role, model, server
        self._key = server.key.get_secret_value() if server.key else ""
        self._client = openai.OpenAI(
            base_url=server.url, api_key=self._key or "none", timeout=server.timeout, max_retries=server.retries
        )
        self._has_answered = False
        self._read_whole = {False: float(_SHORT_ENOUGH), True: 0.0}
        """The most characters that the server is known not to cut, without an image and with one."""

    @property
    def advice_on_thinking(self) -> str:
        return (
            f"If the model thinks first, turn that off with servers.{self._role}.extra_body, "
            f"or raise servers.{self._role}.thinking_tokens from {self._server.thinking_tokens}."
        )

    def sets_any(self, fields: Iterable[str]) -> bool:
        return not self._server.extra_body.keys().isdisjoint(fields)

    def chat(self, text: str, pixels: Pixels = None, **fields: Any) -> Response:
        """Ask for an answer of `max_tokens`, besides any thinking. A reply that is all thought has no words."""
        dialect = self.dialect
        response = self.send_chat(text, pixels, **fields)
        if not (choice := response.choices[0]).cut_off:
            return response
        if dialect.thinks and not choice.shows_thinking and not choice.words.lstrip().startswith("{"):
            choice.message = None  # its template may have opened the thinking, which never closed
        elif not dialect.thinks and response.thought:  # some think only about harder questions
            self.dialect = replace(dialect, thinks=True)
            return self.chat(text, pixels, **fields)
        return response

    def send_chat(
        self, text: str, pixels: Pixels = None, *, max_tokens: int, begun: str = "", room: bool = True, **fields: Any
    ) -> Response:
        """Make one request. `begun` is the start of the answer, for a server that goes on with one."""
        content: Any = text if pixels is None else [_image(pixels), {"type": "text", "text": text}]
        messages = [{"role": "user", "content": content}, *[{"role": "assistant", "content": begun}] * bool(begun)]
        dialect, create = self.dialect, self._client.chat.completions.with_raw_response.create
        limit = max(max_tokens + self._server.thinking_tokens * (dialect.thinks and room), dialect.least_tokens)
        return self._send(create, {dialect.limit_key: limit, **dialect.switch, **fields}, messages=messages)

    def complete(self, prompt: str | list[str], **fields: Any) -> Response:
        return self._send(self._client.completions.with_raw_response.create, fields, prompt=prompt)

    def complete_raw(self, prompt: str, *, max_tokens: int, top_logprobs: int = 0, **sampling: Any) -> Response:
        """Go on with a text through Ollama's own route, the only one on which it leaves out the chat template."""
        # It samples as a local model does, and not by Ollama's defaults.
        options = {"num_predict": max_tokens, "top_k": 40, "top_p": 1, "repeat_penalty": 1, **sampling}
        body = {"model": self._model, "prompt": prompt, "raw": True, "stream": False, "options": options}
        body |= {"logprobs": True, "top_logprobs": top_logprobs} if top_logprobs else {}
        route = f"{str(self.url).rstrip('/').removesuffix('/v1')}/api/generate"
        post = partial(self._client.post, route, cast_to=httpx2.Response, body=body)
        return self._exchange(post, lambda content: Generated.model_validate_json(content).as_response())

    def tokens_in(self, text: str, pixels: Pixels = None) -> int:
        """Have the server count a chat prompt. It is 0 if the server reports no counts."""
        try:
            return self.send_chat(text, pixels, max_tokens=1, room=False).prompt_tokens
        except Refused:
            if not self.dialect.thinks:
                raise
        return self.send_chat(text, pixels, max_tokens=1).prompt_tokens  # some refuse to cut their thinking off

    def each(self, ask: Callable[[A], B], items: Iterable[A]) -> list[B]:
        pool = ThreadPoolExecutor(self._server.concurrency)
        try:
            futures = [pool.submit(contextvars.copy_context().run, ask, item) for item in items]
            return [future.result() for future in futures]
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def require_room(self, text: str, pixels: Pixels = None) -> None:
        """Raise if the server would truncate this prompt, which shows in a longer prompt having no more tokens."""
        if len(text) <= self._read_whole[pixels is not None]:
            return
        longer = text + " and" * _PADDING
        plain = self.tokens_in(text, pixels)
        try:
            padded = self.tokens_in(longer, pixels)
        except Refused:  # it says so when a prompt is too long
            self._read_whole[pixels is not None] = math.inf
            return
        if padded - plain < 0.9 * _PADDING:
            raise InputError(
                f"{self.name} cuts prompts at about {max(plain, padded)} tokens without saying so. "
                "Give it a context of 8192 tokens (for Ollama, set OLLAMA_CONTEXT_LENGTH)."
            )
        self._read_whole[pixels is not None] = len(text) + _PADDING

    def _send(self, create: Callable[..., Any], fields: dict[str, Any], **request: Any) -> Response:
        ours = {name: value for name, value in fields.items() if name not in self.dialect.refused}
        body = {name: value for name, value in (ours | self._server.extra_body).items() if value is not None}
        post = partial(create, model=self._model, extra_body=body, **request)
        return self._exchange(post, Response.model_validate_json)

    def _exchange(self, post: Callable[[], Any], read: Callable[[bytes], Response]) -> Response:
        for _ in range(self._server.retries + 1):
            try:
                raw = post()
            except openai.APIError as error:
                count(requests=1, failures=1)
                raise self._explained(error) from None
            retries = getattr(raw, "retries_taken", 0)  # which the client tells only for its own routes
            count(requests=1 + retries, failures=retries)
            try:
                response = read(raw.content)
            except ValidationError:
                count(failures=1)
                continue
            count(tokens_in=response.prompt_tokens, tokens_out=response.completion_tokens)
            self._has_answered = True
            return response
        said = self._safe(raw.text)
        raise Misdirected(f"{self.name} does not answer as an OpenAI-compatible server does: {said}")

    def _explained(self, error: openai.APIError) -> CooperaError:
        if isinstance(error, openai.APITimeoutError):
            return CooperaError(f"{self.name} gave no answer in {self._server.timeout:g} seconds.")
        if not isinstance(error, openai.APIStatusError):
            return Unreachable(f"{self.name} cannot be reached.")
        status = error.status_code
        if status in (401, 403):  # the reply may quote part of the key
            fault = "refused the key" if self._key else "needs a key"
            fault = "does not allow this request" if status == 403 and self._has_answered else fault
            return (Forbidden if status == 403 else InputError)(f"{self.name} {fault} (status {status}).")
        said = f"{self.name} answered with status {status}: {self._safe(error.response.text)}"
        if wait := error.response.headers.get("retry-after"):
            said += f" It asks for a wait (Retry-After: {self._safe(wait)})."
        if status in (404, 405):
            return Misdirected(said)
        return CooperaError(said) if status in (408, 429) or status > 501 else Refused(said)

    def _safe(self, text: str) -> str:
        text = text.replace(self._key, "[key]") if self._key else text
        return "".join(filter(str.isprintable, " ".join(text[:400].split())))


def response_format(properties: dict[str, Any]) -> dict[str, Any]:
    """Return the field that asks for a JSON object with exactly these properties."""
    schema = {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}
    named = {"name": "answer", "strict": True, "schema": schema}
    return {"response_format": {"type": "json_schema", "json_schema": named}}


def _image(pixels: NDArray[np.uint8]) -> dict[str, Any]:
    encoded = base64.b64encode(cv2.imencode(".png", pixels[:, :, ::-1])[1].tobytes()).decode()
    return {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{encoded}"}}
