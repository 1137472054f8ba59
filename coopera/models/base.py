"""The interfaces through which the rest of COOPERA uses a model, whether it is local or served."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from coopera.files.reading import Schema

Floats = NDArray[np.float64]
SAMPLED_TOKENS = 40
"""Every back end samples among this many likeliest tokens (top-k), with no top-p and no penalties."""


@dataclass(frozen=True, eq=False)
class Picture:
    """An RGB image and a question about it. It opens a prompt, and the text after it is the answer."""

    pixels: NDArray[np.uint8]
    question: str

    def __repr__(self) -> str:
        """Include a hash of the pixels, since the repr is used in cache keys."""
        return f"Picture({self.pixels.shape}, {hashlib.sha256(self.pixels.tobytes()).hexdigest()}, {self.question!r})"


Prompt = tuple[str | Picture, ...]
"""A prompt in parts. Put those that change least first, since a model reuses its work on parts that it has seen."""


@dataclass(frozen=True)
class GeneratedLine:
    text: str
    complete: bool
    """False when the token limit cut the line off."""


class LanguageModel(Protocol):
    """Continues text. A stem is the text that follows the prompt, and one call may try several. None may be empty."""

    def generate(
        self, prompt: Prompt, stems: Sequence[str], *, max_tokens: int, temperature: float, seed: int
    ) -> list[GeneratedLine]:
        """Finish the line that each stem begins."""

    def score(self, prompt: Prompt, stems: Sequence[str], options: Sequence[str]) -> Floats:
        """Return the log-likelihood of each option after each stem, shaped (stems, options)."""


class Embedder(Protocol):
    def embed(self, texts: Sequence[str]) -> Floats:
        """Return one unit vector for each text."""


@dataclass(frozen=True)
class ClassifierInput:
    """Asks which of the candidates belong after some statements.

    The model reads each statement by itself. The evidence for a candidate is how much the adapter raises the mean logit
    of its tokens at the end of each, summed with the statements' weights.
    """

    statements: Mapping[str, float]
    candidates: tuple[str, ...]
    prior_logits: tuple[float, ...] = ()
    """Each candidate's log-odds before that evidence. Without them the odds are even."""


@dataclass(frozen=True)
class TrainingExample:
    question: ClassifierInput
    labels: tuple[float, ...]
    weights: tuple[float, ...] = ()
    """How much each label counts. Without them, each counts once."""


@dataclass(frozen=True)
class MetaTrained:
    """How an adapter of the output layer starts, and how it learns. It suits any language model."""

    fingerprint: str
    """It stands for all the other fields when two of these are compared."""
    statements: tuple[str, ...] = field(compare=False)
    features: Floats = field(compare=False)
    """What the adapter's matrix A is to make of the model's state after each statement, shaped (statements, rank)."""
    items: tuple[str, ...] = field(compare=False)
    start: Floats = field(compare=False)
    """What each feature adds to each item's logit before any night, shaped (rank, items). This becomes the matrix B."""
    mixing: Floats = field(compare=False)
    """For each group of features, how a lesson about one item bears on each other, shaped (groups, items, items)."""
    steps: Floats = field(compare=False)
    curvature: float = field(compare=False)
    """The size of each step, and how fast the steps shrink as examples pile up."""


class Tuning(Schema):
    """The settings for a night of LoRA training. The output layer's steps are meta-trained, and take only `replay`."""

    modules: Literal["attention", "output"] = Field(default="attention", description="The layers that get LoRA.")
    rank: int = Field(default=8, ge=1, le=256)
    alpha: int = Field(default=16, ge=1)
    dropout: float = Field(default=0.0, ge=0, lt=1)
    learning_rate: float = Field(default=1e-3, gt=0, le=1)
    epochs: int = Field(default=1, ge=1, le=100)
    batch: int = Field(default=2, ge=1, description="Hours in one optimiser step.")
    replay: int = Field(default=13, ge=0, description="Earlier hours mixed in with the day's own.")
    shrinkage: float = Field(default=0.0, ge=0, description="The penalty on a classifier for leaving its priors.")
    from_base: bool = Field(default=False, description="Start afresh each night, and train on all hours.")
    checkpointing: bool = Field(default=False, description="Save memory by recomputing activations.")


class Tunable(Protocol):
    """A language model that can itself be tuned, by one LoRA adapter."""

    def finetune(self, examples: Sequence[Sequence[tuple[str, str]]], tuning: Tuning, seed: int) -> list[float]:
        """Make each example's endings likelier after their stems, and return the mean loss of each epoch."""

    def save(self, folder: Path) -> None: ...

    def load(self, folder: Path) -> None: ...


class Classifier(Protocol):
    """A language model with named LoRA adapters. An adapter that was never tuned is the start, if there is one."""

    def start_from(self, meta: MetaTrained) -> None:
        """Set the adapter from which everyone starts, and the steps by which the output layer is tuned."""

    def probabilities(self, adapter: str, question: ClassifierInput) -> Floats: ...

    def tune(self, adapter: str, examples: Sequence[TrainingExample], tuning: Tuning, seed: int) -> list[float]:
        """Train an adapter, and return the mean loss of each epoch."""

    def save(self, folder: Path) -> None:
        """Write each adapter to a subfolder of its name, in PEFT's format."""

    def load(self, adapter: str, folder: Path) -> None: ...
