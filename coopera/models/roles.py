"""Which model plays which role. Each is loaded once, when it is first needed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from coopera.errors import InputError, unknown
from coopera.models.base import Classifier, Embedder, LanguageModel
from coopera.models.remembering import RememberingModel
from coopera.paths import cache_folder
from coopera.seeds import digest

if TYPE_CHECKING:
    from coopera.models.loading import Weights

ROLES = ("human", "judge", "vision", "classifier", "embedder")


def check_spec(role: str, spec: str) -> None:
    if role not in ROLES:
        raise unknown("model role", role, ROLES)
    provider, _, name = spec.partition("/")
    if provider != "hf" or not name:
        raise InputError(f"The {role} model {spec!r} must be written hf/OWNER/NAME, or hf/FOLDER for a local copy.")


class Models:
    """The models of one run. Asking for none of them imports no torch."""

    def __init__(
        self, specs: Mapping[str, str], announce: Callable[[str], None] = lambda message: None, *, rough: bool = False
    ) -> None:
        """`rough` trades exactly repeatable scores for speed."""
        for role, spec in specs.items():
            check_spec(role, spec)
        self.specs = dict(specs)
        self.revisions: dict[str, str | None] = {}
        """The commit of each model located so far, by role."""
        self.unusable: Counter[str] = Counter()
        """Replies thrown away since the last `take_unusable`, by role."""
        self._announce, self.rough = announce, rough
        self._pins: dict[str, str | None] = {}
        self._weights: dict[str, Weights] = {}

    def pin(self, revisions: Mapping[str, str | None]) -> None:
        """Use these commits, so that a resumed run goes on with the weights that it began with."""
        self._pins = {self.specs[role]: revision for role, revision in revisions.items() if role in self.specs}

    def take_unusable(self) -> dict[str, int]:
        counts, self.unusable = dict(+self.unusable), Counter()
        return counts

    def locate(self, role: str) -> Weights:
        """Download a role's model if need be, without loading it."""
        spec = self.specs[role]
        if spec not in self._weights:
            self._announce(f"Loading {spec} (the first use downloads it)")
            from coopera.models.loading import find_weights

            self._weights[spec] = find_weights(spec.partition("/")[2], self._pins.get(spec))
        self.revisions[role] = self._weights[spec].revision
        return self._weights[spec]

    def remembering(self, role: str) -> LanguageModel:
        """Return a role's untuned model behind a cache on disk, which all runs share."""
        model: LanguageModel = getattr(self, role)
        if (weights := self._weights.get(self.specs[role])) is None:
            return model  # nothing tells whether it is still the same model
        return RememberingModel(model, cache_folder("answers") / digest(weights.fingerprint(), self.rough))

    @cached_property
    def human(self) -> LanguageModel:
        return self._language_model("human")

    @cached_property
    def judge(self) -> LanguageModel:
        self.locate("judge")
        return self.human if self.specs["judge"] == self.specs["human"] else self._language_model("judge")

    @cached_property
    def vision(self) -> LanguageModel:
        return self._language_model("vision")

    @cached_property
    def classifier(self) -> Classifier:
        from coopera.models.lora import LoraClassifier

        return LoraClassifier(self.locate("classifier"))

    @cached_property
    def embedder(self) -> Embedder:
        from coopera.models.local import LocalEmbedder

        return LocalEmbedder(self.locate("embedder"))

    def _language_model(self, role: str) -> LanguageModel:
        from coopera.models.local import LocalModel

        return LocalModel(self.locate(role), vision=role == "vision", rough=self.rough)
