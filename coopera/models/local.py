"""Language and vision models that run in this process, through transformers."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
import transformers

from coopera.errors import InputError
from coopera.models import unpacked
from coopera.models.accel import share_layers, wait_until
from coopera.models.accel.packing import TokenTree, can_pack, log_likelihoods
from coopera.models.base import SAMPLED_TOKENS, Floats, GeneratedLine, Picture, Prompt, Tuning
from coopera.models.device import explaining_full_gpu
from coopera.models.loading import Weights, bos_tokens, encode
from coopera.models.usage import count

if TYPE_CHECKING:
    from coopera.models.adapters import Adapters

_ADAPTER = "proposer"
_CACHED_TOKENS = 3000

_KeysAndValues = list[tuple[torch.Tensor, torch.Tensor]]


class LocalModel:
    """A causal language model or a vision-language model.

    Each part of a prompt is always read in a pass of its own, so a result is the same whether or not its
    leading parts were cached. That is what lets a resumed run repeat an uninterrupted one.
    """

    def __init__(self, weights: Weights, *, vision: bool = False, bfloat16: bool = False) -> None:
        self._name = weights.name
        self._model = weights.read_model(
            transformers.AutoModelForImageTextToText if vision else transformers.AutoModelForCausalLM, bfloat16=bfloat16
        )
        share_layers(self._model)
        self._processor = weights.read_processor() if vision else None
        self._tokenizer = weights.read(transformers.AutoTokenizer)
        self._special_tokens = set(self._tokenizer.all_special_ids)
        self._bos = bos_tokens(self._tokenizer)
        self._parts: OrderedDict[Prompt, _KeysAndValues] = OrderedDict()
        self._being_read: set[Prompt] = set()

    @torch.inference_mode()
    @explaining_full_gpu()
    def score(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str]) -> Floats:
        if not stems or not options:
            return np.zeros((len(stems), len(options)))
        endings = [encode(self._tokenizer, option) for option in options]
        beginnings = [encode(self._tokenizer, stem) for stem in stems]
        pairs = [(beginning, ending) for beginning in beginnings for ending in endings]
        if can_pack(self._model):
            scores = log_likelihoods(self._model, pairs, self._read(prompt))
        else:
            scores = unpacked.log_likelihoods(self._model, pairs, self._whole(prompt))
        return scores.cpu().numpy().astype(np.float64).reshape(len(stems), len(options))

    @torch.inference_mode()
    @explaining_full_gpu()
    def generate(
        self, prompt: Prompt, stems: Sequence[str], *, max_tokens: int, temperature: float, seed: int
    ) -> list[GeneratedLine]:
        beginnings = [encode(self._tokenizer, stem) for stem in stems]
        if can_pack(self._model):
            written = self._write_together(prompt, beginnings, max_tokens, temperature, seed)
        else:
            torch.manual_seed(seed)
            inputs = self._whole(prompt)
            written = [unpacked.write(self._model, inputs, stem, max_tokens, temperature) for stem in beginnings]
        count(tokens_out=sum(map(len, written)))
        texts = [self._tokenizer.decode(tokens, skip_special_tokens=True) for tokens in written]
        return [
            GeneratedLine(text.split("\n")[0].strip(), any(map(self._ends_line, tokens)))
            for text, tokens in zip(texts, written, strict=True)
        ]

    @explaining_full_gpu()
    def finetune(self, examples: Sequence[Sequence[tuple[str, str]]], tuning: Tuning, seed: int) -> list[float]:
        pairs = [
            [(self._bos + encode(self._tokenizer, a), encode(self._tokenizer, b)) for a, b in example]
            for example in examples
        ]
        sizes = [sum(len(ending) for _, ending in example) for example in pairs]
        self._parts.clear()

        def loss(some: list[int]) -> torch.Tensor:
            return -log_likelihoods(self._model, [pair for index in some for pair in pairs[index]]).sum()

        return self._adapters.tune(_ADAPTER, loss, sizes, tuning, seed)

    def save(self, folder: Path) -> None:
        self._adapters.save(folder)

    def load(self, folder: Path) -> None:
        self._parts.clear()
        self._adapters.load(_ADAPTER, folder)

    @cached_property
    def _adapters(self) -> Adapters:
        from coopera.models.adapters import Adapters

        return Adapters(self._model)

    def _write_together(
        self, prompt: Prompt, stems: list[list[int]], max_tokens: int, temperature: float, seed: int
    ) -> list[list[int]]:
        tree = TokenTree(self._model.base_model, self._read(prompt))
        tips = {branch: tree.extend(stem) for branch, stem in enumerate(stems)}
        written: list[list[int]] = [[] for _ in stems]
        random = torch.Generator().manual_seed(seed)
        for _ in range(max_tokens):
            if not tips:
                break
            logits = self._model.get_output_embeddings()(tree.advance(list(tips.values())))
            for branch, token in zip(list(tips), _sample(logits.float().cpu(), temperature, random), strict=True):
                written[branch].append(token)
                if self._ends_line(token):
                    del tips[branch]
                else:
                    tips[branch] = tree.extend([token], tips[branch])
        return written

    def _ends_line(self, token: int) -> bool:
        return token in self._special_tokens or "\n" in self._tokenizer.decode([token])

    def _read(self, prompt: Prompt) -> Any:
        """Return a fresh attention cache that holds the prompt, reusing the leading parts that were read before."""
        cache = transformers.DynamicCache()
        for length, part in enumerate(prompt, start=1):
            key = prompt[:length]
            wait_until(partial(self._being_read.isdisjoint, [key]))
            if key in self._parts:
                for layer, (keys, values) in enumerate(self._parts[key]):
                    cache.update(keys, values, layer)
            else:
                start = cache.get_seq_length()
                self._being_read.add(key)
                try:
                    self._model.base_model(**self._inputs(part, first=length == 1), cache=cache, use_cache=True)
                finally:
                    self._being_read.remove(key)
                self._parts[key] = [(k[:, :, start:].clone(), v[:, :, start:].clone()) for k, v, *_ in cache]
            self._parts.move_to_end(key)
        while sum(layers[0][0].shape[2] for layers in self._parts.values()) > _CACHED_TOKENS:
            self._parts.popitem(last=False)
        return cache

    def _whole(self, prompt: Prompt) -> dict[str, torch.Tensor]:
        """Return the inputs of the whole prompt, for an architecture that cannot read a tree of tokens."""
        rest = [token for part in prompt[1:] for token in encode(self._tokenizer, str(part))]
        return unpacked.extended(self._model, self._inputs(prompt[0], first=True), rest)

    def _inputs(self, part: str | Picture, *, first: bool) -> dict[str, torch.Tensor]:
        if isinstance(part, str):
            opening = self._bos if first else []
            tokens = opening + encode(self._tokenizer, part)
            return {"input_ids": torch.tensor([tokens], device=self._model.device)}
        if self._processor is None:
            raise InputError(f"The model {self._name} cannot see images.")
        return dict(picture_inputs(self._processor, part).to(self._model.device, self._model.dtype))


def picture_inputs(processor: Any, picture: Picture) -> Any:
    message = {"role": "user", "content": [{"type": "image"}, {"type": "text", "text": picture.question}]}
    text = processor.apply_chat_template([message], add_generation_prompt=True)
    whole = {"do_image_splitting": False} if hasattr(processor.image_processor, "do_image_splitting") else {}
    return processor(text=text, images=[picture.pixels], add_special_tokens=False, return_tensors="pt", **whole)


def _sample(logits: torch.Tensor, temperature: float, random: torch.Generator) -> list[int]:
    if temperature == 0:
        return logits.argmax(-1).tolist()
    best = logits.topk(min(SAMPLED_TOKENS, logits.shape[-1]))
    drawn = torch.multinomial((best.values / temperature).softmax(-1), 1, generator=random)
    return best.indices.gather(1, drawn)[:, 0].tolist()
