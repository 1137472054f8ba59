"""Requests to one server: bounded, retried, counted, and checked for what servers get wrong without saying so."""

from __future__ import annotations

import base64
import contextvars
import math
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import cv2
import numpy as np
import openai
from numpy.typing import NDArray
from pydantic import BaseModel, Field, ValidationError

from coopera.errors import CooperaError, InputError
from coopera.models.served.server import Server
from coopera.models.usage import count

A = TypeVar("A")
B = TypeVar("B")
Pixels = NDArray[np.uint8] | None
_PADDING = 400  # words, each a token, which also stand for the longest reply
_SHORT_ENOUGH = 600  # characters that fit any context


class Refused(CooperaError):
    """The server understood a request, and will never answer it."""


class Token(BaseModel):
    token: str
    logprob: float | None = None
    top_logprobs: list[Token] | None = None


class _Logprobs(BaseModel):
    content: list[Token] | None = None
    token_logprobs: list[float | None] | None = None


class _Message(BaseModel):
    content: str | None = None


class Choice(BaseModel):
    index: int = 0
    finish_reason: str | None = None
    message: _Message | None = None
    text: str | None = None
    logprobs: _Logprobs | None = None

    @property
    def words(self) -> str:
        return (self.message.content if self.message else self.text) or ""


class _Counts(BaseModel):
    prompt_tokens: int | None = Field(default=None, ge=0)
    completion_tokens: int | None = Field(default=None, ge=0)


class Response(BaseModel):
    choices: list[Choice] = Field(min_length=1)
    usage: _Counts | None = None

    @property
    def prompt_tokens(self) -> int:
        return (self.usage and self.usage.prompt_tokens) or 0


class Connection:
    def __init__(self, role: str, model: str, server: Server) -> None:
        """`server` must have been through `Server.completed`."""
        self.name, self.url = f"The {role} model's server at {server.url}", server.url
        self._model, self._server, self._key = model, server, server.key.get_secret_value() if server.key else ""
        self._client = openai.OpenAI(
            base_url=server.url, api_key=self._key or "none", timeout=server.timeout, max_retries=server.retries
        )
        self._limit_key = "max_tokens"
        self._read_whole = {False: float(_SHORT_ENOUGH), True: 0.0}
        """The most characters that the server is known not to cut, without an image and with one."""

    def chat(self, text: str, pixels: Pixels = None, *, max_tokens: int, **options: Any) -> Response:
        content: Any = text if pixels is None else [_image(pixels), {"type": "text", "text": text}]
        create, key = self._client.chat.completions.with_raw_response.create, self._limit_key
        try:
            return self._send(create, messages=[{"role": "user", "content": content}], **{key: max_tokens}, **options)
        except Refused as error:
            if key != "max_tokens" or "max_completion_tokens" not in str(error):
                raise
        self._limit_key = "max_completion_tokens"  # OpenAI's newer models take no other
        return self.chat(text, pixels, max_tokens=max_tokens, **options)

    def complete(self, prompt: str | list[str], **options: Any) -> Response:
        return self._send(self._client.completions.with_raw_response.create, prompt=prompt, **options)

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
        plain = self.chat(text, pixels, max_tokens=1).prompt_tokens
        try:
            padded = self.chat(longer, pixels, max_tokens=1).prompt_tokens
        except Refused:  # it says so when a prompt is too long
            self._read_whole[pixels is not None] = math.inf
            return
        if padded - plain < 0.9 * _PADDING:
            raise InputError(
                f"{self.name} cuts prompts at about {max(plain, padded)} tokens without saying so. "
                "Give it a context of 8192 tokens (for Ollama, set OLLAMA_CONTEXT_LENGTH)."
            )
        self._read_whole[pixels is not None] = len(text) + _PADDING

    def _send(self, create: Callable[..., Any], **request: Any) -> Response:
        for _ in range(self._server.retries + 1):
            try:
                raw = create(model=self._model, **request)
            except openai.APIError as error:
                count(requests=1, failures=1)
                raise self._explained(error) from None
            count(requests=1 + raw.retries_taken, failures=raw.retries_taken)
            try:
                response = Response.model_validate_json(raw.content)
            except ValidationError:
                count(failures=1)
                continue
            written = (response.usage and response.usage.completion_tokens) or 0
            count(tokens_in=response.prompt_tokens, tokens_out=written)
            return response
        raise Refused(f"{self.name} does not answer as an OpenAI-compatible server does: {self._safe(raw.text)}")

    def _explained(self, error: openai.APIError) -> CooperaError:
        if isinstance(error, openai.APITimeoutError):
            return CooperaError(f"{self.name} gave no answer in {self._server.timeout:g} seconds.")
        if not isinstance(error, openai.APIStatusError):
            return CooperaError(f"{self.name} cannot be reached.")
        status = error.status_code
        if status in (401, 403):  # the reply may quote part of the key
            return InputError(f"{self.name} {'refused the key' if self._key else 'needs a key'} (status {status}).")
        said = f"{self.name} answered with status {status}: {self._safe(error.response.text)}"
        if wait := error.response.headers.get("retry-after"):
            said += f" It asks for a wait (Retry-After: {self._safe(wait)})."
        return CooperaError(said) if status in (408, 429) or status > 501 else Refused(said)

    def _safe(self, text: str) -> str:
        text = text.replace(self._key, "[key]") if self._key else text
        return "".join(filter(str.isprintable, " ".join(text[:400].split())))


def _image(pixels: NDArray[np.uint8]) -> dict[str, Any]:
    encoded = base64.b64encode(cv2.imencode(".png", pixels[:, :, ::-1])[1].tobytes()).decode()
    return {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{encoded}"}}
