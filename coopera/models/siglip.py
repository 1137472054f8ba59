"""The one copy of an image encoder that all runs share, and its text tower."""

from __future__ import annotations

import gc
from collections.abc import Sequence

import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from PIL import Image

from coopera.heap import trim_heap
from coopera.models.base import Floats
from coopera.models.batching import Batcher
from coopera.models.loading import read, read_model
from coopera.models.weights import Weights

_IMAGES_A_PASS_ON_A_GPU = 16


class Siglip:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        # bfloat16 is quicker on a CPU, and its rounding is too small to matter to the classifiers that read features.
        self._model = read_model(weights, transformers.SiglipVisionModel, bfloat16=True)
        # One image keeps a CPU busy, and several at once are slower because they overflow its cache.
        capacity = 1 if self._model.device.type == "cpu" else _IMAGES_A_PASS_ON_A_GPU
        self.encode = Batcher(weights.name, self._encode_all, capacity)

    async def embed(self, texts: Sequence[str]) -> Floats:
        """Embed texts in the images' space. The text tower is large and seldom needed, so it is not kept."""
        vectors = self._embed_all(texts)
        gc.collect()
        trim_heap()
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    @torch.no_grad()
    def _embed_all(self, texts: Sequence[str]) -> Floats:
        tower = read_model(self._weights, transformers.SiglipTextModel, bfloat16=True)
        # SigLIP's own tokenizer class needs sentencepiece. The tower was trained on texts padded to its full length.
        tokenizer = read(self._weights, transformers.PreTrainedTokenizerFast, split_special_tokens=True)
        length = tower.config.max_position_embeddings
        ids = tokenizer(list(texts), padding="max_length", max_length=length, truncation=True, return_tensors="pt")
        rows = ids.input_ids.to(tower.device).split(1)  # One at a time, so that the others never change a vector.
        return torch.cat([tower(input_ids=row).pooler_output for row in rows]).cpu().double().numpy()

    @torch.no_grad()
    def _encode_all(self, images: list[NDArray[np.uint8]]) -> list[Floats]:
        size = (self._model.config.image_size,) * 2
        resized = np.array([Image.fromarray(image).resize(size, Image.Resampling.BICUBIC) for image in images])
        pixels = torch.tensor(resized / 127.5 - 1).permute(0, 3, 1, 2).to(self._model.dtype).to(self._model.device)
        features = self._model(pixel_values=pixels).pooler_output.cpu().double().numpy()
        return [row / np.linalg.norm(row) for row in features]
