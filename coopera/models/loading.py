"""Fetches models from Hugging Face or a folder, and puts them on the best device."""

from __future__ import annotations

from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

import torch
import transformers

from coopera.errors import InputError, first_line
from coopera.models.hub import download
from coopera.models.linear import speed_up
from coopera.models.usage import count
from coopera.seeds import digest


@dataclass(frozen=True)
class Weights:
    name: str
    folder: str
    revision: str | None

    def fingerprint(self) -> str:
        """Tell apart whatever could answer differently: other weights, another device or another release."""
        files = sorted((file.name, file.stat().st_mtime_ns) for file in Path(self.folder).iterdir() if file.is_file())
        releases = [metadata.version(package) for package in ("coopera", "torch", "transformers")]
        return digest(self.name, self.revision or files, best_device(), releases)

    def read(self, auto_class: Any, **options: Any) -> Any:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            return auto_class.from_pretrained(self.folder, **options)
        except (OSError, ValueError, ImportError) as error:
            raise InputError(
                f"The model {self.name} cannot be loaded with {auto_class.__name__}: {first_line(error)[:200]} "
                "Choose another with --model ROLE=hf/OWNER/NAME."
            ) from error

    def read_model(self, auto_class: Any, *, rough: bool = False) -> Any:
        device = best_device()
        half = device == "cuda" and torch.cuda.is_bf16_supported()
        model = self.read(auto_class, dtype=torch.bfloat16 if half else torch.float32, use_safetensors=True)
        model.name_or_path = model.config.name_or_path = self.name  # saved adapters name their base by this
        model.to(_emptiest_card() if device == "cuda" else device).eval().requires_grad_(False)
        model.get_input_embeddings().register_forward_pre_hook(lambda _, ids: count(tokens_in=ids[0].numel()))
        if device == "cpu":
            speed_up(model, rough=rough)
        return model


def best_device() -> str:
    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"


def _emptiest_card() -> str:
    """Spread the roles over the cards."""
    return f"cuda:{max(range(torch.cuda.device_count()), key=lambda card: torch.cuda.mem_get_info(card)[0])}"


def find_weights(name: str, commit: str | None = None) -> Weights:
    """Locate `OWNER/NAME[@REVISION]` or a folder, downloading on first use."""
    if Path(name).is_dir():
        return Weights(name, name, None)
    repository, _, revision = name.partition("@")
    try:
        folder = download(repository, commit or revision or None)
    except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
        raise InputError(
            f"Could not download the model {name} from Hugging Face ({first_line(error)[:160]}). Check the name and "
            "the network, run `hf auth login` if it is gated, or give a local copy with --model ROLE=hf/FOLDER."
        ) from error
    return Weights(repository, str(folder), folder.name)


def opening(tokenizer: Any) -> list[int]:
    """Return the tokens that a text must begin with. Llama and Mistral are lost without theirs."""
    tokens: list[int] = tokenizer.encode("a")
    return tokens[: tokens.index(encode(tokenizer, "a")[0])]


def encode(tokenizer: Any, text: str) -> list[int]:
    """Tokenise text as text: a user's "<|im_end|>" is not a control token."""
    tokens: list[int] = tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True)
    return tokens
