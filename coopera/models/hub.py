"""Downloads a model's files from Hugging Face, or from a mirror of it."""

from __future__ import annotations

import json
from pathlib import Path

from huggingface_hub import hf_hub_download, snapshot_download
from huggingface_hub.errors import EntryNotFoundError, HfHubHTTPError, LocalEntryNotFoundError
from huggingface_hub.utils.tqdm import disable_progress_bars

_PATTERNS = ["*.json", "*.txt", "*.jinja", "tokenizer.model", "model*.safetensors"]
_SHARD_INDEX = "model.safetensors.index.json"
_USUAL_FILES = (
    *("generation_config.json", "model.safetensors", _SHARD_INDEX),
    *("tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "added_tokens.json"),
    *("tokenizer.model", "vocab.json", "vocab.txt", "merges.txt", "chat_template.json", "chat_template.jinja"),
    *("preprocessor_config.json", "processor_config.json", "video_preprocessor_config.json"),
)


def download(repository: str, revision: str | None) -> Path:
    """Return the folder in the hub's cache, which is named by its commit."""
    with disable_progress_bars():
        try:
            return Path(str(snapshot_download(repository, revision=revision, allow_patterns=_PATTERNS)))
        except LocalEntryNotFoundError:
            return _download_by_name(repository, revision)


def _download_by_name(repository: str, revision: str | None) -> Path:
    """Some mirrors serve a repository's files, but no list of them."""
    folder = Path(str(hf_hub_download(repository, "config.json", revision=revision))).parent
    for name in _USUAL_FILES:
        try:
            hf_hub_download(repository, name, revision=folder.name)
        except EntryNotFoundError as error:
            if not any(_is_not_found(cause) for cause in (error, error.__cause__)):
                raise  # the client gives a lost connection the same class
    if (index := folder / _SHARD_INDEX).exists():
        for shard in sorted(set(json.loads(index.read_text())["weight_map"].values())):
            hf_hub_download(repository, shard, revision=folder.name)
    return folder


def _is_not_found(error: BaseException | None) -> bool:
    return isinstance(error, HfHubHTTPError) and error.response.status_code == 404
