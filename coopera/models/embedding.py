"""A sentence encoder, pooled as its own configuration says."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from sentence_transformers import SentenceTransformer

from coopera.models.base import Floats
from coopera.models.device import explaining_full_gpu
from coopera.models.loading import Weights, ready, weight_options


class LocalEmbedder:
    def __init__(self, weights: Weights) -> None:
        model = weights.read(SentenceTransformer, device="cpu", model_kwargs=weight_options())
        self._model = ready(model, model.transformers_model.get_input_embeddings())
        self._known: dict[str, Floats] = {}

    @explaining_full_gpu()
    def embed(self, texts: Sequence[str]) -> Floats:
        if new := [text for text in dict.fromkeys(texts) if text not in self._known]:
            # One at a time, so that padding never changes a vector.
            vectors = self._model.encode(new, batch_size=1, normalize_embeddings=True, show_progress_bar=False)
            self._known.update(zip(new, vectors, strict=True))
        return np.array([self._known[text] for text in texts], dtype=np.float64)
