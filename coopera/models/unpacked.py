"""One plain pass for each continuation: slower than a tree of tokens, and right for any architecture."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import torch

Tokens = Sequence[int]
Inputs = Mapping[str, torch.Tensor]


def log_likelihoods(model: Any, pairs: Sequence[tuple[Tokens, Tokens]], prompt: Inputs | None = None) -> torch.Tensor:
    """Options that differ only in their last token share a pass."""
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


def write(model: Any, prompt: Inputs, stem: Tokens, max_tokens: int, temperature: float, top: int) -> list[int]:
    inputs = extended(model, prompt, stem)
    sampling = {"do_sample": True, "temperature": temperature, "top_k": top} if temperature else {"do_sample": False}
    written = model.generate(**inputs, max_new_tokens=max_tokens, **sampling)
    return written[0, inputs["input_ids"].shape[1] :].tolist()


def extended(model: Any, prompt: Inputs | None, tokens: Tokens) -> dict[str, torch.Tensor]:
    """Append tokens to a prompt's inputs. Masks and token types repeat their last value, which is a text's."""
    more = torch.tensor([list(tokens)], dtype=torch.long, device=model.device)
    if prompt is None:
        return {"input_ids": more}
    inputs, shape = dict(prompt), prompt["input_ids"].shape
    for name, value in prompt.items():
        if name.endswith(("attention_mask", "token_type_ids")) and value.shape[:2] == shape:
            inputs[name] = torch.cat([value, value[:, -1:].repeat_interleave(len(tokens), 1)], 1)
    return inputs | {"input_ids": torch.cat([prompt["input_ids"], more], 1)}
