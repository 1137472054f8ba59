"""Tries local models without their weights, which may take an hour to download."""

from __future__ import annotations

import os
from collections.abc import Mapping

import numpy as np
import torch
import transformers

from coopera.errors import InputError, first_line
from coopera.models.base import Picture
from coopera.models.loading import best_device, bos_tokens, find_weights, weight_options
from coopera.models.local import picture_inputs


def check_models(specs: Mapping[str, str], *, needs_gpu: bool) -> str:
    """Load each tokenizer and processor, and hold the weights' size against the device's memory."""
    sizes = {}
    for role, spec in specs.items():
        if role not in ("embedder", "encoder"):  # they are small
            sizes[spec, "language" if role in ("human", "judge") else role] = _try_model(spec, vision=role == "vision")
    device, needed = best_device(), sum(sizes.values()) * weight_options()["dtype"].itemsize / 1e9
    said = f"Their weights take {needed:.1f} GB, and the {device} device has {(memory := _gigabytes(device)):.0f} GB."
    if needed > memory:
        raise InputError(f"{said} Take smaller models, or put some behind a server.")
    if needs_gpu and device == "cpu" and max(sizes.values(), default=0) > 2e9:
        raise InputError(f"{said} They are meant for a GPU, and torch finds none. Take the cpu preset, or a server.")
    return f"Their tokenizers and processors work. {said}"


def _try_model(spec: str, *, vision: bool) -> int:
    """Return how many weights it has."""
    weights = find_weights(spec.partition("/")[2], shards=False)
    kind = transformers.AutoModelForImageTextToText if vision else transformers.AutoModelForCausalLM
    config, tokenizer = weights.read(transformers.AutoConfig), weights.read(transformers.AutoTokenizer)
    processor = weights.read_processor() if vision else None
    try:
        bos_tokens(tokenizer)
        with torch.device("meta"):
            model = kind.from_config(config)
        if processor is not None:
            picture_inputs(processor, Picture(np.zeros((64, 64, 3), np.uint8), "What is this?"))
    except (ValueError, IndexError, AttributeError) as error:
        raise InputError(
            f"{spec} cannot serve as a {'vision' if vision else 'language'} model: {first_line(error)}"
        ) from None
    return sum(weight.numel() for weight in model.parameters())


def _gigabytes(device: str) -> float:
    if device == "cuda":
        return sum(torch.cuda.mem_get_info(card)[0] for card in range(torch.cuda.device_count())) / 1e9
    if device == "mps":
        return torch.mps.recommended_max_memory() / 1e9
    return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 1e9
