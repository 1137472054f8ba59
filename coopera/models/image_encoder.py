"""A frozen image encoder of the SigLIP family. Its features are kept on disk, so policies share their perception."""

from __future__ import annotations

import contextlib
import hashlib
import io
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from coopera.files.writing import atomic_write
from coopera.models.base import Floats
from coopera.paths import cache_folder


class ImageEncoder:
    def __init__(self, name: str) -> None:
        """`name` is `OWNER/NAME[@REVISION]`, or a folder."""
        from coopera.models.loading import find_weights

        self._weights = weights = find_weights(name)
        self.pinned = f"{weights.name}@{weights.revision}" if weights.revision else name
        """The name that gives these very weights again."""
        self._folder = cache_folder("features") / weights.fingerprint()

    def encode(self, image: NDArray[np.uint8]) -> Floats:
        """Return an RGB image's features, as a unit vector."""
        file = self._folder / hashlib.sha256(repr(image.shape).encode() + image.tobytes()).hexdigest()[:32]
        with contextlib.suppress(OSError, ValueError, EOFError):
            return np.load(file, allow_pickle=False)
        np.save(saved := io.BytesIO(), features := self._features(image))
        with contextlib.suppress(OSError):
            atomic_write(file, saved.getvalue())
        return features

    @cached_property
    def _model(self) -> Any:
        import transformers

        return self._weights.read_model(transformers.SiglipVisionModel, bfloat16=True)  # heads bear the rounding

    def _features(self, image: NDArray[np.uint8]) -> Floats:
        import torch

        side = self._model.config.image_size
        pixels = np.asarray(Image.fromarray(image).resize((side, side), Image.Resampling.BICUBIC)) / 127.5 - 1
        batch = torch.tensor(pixels).permute(2, 0, 1)[None].to(self._model.dtype).to(self._model.device)
        with torch.inference_mode():
            features = self._model(pixel_values=batch).pooler_output[0].cpu().double().numpy()
        return features / np.linalg.norm(features)
