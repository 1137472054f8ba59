"""Models for the dry run, which count what they are asked and load nothing. Their answers are arbitrary."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from scipy.special import expit

from coopera.models.answer_cache import CachedModel
from coopera.models.base import (
    ClassifierInput,
    Floats,
    GeneratedLine,
    LanguageModel,
    MetaTrained,
    Prompt,
    TrainingExample,
    Tuning,
)
from coopera.models.chat import ChatReply, Message, Tool, parts_of, reply_from_text, text_of
from coopera.models.prompting import everyday_activities
from coopera.models.roles import Models
from coopera.models.served import ratings, writing
from coopera.models.served.model import flattened
from coopera.models.served.server import OPTIONS_A_REQUEST, Abilities
from coopera.models.specs import is_served
from coopera.models.usage import Usage
from coopera.seeds import derive_seed

_LOCAL_PICTURE, _SERVED_PICTURE, _CHAT_TEMPLATE, _A_RATING = 64, 256, 12, 6  # tokens
_FEATURES, _PICTURES_A_FRAME = 768, 3
_USUAL_ERRANDS = ("mug", "blanket", "water")


class CountingModels(Models):
    def __init__(self, specs: Mapping[str, str], servers: Mapping[str, Abilities], *, tunes: bool) -> None:
        """`servers` has the abilities to assume for each served role."""
        super().__init__(specs)
        self.embedder = _Embedder(self.usage["embedder"])
        self.classifier: Any = _Classifier(self.usage["classifier"], tunes)
        self.listener = _Listener(self.usage["listener"])
        self.agent = _Agent(self.usage["agent"], servers.get("agent", Abilities()))
        for role in ("human", "judge", "vision"):
            usage = self.usage[role]
            setattr(self, role, _Served(usage, servers[role]) if role in servers else _Local(usage))

    def identity(self, role: str) -> str:
        return "counting"

    def cached(self, role: str) -> LanguageModel:
        model: LanguageModel = getattr(self, role)
        return model if is_served(self.specs[role]) else CachedModel(model, self.specs[role])

    def image_encoder(self, name: str) -> Any:
        return _Encoder()


class _Local:
    """A local model reads each leading part of a prompt only once, and reads a stem once for all its options."""

    def __init__(self, usage: Usage) -> None:
        self._usage, self._read = usage, set[Prompt]()

    def generate(self, prompt: Prompt, stems: Sequence[str], *, max_tokens: int, seed: int, **_: Any) -> Any:
        written = len(stems) * _usual_length(max_tokens)
        self._usage.add(calls=1, tokens_in=self._unread(prompt) + _tokens(*stems) + written, tokens_out=written)
        return _lines(stems, seed)

    def score(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str]) -> Floats:
        later_tokens = _tokens(*options) - len(options)
        self._usage.add(calls=1, tokens_in=self._unread(prompt) + _tokens(*stems) + len(stems) * later_tokens)
        return _scores(stems, options)

    def finetune(self, examples: Sequence[Sequence[tuple[str, str]]], tuning: Tuning, seed: int) -> list[float]:
        texts = [text for example in examples for text in {part for pair in example for part in pair}]
        self._usage.add(calls=1, tokens_in=tuning.epochs * _tokens(*texts))
        return []

    def _unread(self, prompt: Prompt) -> int:
        new = [part for length, part in enumerate(prompt, start=1) if prompt[:length] not in self._read]
        self._read.update(prompt[: length + 1] for length in range(len(prompt)))
        return sum(_tokens(part) if isinstance(part, str) else _LOCAL_PICTURE + _tokens(part.question) for part in new)


class _Listener(_Local):
    """It scores only the options' first tokens, and each of its stems continues the one before."""

    def score(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str]) -> Floats:
        self._usage.add(calls=1, tokens_in=self._unread(prompt) + _tokens(stems[-1]))
        return _scores(stems, options)


class _Served:
    """A server is sent the whole prompt in every request, and an option is never scored twice after the same text."""

    pays_by_option = True

    def __init__(self, usage: Usage, server: Abilities) -> None:
        self._usage, self._server, self._scored = usage, server, set[tuple[Any, ...]]()
        usage.add(requests=10, tokens_in=250, tokens_out=30)  # the probe

    def generate(self, prompt: Prompt, stems: Sequence[str], *, max_tokens: int, seed: int, **_: Any) -> Any:
        self._usage.add(calls=1)
        text = flattened(prompt)[0]
        for stem in stems:
            read, written = _tokens(text + stem), _usual_length(max_tokens)
            if not self._server.continues_text:  # a chat model is asked to repeat the line's beginning
                read = _CHAT_TEMPLATE + _tokens(writing.question(text + stem, max_tokens))
                written += _tokens(stem.rpartition("\n")[2]) + self._server.thinking_tokens
            self._usage.add(requests=1, tokens_in=read, tokens_out=written)
        return _lines(stems, seed)

    def score(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str]) -> Floats:
        self._usage.add(calls=1)
        text, picture = flattened(prompt)
        for stem in stems:
            if new := [option for option in options if (prompt, stem, option) not in self._scored]:
                self._scored.update((prompt, stem, option) for option in new)
                self._usage.add(**_cost_of_scores(self._server, text + stem, new, picture=picture is not None))
        return _scores(stems, options)


