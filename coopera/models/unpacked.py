"""Runs one plain pass for each continuation. This is slower than a tree of tokens, but fits any architecture."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import torch

from coopera.models.base import SAMPLED_TOKENS

Tokens = Sequence[int]
Inputs = Mapping[str, torch.Tensor]


def log_likelihoods(model: Any, pairs: Sequence[tuple[Tokens, Tokens]], prompt: Inputs | None = None) -> torch.Tensor:
    """Score (stem, option) pairs after a prompt. Options that differ only in their last token share a pass."""
    passes: dict[tuple[tuple[int, ...], int], torch.Tensor] = {}
    totals = []
    for stem, option in pairs:
        if (key := ((*stem, *option[:-1]), len(option))) not in passes:
            logits = model(**extended(model, prompt, key[0]), use_cache=False).logits
            passes[key] = logits[0, -len(option) :].float().log_softmax(-1)
        totals.append(passes[key][list(range(len(option))), list(option)].sum())
    return torch.stack(totals)


def last_states(model: Any, texts: Sequence[Tokens]) -> torch.Tensor:
    decoder = model.get_decoder()
    return torch.stack([decoder(**extended(model, None, t), use_cache=False).last_hidden_state[0, -1] for t in texts])


def write(model: Any, prompt: Inputs, stem: Tokens, max_tokens: int, temperature: float) -> list[int]:
    """Write tokens after a stem. The top-p and the penalties in the model's own generation config are turned off."""
    inputs = extended(model, prompt, stem)
    sampling: dict[str, Any] = {"do_sample": temperature > 0, "repetition_penalty": 1.0, "no_repeat_ngram_size": 0}
    if temperature:
        sampling |= {"temperature": temperature, "top_k": SAMPLED_TOKENS, "top_p": 1.0, "min_p": 0.0}
    written = model.generate(**inputs, max_new_tokens=max_tokens, **sampling)
    return written[0, inputs["input_ids"].shape[1] :].tolist()


def extended(model: Any, prompt: Inputs | None, tokens: Tokens) -> dict[str, torch.Tensor]:
    """Append tokens to a prompt's inputs. Masks and token types repeat their last value, as a prompt ends in text."""
    more = torch.tensor([list(tokens)], dtype=torch.long, device=model.device)
    if prompt is None:
        return {"input_ids": more}
    inputs, shape = dict(prompt), prompt["input_ids"].shape
    for name, value in prompt.items():
        if name.endswith(("attention_mask", "token_type_ids")) and value.shape[:2] == shape:
            inputs[name] = torch.cat([value, value[:, -1:].repeat_interleave(len(tokens), 1)], 1)
    return inputs | {"input_ids": torch.cat([prompt["input_ids"], more], 1)}
