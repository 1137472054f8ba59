"""A run's local language model or vision-language model: the shared weights, and the run's own adapter."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from coopera.models import unpacked
from coopera.models.adapters import Adapter
from coopera.models.base import SAMPLED_TOKENS, Floats, GeneratedLine, Prompt, Tuning
from coopera.models.decoder import Decoder
from coopera.models.packing import TokenTree
from coopera.models.training import train
from coopera.models.usage import count

_ADAPTER = "proposer"


class LocalModel:
    """Has the methods of `LanguageModel` and `Tunable`, as coroutines."""

    def __init__(self, decoder: Decoder, tokens_scored: int | None = None) -> None:
        """With `tokens_scored`, only so many of an option's first tokens count towards its score."""
        self._decoder, self._tokens_scored = decoder, tokens_scored
        self._special_tokens = set(decoder.tokenizer.all_special_ids)
        self._adapter: Adapter | None = None

    async def score(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str]) -> Floats:
        if not stems or not options:
            return np.zeros((len(stems), len(options)))
        endings = [self._decoder.encode(option)[: self._tokens_scored] for option in options]
        pairs = [(beginning, ending) for beginning in map(self._decoder.encode, stems) for ending in endings]
        scores = await self._decoder.score(prompt, pairs, self._adapter)
        return scores.cpu().numpy().astype(np.float64).reshape(len(stems), len(options))

    async def generate(
        self, prompt: Prompt, stems: Sequence[str], *, max_tokens: int, temperature: float, seed: int
    ) -> list[GeneratedLine]:
        decoder = self._decoder
        beginnings = list(map(decoder.encode, stems))
        if decoder.packs:
            written = await self._write_together(prompt, beginnings, max_tokens, temperature, seed)
        else:
            torch.manual_seed(seed)
            decoder.layers.use(self._adapter)
            inputs = decoder.whole_inputs(prompt)
            written = [unpacked.write(decoder.model, inputs, stem, max_tokens, temperature) for stem in beginnings]
        count(tokens_out=sum(map(len, written)))
        texts = [decoder.tokenizer.decode(tokens, skip_special_tokens=True) for tokens in written]
        return [
            GeneratedLine(text.split("\n")[0].strip(), any(map(self._ends_line, tokens)))
            for text, tokens in zip(texts, written, strict=True)
        ]

    async def finetune(self, examples: Sequence[Sequence[tuple[str, str]]], tuning: Tuning, seed: int) -> list[float]:
        decoder = self._decoder
        pairs = [[(decoder.bos + decoder.encode(a), decoder.encode(b)) for a, b in example] for example in examples]
        sizes = [sum(len(ending) for _, ending in example) for example in pairs]
        adapter = self._adapter = decoder.layers.to_tune(self._adapter, tuning, seed)

        def loss(some: list[int]) -> torch.Tensor:
            return -decoder.log_likelihoods([pair for index in some for pair in pairs[index]], adapter).sum()

        return await train(decoder.model, adapter, loss, sizes, tuning, seed)

    async def save(self, folder: Path) -> None:
        if self._adapter:
            self._decoder.layers.save(self._adapter, folder / _ADAPTER)

    async def load(self, folder: Path) -> None:
        self._adapter = self._decoder.layers.load(folder / _ADAPTER)

    async def _write_together(
        self, prompt: Prompt, stems: list[list[int]], max_tokens: int, temperature: float, seed: int
    ) -> list[list[int]]:
        tree = TokenTree(await self._decoder.read_prompt(prompt, self._adapter), keeps_past=True)
        tips = {branch: tree.extend(stem) for branch, stem in enumerate(stems)}
        written: list[list[int]] = [[] for _ in stems]
        random = torch.Generator().manual_seed(seed)
        for _ in range(max_tokens):
            if not tips:
                break
            logits = await self._decoder.read(tree, self._adapter, list(tips.values()))
            for branch, token in zip(list(tips), _sample(logits, temperature, random), strict=True):
                written[branch].append(token)
                if self._ends_line(token):
                    del tips[branch]
                else:
                    tips[branch] = tree.extend([token], tips[branch])
        return written

    def _ends_line(self, token: int) -> bool:
        return token in self._special_tokens or "\n" in self._decoder.tokenizer.decode([token])


def _sample(logits: torch.Tensor, temperature: float, random: torch.Generator) -> list[int]:
    if temperature == 0:
        return logits.argmax(-1).tolist()
    best = logits.topk(min(SAMPLED_TOKENS, logits.shape[-1]))
    drawn = torch.multinomial((best.values / temperature).softmax(-1), 1, generator=random)
    return best.indices.gather(1, drawn)[:, 0].tolist()
