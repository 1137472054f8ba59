"""A frozen image encoder of the SigLIP family. Its features are kept in the disk cache, which all policies share."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from coopera.cache import cached
from coopera.models.answer_cache import CachedEmbedder
from coopera.models.base import Floats
from coopera.models.usage import Usage
from coopera.models.weights import Weights, find_weights

if TYPE_CHECKING:
    from coopera.models.host import HostedModel


class ImageEncoder:
    def __init__(self, name: str) -> None:
        """`name` is `OWNER/NAME[@REVISION]`, or a folder.

        The weights are loaded when an image is not in the cache. With a whole commit, the Hub is not asked until then.
        """
        whole_commit = re.fullmatch(r"(.+)@([0-9a-f]{40})", name)
        weights = Weights(whole_commit[1], whole_commit[2]) if whole_commit else find_weights(name)
        self._fingerprint = weights.fingerprint()
        self.pinned = f"{weights.name}@{weights.revision}" if weights.revision else name
        """The name with its commit, which always gives the same weights."""

    def encode(self, image: NDArray[np.uint8]) -> Floats:
        """Return an RGB image's features, as a unit vector."""
        key = f"{self._fingerprint} {image.shape} {hashlib.sha256(image.tobytes()).hexdigest()}"
        return np.frombuffer(cached("features", key, lambda: self._model.encode(image).tobytes()), np.float64).copy()

    def embed(self, texts: Sequence[str]) -> Floats:
        """Return a unit vector for each text, in the same space as the images' features."""
        return self._texts.embed(texts)

    @cached_property
    def _texts(self) -> CachedEmbedder:
        return CachedEmbedder(self._model, self._fingerprint)

    @cached_property
    def _model(self) -> HostedModel:
        from coopera.models.host import HostedModel

        return HostedModel("encoder", find_weights(self.pinned), Usage())
