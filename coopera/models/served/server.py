"""A server's address and key (never stored in a run), and its abilities (stored in the manifest)."""

from __future__ import annotations

import json
import os
from typing import Any, Literal, get_args
from urllib.parse import urlsplit

from pydantic import ConfigDict, Field, SecretStr, field_validator

from coopera.errors import InputError
from coopera.files.reading import Schema

SERVED_ROLES = ("human", "judge", "vision")
OPENAI = "https://api.openai.com/v1"
Scoring = Literal["likelihoods", "next tokens", "weighted ratings", "ratings", "top tokens", "samples"]
SCORINGS: tuple[Scoring, ...] = get_args(Scoring)
"""The best first."""
OPTIONS_A_REQUEST = {"likelihoods": 32, "weighted ratings": 20, "ratings": 20}
SAMPLES = 3
_OUR_FIELDS = ("model", "messages", "prompt", "stream")


class Server(Schema):
    """A role's entry under `servers` in the settings."""

    model_config = ConfigDict(coerce_numbers_to_str=True, hide_input_in_errors=True)

    url: str | None = Field(default=None, repr=False)
    key: SecretStr | None = None
    key_variable: str | None = Field(default=None, repr=False)
    concurrency: int = Field(default=4, ge=1, le=256)
    timeout: float = Field(default=120, gt=0)
    retries: int = Field(default=6, ge=0, le=100)
    extra_body: dict[str, Any] = Field(default_factory=dict, repr=False)
    """Fields for every request. They override ours, and null leaves one out."""
    thinking_tokens: int = Field(default=2048, ge=0, le=1_000_000)
    """The room for a model whose thinking cannot be turned off."""
    scoring: Scoring | None = None
    revision: str | None = None
    """The user's name for the weights that are served."""

    @field_validator("extra_body")
    @classmethod
    def _sendable(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if ours := [name for name in _OUR_FIELDS if name in fields]:
            raise ValueError(f"extra_body cannot set {ours[0]}.")
        try:
            json.dumps(fields, allow_nan=False)
        except (TypeError, ValueError):
            raise ValueError("extra_body must hold only what JSON can. Put a date in quotes.") from None
        return fields

    @field_validator("key", mode="before")
    @classmethod
    def _as_text(cls, key: object) -> object:
        return key if key is None or isinstance(key, SecretStr) else str(key)  # a complaint would quote it

    def completed(self, role: str) -> Server:
        """Take what is left out from the environment. OPENAI_API_KEY goes only to OPENAI_BASE_URL, or to OpenAI."""
        own, environment = f"COOPERA_{role.upper()}", os.environ
        usual = environment.get("OPENAI_BASE_URL", "").strip() or OPENAI
        url = self.url or environment.get(f"{own}_URL", "").strip() or usual
        if self.key is not None:
            key = self.key.get_secret_value()
        elif self.key_variable and not environment.get(self.key_variable):
            raise InputError(f"The variable that the {role} server's key_variable names is not set.")
        else:
            key = environment.get(self.key_variable or f"{own}_KEY", "")
            key = key or environment.get("OPENAI_API_KEY", "") * (url.rstrip("/") == usual.rstrip("/"))
        if url == OPENAI and not key:
            raise InputError(f"The {role} model needs a server. Set OPENAI_BASE_URL, or OPENAI_API_KEY for OpenAI's.")
        if not (key := key.strip()).isascii() or not key.isprintable():
            raise InputError(f"The {role} server's key has a character that no key has. Copy it again.")
        return self.model_copy(update={"url": _checked(url, role), "key": SecretStr(key)})


def _checked(url: str, role: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and url.isprintable()
    except ValueError:
        usable = False
    if not usable or "@" in parts.netloc or parts.query:
        raise InputError(f"The {role} server's address must look like http://HOST:8000/v1, with no password or query.")
    return url


class Abilities(Schema):
    """What a server can do, as probe.py found it."""

    at_openai: bool = False
    counts_tokens: bool = False
    continues_text: bool = False
    """Whether it goes on with a text as it is, without a chat template."""
    raw_route: bool = False
    """Whether that takes Ollama's own route, in place of /completions."""
    likelihoods: bool = False
    """Whether it gives the logprobs of a prompt's own tokens."""
    next_tokens: bool = False
    """Whether it lists thousands of likeliest tokens after a text."""
    top_tokens: bool = False
    """Whether Ollama's own route lists the few likeliest."""
    continues_answers: bool = False
    """Whether it lists thousands after the start of a chat answer, and so after an image."""
    takes_pattern: bool = False
    """Whether it holds a string to a schema's regular expression."""
    takes_schema: bool = False
    rates: bool = False
    """Whether the model answered a known question in valid JSON."""
    reply_logprobs: bool = False
    sees_images: bool | None = None
    """None if no probe could tell, or none was made."""
    picture_tokens: int | None = None
    """What a picture as large as the robot's adds to a prompt."""
    refuses: tuple[str, ...] = ()
    """The fields that are left out of its requests."""
    thinking: Literal["on", "off"] | None = None
    """None if the model did not think to begin with."""
    thinking_tokens: int = 0
    """How long it thought about a greeting."""

    @property
    def needs_no_chat(self) -> bool:
        return self.continues_text and (self.likelihoods or self.next_tokens)

    def scoring(self, *, picture: bool = False) -> Scoring:
        if self.likelihoods and not picture:
            return "likelihoods"
        if self.continues_answers if picture else self.next_tokens:
            return "next tokens"
        if self.rates:
            return "weighted ratings" if self.reply_logprobs else "ratings"
        return "top tokens" if self.top_tokens and not picture else "samples"

    def held_to(self, way: Scoring | None) -> Abilities:
        """Give up the abilities that score in a better way than this."""
        needs = [["likelihoods"], ["next_tokens", "continues_answers"], ["reply_logprobs"], ["rates"], ["top_tokens"]]
        better = needs[: SCORINGS.index(way or SCORINGS[0])]
        return self.model_copy(update={name: False for names in better for name in names})
