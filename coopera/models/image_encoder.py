"""A frozen image encoder of the SigLIP family. Its features are kept in the disk cache, which all policies share."""

from __future__ import annotations

import hashlib
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from coopera.cache import cached
from coopera.models.base import Floats


class ImageEncoder:
    def __init__(self, name: str) -> None:
        """`name` is `OWNER/NAME[@REVISION]`, or a folder. The weights are loaded when an image is not in the cache."""
        from coopera.models.loading import find_weights

        self._weights = weights = find_weights(name)
        self._fingerprint = weights.fingerprint()
        self.pinned = f"{weights.name}@{weights.revision}" if weights.revision else name
        """The name with its commit, which always gives the same weights."""

    def encode(self, image: NDArray[np.uint8]) -> Floats:
        """Return an RGB image's features, as a unit vector."""
        key = f"{self._fingerprint} {image.shape} {hashlib.sha256(image.tobytes()).hexdigest()}"
        return np.frombuffer(cached("features", key, lambda: self._features(image).tobytes()), np.float64).copy()

    @cached_property
    def _model(self) -> Any:
        import transformers

        # bfloat16 is quicker on a CPU, and its rounding is too small to matter to the classifiers that read features.
        return self._weights.read_model(transformers.SiglipVisionModel, bfloat16=True)

    def _features(self, image: NDArray[np.uint8]) -> Floats:
        import torch

        from coopera.models.device import explaining_full_gpu

        side = self._model.config.image_size
        pixels = np.asarray(Image.fromarray(image).resize((side, side), Image.Resampling.BICUBIC)) / 127.5 - 1
        with torch.inference_mode(), explaining_full_gpu():
            batch = torch.tensor(pixels).permute(2, 0, 1)[None].to(self._model.dtype).to(self._model.device)
            features = self._model(pixel_values=batch).pooler_output[0].cpu().double().numpy()
        return features / np.linalg.norm(features)
