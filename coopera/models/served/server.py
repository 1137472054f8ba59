"""A server's address and key (never stored in a run), and its abilities (stored in the manifest)."""

from __future__ import annotations

import os
from urllib.parse import urlsplit

from pydantic import ConfigDict, Field, SecretStr, field_validator

from coopera.errors import InputError
from coopera.files import Schema

SERVED_ROLES = ("human", "judge", "vision")
OPENAI = "https://api.openai.com/v1"


class Server(Schema):
    """A role's entry under `servers` in the settings."""

    model_config = ConfigDict(coerce_numbers_to_str=True, hide_input_in_errors=True)

    url: str | None = Field(default=None, repr=False)
    key: SecretStr | None = None
    key_variable: str | None = Field(default=None, repr=False)
    concurrency: int = Field(default=4, ge=1, le=256)
    timeout: float = Field(default=120, gt=0)
    retries: int = Field(default=6, ge=0, le=100)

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
    """Whether /completions goes on with a text as it is, without a chat template."""
    likelihoods: bool = False
    """Whether it gives the logprobs of a prompt's own tokens."""
    takes_schema: bool = False
    rates: bool = False
    """Whether the model answered a known question in valid JSON."""
    reply_logprobs: bool = False
    sees_images: bool | None = None
    """None if no probe could tell, or none was made."""

    def scoring(self, *, picture: bool = False) -> str:
        if self.likelihoods and not picture:
            return "likelihoods"
        return "samples" if not self.rates else "weighted ratings" if self.reply_logprobs else "ratings"
