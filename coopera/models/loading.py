"""Fetches models from Hugging Face or a folder, and puts them on the device."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import Any

import httpx2
import torch
import transformers
from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url, try_to_load_from_cache
from huggingface_hub.errors import EntryNotFoundError, HfHubHTTPError, OfflineModeIsEnabled
from huggingface_hub.utils.tqdm import disable_progress_bars

from coopera.errors import InputError, first_line
from coopera.models.accel import speed_up
from coopera.models.device import best_device, emptiest, explaining_full_gpu, free_gigabytes, weight_dtype
from coopera.models.usage import count
from coopera.seeds import digest

HUB_TIMEOUT = 10.0
"""Seconds to wait for the Hub before a model is taken from the cache."""
_silent_hubs: set[str] = set()
"""The endpoints that gave no answer, so that a run's other models do not wait for them again."""


@dataclass(frozen=True)
class Weights:
    """A folder, or a repository at one commit. transformers downloads the files that it needs as it reads them."""

    name: str
    revision: str | None
    snapshot: str | None = None
    """The cached folder of that commit, which is read directly when the Hub cannot be reached."""

    def fingerprint(self) -> str:
        """Hash all that could change an answer: the weights, the device, the precision and the libraries' releases."""
        files = () if self.revision else (file for file in Path(self.name).iterdir() if file.is_file())
        version = self.revision or sorted((file.name, file.stat().st_mtime_ns) for file in files)
        releases = [metadata.version(package) for package in ("coopera", "torch", "transformers")]
        return digest(self.name, version, best_device(), str(weight_dtype()), releases)

    def read(self, auto_class: Any, **options: Any) -> Any:
        """Load a model, tokenizer or config with a class of transformers or sentence-transformers."""
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        where, revision = (self.snapshot, None) if self.snapshot else (self.name, self.revision)
        try:
            return getattr(auto_class, "from_pretrained", auto_class)(where, revision=revision, **options)
        except (OSError, ValueError, TypeError, ImportError) as error:
            if self.snapshot:
                advice = "Hugging Face cannot be reached, so only the cache was tried."
            else:
                advice = "Choose another with --model ROLE=hf/OWNER/NAME."
            cause = f"{auto_class.__name__}: {first_line(error)[:200]}"
            raise InputError(f"The model {self.name} cannot be loaded with {cause} {advice}") from error

    def read_processor(self) -> Any:
        """Load a vision model's processor without its part for video, which is never used and needs torchvision."""
        whole = transformers.PROCESSOR_MAPPING.get(type(self.read(transformers.AutoConfig)), None)
        if whole is None or "video_processor" not in whole.get_attributes():
            return self.read(transformers.AutoProcessor)
        parts = [part for part in whole.get_attributes() if part != "video_processor"]
        return self.read(type(whole.__name__, (whole,), {"get_attributes": classmethod(lambda _: parts)}))

    def read_model(self, auto_class: Any, *, bfloat16: bool = False) -> Any:
        model = self.read(auto_class, **weight_options())
        return ready(model, model.get_input_embeddings(), bfloat16=bfloat16)


def weight_options() -> dict[str, Any]:
    """Return the arguments with which every model is loaded.

    Without `use_kernels=False`, transformers downloads and runs code from the Hub when a model on a GPU is trained.
    """
    return {"dtype": weight_dtype(), "use_safetensors": True, "use_kernels": False}


@explaining_full_gpu()
def ready(model: Any, embeddings: torch.nn.Module, *, bfloat16: bool = False) -> Any:
    """Freeze a model, put it on the device, and count the tokens that enter its `embeddings`.

    With `bfloat16`, a CPU that has that type multiplies in it.
    """
    model.to(emptiest(free_gigabytes())).eval().requires_grad_(False)
    embeddings.register_forward_pre_hook(lambda _, ids: count(tokens_in=ids[0].numel()))
    if best_device() == "cpu":
        speed_up(model, bfloat16=bfloat16)
    return model


def find_weights(name: str, commit: str | None = None, *, shards: bool = True) -> Weights:
    """Locate `OWNER/NAME[@REVISION]` or a folder. With `shards`, also download weights that come in several files."""
    if Path(name).is_dir():
        return Weights(name, None)
    repository, _, revision = name.partition("@")
    wanted = commit or revision or None
    try:
        config = try_to_load_from_cache(repository, "config.json", revision=wanted)
        # The cache keeps each file in a folder that is named after its commit.
        snapshot = Path(config).parent if isinstance(config, str) else None
        if not _hub_answers(repository, wanted, cached=snapshot is not None):
            if snapshot is None:
                raise ConnectionError("HF_HUB_OFFLINE is set" if constants.HF_HUB_OFFLINE else "it gives no answer")
            return Weights(repository, snapshot.name, str(snapshot))
        with disable_progress_bars():
            found = Path(hf_hub_download(repository, "config.json", revision=wanted)).parent.name
            download = partial(hf_hub_download, repository, revision=found)
            for shard in _shards(download) if shards else ():
                download(shard)
    except Exception as error:  # the Hub's client raises its HTTP library's errors as well as its own
        raise InputError(
            f"Could not download the model {name} from Hugging Face ({first_line(error)[:160]}). Check the name and "
            "the network, run `hf auth login` if it is gated, or give a local copy with --model ROLE=hf/FOLDER."
        ) from error
    return Weights(repository, found)


def _hub_answers(repository: str, revision: str | None, *, cached: bool) -> bool:
    """Ask the Hub once with a time limit, since several of the requests that loading makes have none."""
    if cached and constants.ENDPOINT in _silent_hubs:
        return False
    seconds = HUB_TIMEOUT if cached else max(3 * HUB_TIMEOUT, constants.HF_HUB_ETAG_TIMEOUT)
    try:
        get_hf_file_metadata(hf_hub_url(repository, "config.json", revision=revision), timeout=seconds)
    except HfHubHTTPError as error:  # a refusal counts as an answer, and the download will then explain it
        return not cached or error.response.status_code < 429
    except (httpx2.TransportError, OfflineModeIsEnabled):
        _silent_hubs.add(constants.ENDPOINT)
        return False
    return True


def _shards(download: Callable[[str], Any]) -> set[str]:
    """Name the files of sharded weights. transformers would list the repository, which some mirrors cannot do."""
    try:
        return set(json.loads(Path(download("model.safetensors.index.json")).read_bytes())["weight_map"].values())
    except EntryNotFoundError:
        return set()


def bos_tokens(tokenizer: Any) -> list[int]:
    """Return the beginning-of-sequence tokens, which Llama and Mistral need."""
    tokens: list[int] = tokenizer.encode("a")
    return tokens[: tokens.index(encode(tokenizer, "a")[0])]


def encode(tokenizer: Any, text: str) -> list[int]:
    """Tokenise plain text, so that a user's "<|im_end|>" does not become a control token."""
    return tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True)
