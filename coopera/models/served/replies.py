"""The parts of a server's reply that we read. A model's thinking is kept apart from its answer."""

from __future__ import annotations

import re
from typing import Any

from pydantic import BaseModel, Field

_OPENS = re.compile(r"<think(ing)?>|\[THINK\]|<\|channel\|>analysis")
_CLOSES = re.compile(r"</think(?:ing)?>|\[/THINK\]|<\|channel\|>final<\|message\|>")


class Token(BaseModel):
    token: str
    logprob: float | None = None
    top_logprobs: list[Token] | None = None


class _Logprobs(BaseModel):
    content: list[Token] | None = None
    token_logprobs: list[float | None] | None = None
    top_logprobs: list[dict[str, float | None] | None] | None = None


class _Part(BaseModel):
    type: str = "text"
    text: str | None = None


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    reasoning: Any = None
    reasoning_content: Any = None


class Choice(BaseModel):
    index: int = 0
    finish_reason: str | None = None
    message: _Message | None = None
    text: str | None = None
    logprobs: _Logprobs | None = None

    @property
    def cut_off(self) -> bool:
        return self.finish_reason == "length"

    @property
    def words(self) -> str:
        """The answer without the thinking. Some chat templates open the thinking, so only its closing tag may show."""
        *thinking, answer = _CLOSES.split(self._content)
        return _OPENS.split(answer.lstrip() if thinking else answer)[0]

    @property
    def shows_thinking(self) -> bool:
        """Whether the reply holds any thinking. A model whose thinking is off may still write an empty pair of tags."""
        message = self.message or _Message()
        parts = message.content if isinstance(message.content, list) else []
        apart = [message.reasoning, message.reasoning_content, *(part.type == "thinking" for part in parts)]
        *closed, answer = _CLOSES.split(self._content)
        inline = bool(_OPENS.sub("", "".join(closed)).strip() or _OPENS.search(answer))
        return inline or any(field.strip() if isinstance(field, str) else field for field in apart)

    @property
    def next_tokens(self) -> dict[str, float]:
        """The logprobs of the likeliest first tokens, whether they come in the chat format or the completion format."""
        logprobs = self.logprobs or _Logprobs()
        listed = [(t.token, t.logprob) for first in (logprobs.content or [])[:1] for t in first.top_logprobs or ()]
        listed += [pair for first in (logprobs.top_logprobs or [])[:1] for pair in (first or {}).items()]
        return {token: logprob for token, logprob in reversed(listed) if token and logprob is not None}

    @property
    def _content(self) -> str:
        content = (self.message.content if self.message else self.text) or ""
        return content if isinstance(content, str) else "".join(p.text or "" for p in content if p.type == "text")


class _Details(BaseModel):
    reasoning_tokens: int | None = None


class _Counts(BaseModel):
    prompt_tokens: int | None = Field(default=None, ge=0)
    completion_tokens: int | None = Field(default=None, ge=0)
    completion_tokens_details: _Details | None = None


class Response(BaseModel):
    choices: list[Choice] = Field(min_length=1)
    usage: _Counts | None = None
    model: str | None = None
    system_fingerprint: Any = None

    @property
    def prompt_tokens(self) -> int:
        return (self.usage and self.usage.prompt_tokens) or 0

    @property
    def completion_tokens(self) -> int:
        return (self.usage and self.usage.completion_tokens) or 0

    @property
    def thought(self) -> bool:
        """Whether the model thought. Hidden thinking shows in the token counts, or in a cut-off reply without words."""
        choice, details = self.choices[0], self.usage and self.usage.completion_tokens_details
        hidden = bool(details and details.reasoning_tokens) or (choice.cut_off and not choice.words)
        return hidden or choice.shows_thinking


class OllamaResponse(BaseModel):
    """The reply of Ollama's own route."""

    response: str
    done_reason: str | None = None
    prompt_eval_count: int = Field(default=0, ge=0)
    eval_count: int = Field(default=0, ge=0)

    def as_response(self) -> Response:
        counts = _Counts(prompt_tokens=self.prompt_eval_count, completion_tokens=self.eval_count)
        choice = Choice(text=self.response, finish_reason=self.done_reason)
        return Response(choices=[choice], usage=counts)
