"""The one copy of a language model or a vision-language model that all runs share. Each call brings its own adapter."""

from __future__ import annotations

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
import transformers

from coopera.cache import disk_cache
from coopera.errors import InputError
from coopera.models import unpacked
from coopera.models.adapters import AdaptedLayers, Adapter
from coopera.models.base import Picture, Prompt
from coopera.models.batching import Batcher
from coopera.models.loading import bos_tokens, encode, read, read_model, read_processor
from coopera.models.packing import Continuations, Past, Tokens, TokenTree, can_pack, enable_trees, read_trees, rows_of
from coopera.models.usage import count
from coopera.models.weights import Weights
from coopera.seeds import digest

Pairs = Sequence[tuple[Tokens, Tokens]]
_TOKENS_A_PASS = 2048
_KEPT_TOKENS, _KEPT_TOKENS_A_CALL = 2500, 500
"""How much of the latest prompts stays read, and how much more for each call that has shared a pass."""
_KEPT_STATES = 4096


@dataclass(frozen=True)
class _Request:
    tree: TokenTree
    adapter: Adapter | None
    predicting: Sequence[int]


class Decoder:
    """Its `async` methods share their passes with other calls. The others run passes of their own, for training.

    Each part of a prompt is always read by itself, so a result is the same whether or not its leading parts were
    kept from an earlier call. That is what lets a resumed run repeat an uninterrupted one.
    """

    def __init__(self, weights: Weights, vision: bool, bfloat16: bool) -> None:
        kind = transformers.AutoModelForImageTextToText if vision else transformers.AutoModelForCausalLM
        self._name, self.model = weights.name, read_model(weights, kind, bfloat16=bfloat16)
        self._processor = read_processor(weights) if vision else None
        self.tokenizer = read(weights, transformers.AutoTokenizer)
        self.bos = bos_tokens(self.tokenizer)
        self.head = self.model.get_output_embeddings()
        self.layers = AdaptedLayers(self.model, weights.name)
        self.packs = can_pack(self.model)
        if self.packs:
            enable_trees(self.model)
        self._passes = Batcher(weights.name, self._run_pass, _TOKENS_A_PASS)
        self._parts = OrderedDict[tuple[object, str], asyncio.Task[Past]]()
        self._states = OrderedDict[str, asyncio.Task[torch.Tensor]]()
        self._fingerprint = digest(weights.fingerprint(), bfloat16, str(self.model.dtype))
        self._latest_picture: tuple[tuple[object, str], unpacked.SeenPicture] | None = None

    def encode(self, text: str) -> list[int]:
        return encode(self.tokenizer, text)

    async def read(self, tree: TokenTree, adapter: Adapter | None, predicting: Sequence[int] = ()) -> torch.Tensor:
        """Read a tree's new tokens, and return the logits after the nodes in `predicting`."""
        count(tokens_in=len(tree.unread))
        return await self._passes(_Request(tree, adapter, predicting), len(tree.unread))

    async def read_prompt(self, prompt: Prompt, adapter: Adapter | None) -> list[Past]:
        """Read the parts that no other call has read, or is reading now."""
        past, keys = list[Past](), []
        for length, part in enumerate(prompt, start=1):
            keys.append(key := _key(prompt[:length], adapter))
            if key not in self._parts:
                self._parts[key] = asyncio.create_task(self._read_part(part, past.copy(), adapter))
            try:
                past.append(await self._parts[key])
            except Exception:
                self._parts.pop(key, None)
                raise
        self._keep_latest(keys)
        return past

    async def score(self, prompt: Prompt, pairs: Pairs, adapter: Adapter | None) -> torch.Tensor:
        """Return the log-likelihood of each (stem, option) pair's option."""
        if not self.packs:
            return self._score_unpacked(prompt, pairs, adapter)
        tree = TokenTree(await self.read_prompt(prompt, adapter))
        continuations = Continuations(tree, pairs)
        await self.read(tree, adapter)
        self.layers.use(adapter)
        with torch.no_grad():
            return continuations.log_likelihoods(self.head)

    async def state_after(self, text: str, adapter: Adapter | None) -> torch.Tensor:
        """Return the hidden state after a text."""
        if not self.packs:
            with torch.no_grad():
                return self.states_after([text], adapter)[0]
        tree = TokenTree()
        last = tree.extend(self.bos + self.encode(text))
        await self.read(tree, adapter)
        return tree.states([last])[0]

    async def untuned_states_after(self, texts: Sequence[str]) -> torch.Tensor:
        """Return the same for several texts, without an adapter. All runs ask about much the same, so they are kept."""
        for text in texts:
            if text not in self._states:
                self._states[text] = asyncio.create_task(self._stored_state(text))
            self._states.move_to_end(text)
        reading = [self._states[text] for text in texts]
        while len(self._states) > _KEPT_STATES:
            self._states.popitem(last=False)
        try:
            return torch.stack([await task for task in reading])
        except Exception:
            self._states.clear()
            raise

    def states_after(self, texts: Sequence[str], adapter: Adapter | None) -> torch.Tensor:
        self.layers.use(adapter)
        spellings = [self.bos + self.encode(text) for text in texts]
        if not self.packs:
            return unpacked.last_states(self.model, spellings)
        tree = TokenTree()
        lasts = [tree.extend(tokens) for tokens in spellings]
        read_trees(self.model, [tree])
        return tree.states(lasts)

    def log_likelihoods(self, pairs: Pairs, adapter: Adapter | None) -> torch.Tensor:
        self.layers.use(adapter)
        if not self.packs:
            return unpacked.log_likelihoods(partial(unpacked.logits, self.model), pairs)
        tree = TokenTree()
        continuations = Continuations(tree, pairs)
        read_trees(self.model, [tree])
        return continuations.log_likelihoods(self.head)

    def whole_inputs(self, prompt: Prompt) -> dict[str, torch.Tensor]:
        """Return the inputs for all of a prompt, as the model's own `forward` takes them."""
        first, rest = prompt[0], [token for part in prompt[1:] for token in self.encode(str(part))]
        if isinstance(first, str):
            return unpacked.extended(self.model, None, self.bos + self.encode(first) + rest)
        if self._processor is None:
            raise InputError(f"The model {self._name} cannot see images.")
        inputs = picture_inputs(self._processor, first).to(self.model.device, self.model.dtype)
        return unpacked.extended(self.model, inputs, rest)

    @torch.no_grad()
    def _run_pass(self, requests: list[_Request]) -> list[torch.Tensor]:
        if reading := [request for request in requests if request.tree.unread]:
            self.layers.use_by_rows(rows_of([len(r.tree.unread) for r in reading]), [r.adapter for r in reading])
            read_trees(self.model, [request.tree for request in reading])
        rows = rows_of([len(request.predicting) for request in requests])
        states = torch.cat([request.tree.states(request.predicting) for request in requests])
        self.layers.use_by_rows(rows, [request.adapter for request in requests])
        logits = self.head(states).float().cpu() if len(states) else states
        return [logits[own] for own in rows]

    async def _stored_state(self, text: str) -> torch.Tensor:
        cache, key = disk_cache("states"), f"{self._fingerprint} {text!r}"
        if (stored := cache.get(key)) is None:
            cache.set(key, stored := (await self.state_after(text, None)).float().cpu().numpy().tobytes())
        return torch.frombuffer(bytearray(stored), dtype=torch.float32).to(self.model.device)

    async def _read_part(self, part: str | Picture, earlier: list[Past], adapter: Adapter | None) -> Past:
        if isinstance(part, Picture):
            seen = self._see((part,), adapter)
            layers = {number: (keys, values) for number, (keys, values, *_) in enumerate(seen.cache)}
            return Past(seen.tokens, seen.positions, layers)
        tree = TokenTree(earlier, keeps_past=True)
        tree.extend(([] if earlier else self.bos) + self.encode(part))
        await self.read(tree, adapter)
        return tree.past[len(earlier)]

    def _keep_latest(self, used: Sequence[tuple[object, str]]) -> None:
        for key in reversed(used):  # A prompt's first parts are shared most, so they go last.
            if key in self._parts:
                self._parts.move_to_end(key)
        sizes = {key: task.result().tokens for key, task in self._parts.items() if task.done() and not task.exception()}
        excess = sum(sizes.values()) - _KEPT_TOKENS - _KEPT_TOKENS_A_CALL * self._passes.largest_batch
        for key, size in sizes.items():
            if excess <= 0:
                break
            del self._parts[key]
            excess -= size

    @torch.no_grad()
    def _see(self, prompt: Prompt, adapter: Adapter | None) -> unpacked.SeenPicture:
        self.layers.use(adapter)
        return unpacked.SeenPicture(self.model, self.whole_inputs(prompt))

    @torch.no_grad()
    def _score_unpacked(self, prompt: Prompt, pairs: Pairs, adapter: Adapter | None) -> torch.Tensor:
        if isinstance(prompt[0], str):
            opening = self.whole_inputs(prompt)["input_ids"][0].tolist()
            return self.log_likelihoods([([*opening, *stem], option) for stem, option in pairs], adapter)
        key = _key(prompt, adapter)
        if self._latest_picture is None or self._latest_picture[0] != key:
            self._latest_picture = key, self._see(prompt, adapter)
        self.layers.use(adapter)
        return unpacked.log_likelihoods(self._latest_picture[1].logits, pairs)


def picture_inputs(processor: Any, picture: Picture) -> Any:
    message = {"role": "user", "content": [{"type": "image"}, {"type": "text", "text": picture.question}]}
    text = processor.apply_chat_template([message], add_generation_prompt=True)
    whole = {"do_image_splitting": False} if hasattr(processor.image_processor, "do_image_splitting") else {}
    return processor(text=text, images=[picture.pixels], add_special_tokens=False, return_tensors="pt", **whole)


def _key(prompt: Prompt, adapter: Adapter | None) -> tuple[object, str]:
    return adapter.version if adapter else None, digest(prompt)
