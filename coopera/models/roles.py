"""Which model plays which role. A model is loaded, or its server is probed, when it is first needed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from coopera.cache import cached
from coopera.models.answer_cache import CachedEmbedder, CachedModel
from coopera.models.base import Classifier, Embedder, LanguageModel
from coopera.models.chat import ChatModel
from coopera.models.served.server import Abilities, Server, remember
from coopera.models.specs import ROLES, check_spec, is_served
from coopera.models.usage import Usage, charging, metered
from coopera.models.weights import Weights, find_weights
from coopera.seeds import digest

if TYPE_CHECKING:
    from coopera.models.image_encoder import ImageEncoder


class Models:
    """The models of one run. It shares a local model's weights with other runs, but not its adapters."""

    def __init__(
        self,
        specs: Mapping[str, str],
        announce: Callable[[str], None] = lambda message: None,
        *,
        servers: Mapping[str, Server] | None = None,
        bfloat16: bool = False,
    ) -> None:
        """`bfloat16` trades exactly repeatable scores for speed."""
        for role, spec in specs.items():
            check_spec(role, spec)
        self.specs = dict(specs)
        self.revisions: dict[str, str | None] = {}
        """The commit of each model located so far, or the fingerprint of a served one, by role."""
        self.abilities: dict[str, Abilities] = {}
        """What each server that has been probed can do, by role."""
        self.usage = {role: Usage() for role in ROLES}
        self.unusable: Counter[str] = Counter()
        """Replies thrown away since the last `take_unusable`, by role."""
        self._announce, self._servers, self.bfloat16 = announce, servers or {}, bfloat16
        self._pins: dict[str, str | None] = {}
        self._weights: dict[str, Weights] = {}

    def pin(self, revisions: Mapping[str, str | None], abilities: Mapping[str, Abilities]) -> None:
        """Make a resumed run use the weights that it began with, and ask its servers in the same way as before."""
        self._pins = {self.specs[role]: revision for role, revision in revisions.items() if role in self.specs}
        self.abilities = dict(abilities)

    def take_unusable(self) -> dict[str, int]:
        counts, self.unusable = dict(+self.unusable), Counter()
        return counts

    def take_usage(self) -> dict[str, Usage]:
        """Return the usage since the last time, of the roles that had any."""
        taken = {role: usage.model_copy() for role, usage in self.usage.items() if usage != Usage()}
        for role, usage in taken.items():
            self.usage[role].add(**{name: -amount for name, amount in usage})
        return taken

    def locate(self, role: str) -> Weights:
        """Find which commit of a role's model to take, without loading it."""
        spec = self.specs[role]
        if spec not in self._weights:
            self._announce(f"Loading {spec} (the first use downloads it)")
            self._weights[spec] = find_weights(spec.partition("/")[2], self._pins.get(spec))
        self.revisions[role] = self._weights[spec].revision
        return self._weights[spec]

    def identity(self, role: str) -> str:
        """Return a name for a role's model that changes with the weights in its folder or behind its server.

        A repository is known by its name alone, so that its cached days can be found without the network.
        """
        spec = self.specs[role]
        if is_served(spec):
            if role not in self.revisions:
                stated = self._servers.get(role, Server()).revision
                if not stated:
                    model = getattr(self, role)
                    with charging(self.usage[role]):
                        stated = model.fingerprint()
                self.revisions[role] = stated
            return f"{spec}@{self.revisions[role]}"
        if Path(name := spec.partition("/")[2]).is_dir():
            weights = find_weights(name)
            return f"{spec}@{digest(weights.folder, list(weights.changed))}"
        return spec

    def cached(self, role: str) -> LanguageModel:
        """Return a role's untuned model behind a cache on disk, which all runs share."""
        model: LanguageModel = getattr(self, role)
        if (weights := self._weights.get(self.specs[role])) is None:
            return model  # a server may have other weights or adapters under the same name tomorrow
        return CachedModel(model, digest(weights.fingerprint(), self.bfloat16))

    @cached_property
    def human(self) -> LanguageModel:
        return self._language_model("human")

    @cached_property
    def judge(self) -> LanguageModel:
        return self._language_model("judge")

    @cached_property
    def vision(self) -> LanguageModel:
        return self._language_model("vision")

    @cached_property
    def agent(self) -> ChatModel:
        return self._language_model("agent")

    @cached_property
    def classifier(self) -> Classifier:
        return self._local("classifier")

    @cached_property
    def listener(self) -> LanguageModel:
        """It scores only the first token of each option, so that all of a home's items cost no more than one."""
        return self._local("listener")

    @cached_property
    def embedder(self) -> Embedder:
        return CachedEmbedder(self._local("embedder"), self.locate("embedder").fingerprint())

    def image_encoder(self, name: str) -> ImageEncoder:
        """Return the encoder that a policy's weights were fitted to. It has no role, since no other can replace it."""
        from coopera.models.image_encoder import ImageEncoder

        return ImageEncoder(name)

    def _language_model(self, role: str) -> Any:
        return metered(self._served(role), self.usage[role]) if is_served(self.specs[role]) else self._local(role)

    def _local(self, role: str) -> Any:
        """A model that has never loaded here is loaded at once, so that it fails before the run writes anything.

        Any other is loaded at its first call, which never comes if the cache has all the answers.
        """
        from coopera.models.host import HostedModel

        weights = self.locate(role)
        model = HostedModel(role, weights, self.usage[role], bfloat16=self.bfloat16)

        def prove() -> bytes:
            model.prepare()
            return b"loads"

        cached("models", digest(role, weights.fingerprint()), prove)
        return model

    def _served(self, role: str) -> LanguageModel:
        from coopera.models.served.model import connect

        spec, server = self.specs[role], self._servers.get(role, Server()).completed(role)
        self._announce(f"Loading {spec} from {server.url}")
        known = self.abilities.get(role)
        with charging(self.usage[role]):
            model = connect(role, spec.partition("/")[2], server, known)
        if known is None:
            self.abilities[role] = model.abilities
            remember(role, spec, server, model.abilities)
        return model