def _cost_of_scores(server: Abilities, text: str, options: Sequence[str], *, picture: bool) -> dict[str, int]:
    way = server.scoring(picture=picture)
    image = (server.picture_tokens or _SERVED_PICTURE) if picture else 0
    if way == "next tokens":  # one request, and one more for each later token of an option
        requests = 1 + _tokens(*options) - len(options)
        return {"requests": requests, "tokens_in": requests * (image + _tokens(text)), "tokens_out": requests}
    size = OPTIONS_A_REQUEST[way]
    if way == "likelihoods":  # the text alone, and then the text with each option that was not listed
        echoed = [option for option in options if not server.lists_next_tokens or _tokens(option) > 1]
        prompts, requests = 1 + len(echoed), 1 + math.ceil(len(echoed) / size)
        return {"requests": requests, "tokens_in": prompts * _tokens(text) + _tokens(*echoed), "tokens_out": prompts}
    questions = [ratings.question(text, options[start : start + size]) for start in range(0, len(options), size)]
    return {
        "requests": len(questions),
        "tokens_in": len(questions) * (image + _CHAT_TEMPLATE) + _tokens(*questions),
        "tokens_out": len(questions) * server.thinking_tokens + _A_RATING * len(options),
    }


class _Agent:
    """It brings three things, each in a request of its own, and finishes. Without a clock, it lists them at once."""

    def __init__(self, usage: Usage, server: Abilities) -> None:
        self._usage, self._server = usage, server

    def sees(self) -> bool:
        return self._server.sees_images is not False

    def chat(self, messages: Sequence[Message], tools: Sequence[Tool], *, max_tokens: int) -> ChatReply:
        takes = {tool["name"]: tool["parameters"]["properties"] for tool in tools}
        done = sum(message["role"] == "assistant" for message in messages)
        if "bring" in takes and done < len(_USUAL_ERRANDS):
            errand = dict(zip(takes["bring"], (_USUAL_ERRANDS[done], "desk"), strict=False))
            words = json.dumps({"name": "bring", "arguments": errand})
        elif tools:
            words = json.dumps({"name": "finish", "arguments": {"items": [] if done else _USUAL_ERRANDS}})
        else:
            words = "notes " * _usual_length(max_tokens)
        frames = sum(part["type"] != "text" for message in messages for part in parts_of(message))
        seen = frames * _PICTURES_A_FRAME * (self._server.picture_tokens or _SERVED_PICTURE)
        read = seen + _tokens(text_of(messages)) + len(json.dumps(tools)) // 4 + _CHAT_TEMPLATE * len(messages) // 2
        self._usage.add(calls=1, requests=1, tokens_in=read, tokens_out=_tokens(words) + self._server.thinking_tokens)
        return reply_from_text(words, cut_off=False)


class _Classifier:
    def __init__(self, usage: Usage, tunes: bool) -> None:
        self._usage, self._tunes, self._read = usage, tunes, set[str]()
        self._on_output, self._tuned = False, set[str]()

    def start_from(self, meta: MetaTrained) -> None:
        self._on_output = True
        self._usage.add(calls=1, tokens_in=self._cost(meta.statements, 1))

    def probabilities(self, adapter: str, question: ClassifierInput) -> Floats:
        is_read = self._on_output or adapter in self._tuned
        self._usage.add(calls=1, tokens_in=self._cost(list(question.statements), 1) if is_read else 0)
        return expit(np.zeros(len(question.candidates)) + (question.prior_logits or 0.0))

    def tune(self, adapter: str, examples: Sequence[TrainingExample], tuning: Tuning, seed: int) -> list[float]:
        self._tuned.add(adapter)
        if self._tunes:
            texts = [text for example in examples for text in example.question.statements]
            self._usage.add(calls=1, tokens_in=self._cost(texts, tuning.epochs))
        return []

    def _cost(self, texts: Sequence[str], times: int) -> int:
        if not self._on_output:  # each is read without the adapter and with it
            return 2 * times * _tokens(*texts)
        new = set(texts) - self._read
        self._read |= new
        return _tokens(*new)


class _Embedder:
    """Any two texts have a similarity near 0.6. So a diary's words match an activity, and no plan is a repeat."""

    def __init__(self, usage: Usage) -> None:
        self._usage, self._vectors = usage, dict[str, Floats]()

    def embed(self, texts: Sequence[str]) -> Floats:
        new = {text: _unit_vector(derive_seed(text), 256, mean=1.2) for text in texts if text not in self._vectors}
        self._vectors |= new
        self._usage.add(calls=1, tokens_in=_tokens(*new) + 2 * len(new))
        return np.array([self._vectors[text] for text in texts])


class _Encoder:
    def encode(self, image: Any) -> Floats:
        return _unit_vector(int(image[0, 0, 0]), _FEATURES)

    def embed(self, texts: Sequence[str]) -> Floats:
        return np.array([_unit_vector(derive_seed(text), _FEATURES) for text in texts])


def _tokens(*texts: str) -> int:
    """Count roughly as a tokenizer does: a token for each sign, and for each word or eight letters of one."""
    return sum(len(re.findall(r"\w{1,8}|[^\w ]", text)) for text in texts)


def _usual_length(max_tokens: int) -> int:
    return math.ceil(max_tokens / 2)


def _lines(stems: Sequence[str], seed: int) -> list[GeneratedLine]:
    lines = everyday_activities()
    return [GeneratedLine(lines[derive_seed(stem, seed) % len(lines)], complete=True) for stem in stems]


def _scores(stems: Sequence[str], options: Sequence[str]) -> Floats:
    return np.random.default_rng(derive_seed(tuple(stems))).uniform(-12, -2, (len(stems), len(options)))


def _unit_vector(seed: int, size: int, mean: float = 0) -> Floats:
    vector = np.random.default_rng(seed).normal(mean, size=size)
    return vector / np.linalg.norm(vector)
