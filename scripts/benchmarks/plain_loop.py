"""The same model calls as a plain transformers and PEFT loop would make them, for scripts/benchmark to time.

The models are resident and no prompt is padded. The classifier reads one prompt for each candidate and trains on one
row for each example. The language models encode each frame alone and write one line at a time. They do keep a
prompt's attention cache from one option to the next: without it they would take minutes an hour.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import peft
import torch
import transformers
from numpy.typing import NDArray

from coopera.models.base import Floats, Picture, Prompt, Question, Reply, TrainingExample, Tuning
from coopera.models.loading import Weights, best_device, encode
from coopera.models.lora import WEIGHT


def _load(weights: Weights, auto_class: Any) -> Any:
    half = best_device() == "cuda" and torch.cuda.is_bf16_supported()
    model = weights.read(auto_class, dtype=torch.bfloat16 if half else torch.float32)
    return model.to(best_device()).eval().requires_grad_(False)


def _ids(tokens: list[int]) -> torch.Tensor:
    return torch.tensor([tokens], device=best_device())


def _log_likelihood(logits: torch.Tensor, tokens: list[int]) -> torch.Tensor:
    """`logits` ends with the rows that predict `tokens`."""
    return logits[-len(tokens) :].float().log_softmax(-1)[range(len(tokens)), tokens].sum()


class PlainModel:
    def __init__(self, weights: Weights, *, vision: bool) -> None:
        auto_class = transformers.AutoModelForImageTextToText if vision else transformers.AutoModelForCausalLM
        self._model, self._tokenizer = _load(weights, auto_class), weights.read(transformers.AutoTokenizer)
        self._processor = weights.read(transformers.AutoProcessor) if vision else None
        self.frames: Sequence[NDArray[np.uint8]] = ()
        """Shown in place of a prompt's one picture."""
        self._latest: tuple[Prompt, Any] = ((), None)

    @torch.no_grad()
    def score(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str]) -> Floats:
        scores = np.zeros((len(stems), len(options)))
        for row, stem in enumerate(stems):
            cache, tokens = self._read(prompt), encode(self._tokenizer, stem)
            first = self._model(_ids(tokens), cache=cache).logits[0, -1:]
            for column, option in enumerate(options):
                ending, logits = encode(self._tokenizer, option), first
                if len(ending) > 1:
                    logits = torch.cat([first, self._model(_ids(ending[:-1]), cache=cache).logits[0]])
                    cache.crop(1 - len(ending))
                scores[row, column] = _log_likelihood(logits, ending)
            cache.crop(-len(tokens))
        return scores

    @torch.no_grad()
    def generate(
        self, prompt: Prompt, stems: Sequence[str], *, max_tokens: int, temperature: float, seed: int
    ) -> list[Reply]:
        torch.manual_seed(seed)
        sampling = {"do_sample": True, "temperature": temperature, "top_k": 40} if temperature else {"do_sample": False}
        replies = []
        for stem in stems:
            tokens = [token for part in (*prompt, stem) for token in encode(self._tokenizer, str(part))]
            written = self._model.generate(
                input_ids=_ids(tokens),
                max_new_tokens=max_tokens,
                stop_strings="\n",
                tokenizer=self._tokenizer,
                **sampling,
            )
            text = self._tokenizer.decode(written[0, len(tokens) :], skip_special_tokens=True)
            replies.append(Reply(text.strip(), "\n" in text))
        return replies

    def _read(self, prompt: Prompt) -> Any:
        if prompt != self._latest[0]:
            if isinstance(picture := prompt[0], Picture):
                assert self._processor is not None
                content = [*[{"type": "image"}] * len(self.frames), {"type": "text", "text": picture.question}]
                text = self._processor.apply_chat_template(
                    [{"role": "user", "content": content}], add_generation_prompt=True
                )
                inputs = self._processor(
                    text=text, images=list(self.frames), do_image_splitting=False, return_tensors="pt"
                )
            else:
                inputs = {"input_ids": _ids([token for part in prompt for token in encode(self._tokenizer, str(part))])}
            moved = {name: value.to(best_device()) for name, value in inputs.items()}
            self._latest = prompt, self._model.base_model(**moved, use_cache=True).cache
        return self._latest[1]


class PlainClassifier:
    def __init__(self, weights: Weights, checkpoint: Path, adapters: Sequence[str]) -> None:
        self._tokenizer = weights.read(transformers.AutoTokenizer)
        base, (first, *others) = _load(weights, transformers.AutoModelForCausalLM), adapters
        self._model = peft.PeftModel.from_pretrained(base, checkpoint / first, first, is_trainable=True).eval()
        for adapter in others:
            self._model.load_adapter(str(checkpoint / adapter), adapter, is_trainable=True)
        self._priors: dict[tuple[str, str], torch.Tensor] = {}

    @torch.no_grad()
    def probabilities(self, adapter: str, question: Question) -> Floats:
        self._model.set_adapter(adapter)
        return np.array([self._logit(question, candidate).sigmoid().item() for candidate in question.candidates])

    def tune(self, adapter: str, examples: Sequence[TrainingExample], tuning: Tuning, seed: int) -> list[float]:
        """Take the same steps on the same batches as `LoraClassifier` does."""
        self._model.set_adapter(adapter)
        weights = [p for name, p in self._model.named_parameters() if f".{adapter}." in name]
        optimiser, order = torch.optim.AdamW(weights, lr=tuning.learning_rate), np.random.default_rng(seed)
        share = np.clip(np.mean([label for example in examples for label in example.labels]), 0.1, 0.9)
        loss_of = torch.nn.BCEWithLogitsLoss(pos_weight=torch.tensor(float((1 - share) / share))).to(best_device())
        losses = []
        for _ in range(tuning.epochs):
            steps = []
            for batch in np.array_split(order.permutation(len(examples)), -(-len(examples) // tuning.batch)):
                some = [examples[index] for index in batch]
                rows = [(s.question, *pair) for s in some for pair in zip(s.question.candidates, s.labels, strict=True)]
                steps.append(0.0)
                for question, candidate, label in rows:
                    logit = self._logit(question, candidate)
                    loss = loss_of(logit, logit.new_tensor(label)) / len(rows)
                    loss.backward()
                    steps[-1] += loss.item()
                torch.nn.utils.clip_grad_norm_(weights, 1.0)
                optimiser.step()
                optimiser.zero_grad()
            losses.append(float(np.mean(steps)))
        return losses

    def _logit(self, question: Question, candidate: str) -> torch.Tensor:
        if (key := (question.neutral, candidate)) not in self._priors:
            with torch.no_grad(), self._model.disable_adapter():
                self._priors[key] = self._likelihood(*key)
        leaning = question.prior_logits[question.candidates.index(candidate)] if question.prior_logits else 0.0
        return leaning + self._likelihood(question.context, candidate) - self._priors[key]

    def _likelihood(self, context: str, candidate: str) -> torch.Tensor:
        ending = encode(self._tokenizer, f" {candidate}")
        logits = self._model(input_ids=_ids(encode(self._tokenizer, context) + ending), use_cache=False).logits
        return WEIGHT * _log_likelihood(logits[0, :-1], ending) / len(ending)
