"""A frozen image encoder of the SigLIP family."""

from __future__ import annotations

import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from PIL import Image

from coopera.models.base import Floats
from coopera.models.loading import find_weights


class ImageEncoder:
    def __init__(self, name: str) -> None:
        """`name` is `OWNER/NAME[@REVISION]`, or a folder."""
        weights = find_weights(name)
        self.pinned = f"{weights.name}@{weights.revision}" if weights.revision else name
        """The name that gives these very weights again."""
        self._model = weights.read_model(transformers.SiglipVisionModel)

    def encode(self, image: NDArray[np.uint8]) -> Floats:
        """Return an RGB image's features, as a unit vector."""
        side = self._model.config.image_size
        pixels = np.asarray(Image.fromarray(image).resize((side, side), Image.Resampling.BICUBIC)) / 127.5 - 1
        batch = torch.tensor(pixels).permute(2, 0, 1)[None].to(self._model.dtype).to(self._model.device)
        with torch.inference_mode():
            features = self._model(pixel_values=batch).pooler_output[0].cpu().double().numpy()
        return features / np.linalg.norm(features)
