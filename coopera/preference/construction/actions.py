"""Has a model propose a scenario's actions. Each is cut to one step, simplified and checked by word rules."""

from __future__ import annotations

import re
from collections import Counter

from coopera.home.catalogue import catalogue
from coopera.models.prompting import ATTEMPTS, Template
from coopera.models.roles import Models
from coopera.preference.construction.situations import Situation
from coopera.seeds import derive_seed

MANNERS = {
    "Asking": "ask",
    "Quietly": "quietly",
    "Reminding": "remind them",
    "Standing by": "wait",
    "Leaving": "leave them",
}
"""The words with which an action of each manner begins."""
_PROMPT = Template(__file__, "actions")
_NEXT_STEP_OR_REASON = re.compile(r"[,;:.(]| (?:and|then|but|or|so|because|as|in case|in order)\b")
_PLAINER = {"please": "", "just": "", "him": "them", "his": "their", "your": "their", "you": "they"}
_MOST_WORDS, _SAME_ACTION = 10, 0.9
_UNSEEN = re.compile(r"(?:quietly|wait to) (?:think|hope|wish|know|notice|wonder|remember|decide|feel|imagine)\b")
_SKILL = re.compile(r"quietly (?:bring|fetch|get|put|place|set|lay|move|carry|hand|give|pass|leave|slide|offer)\b")
_IMPROPER = re.compile(r"\b(?:grab|snatch|steal|throw|hide|lock|wake|hurry|touch|push|shout|scold|must|away from)\b")


class ActionWriter:
    def __init__(self, models: Models, seed: int) -> None:
        self._model, self._embedder, self._seed = models.cached("human"), models.embedder, seed
        self.refused: Counter[str] = Counter()
        """How many proposals failed each check."""

    def write(self, situation: Situation) -> list[str] | None:
        """Return an action of each manner, or None if a manner is still missing after every attempt."""
        found: dict[str, str] = {}
        prompt = (*_PROMPT.parts(), f"\n{situation.description}\n")
        for attempt in range(ATTEMPTS):
            missing = [manner for manner in MANNERS if manner not in found]
            stems = [f"{manner}: {MANNERS[manner]}" for manner in missing]
            seed = derive_seed(self._seed, situation.id, attempt)
            replies = self._model.generate(prompt, stems, max_tokens=12, temperature=0.6 + 0.15 * attempt, seed=seed)
            for manner, reply in zip(missing, replies, strict=True):
                action = first_step(f"{MANNERS[manner]} {reply.text}")
                was_cut_off = not reply.complete and not _NEXT_STEP_OR_REASON.search(reply.text)
                cause = "not simple" if was_cut_off else fault(action, situation) or self._duplicate(action, found)
                if cause:
                    self.refused[cause] += 1
                else:
                    found[manner] = action
            if len(found) == len(MANNERS):
                return [found[manner] for manner in MANNERS]
        return None

    def _duplicate(self, action: str, found: dict[str, str]) -> str | None:
        vectors = self._embedder.embed([action, *found.values()])
        return "a duplicate" if (vectors[1:] @ vectors[0] >= _SAME_ACTION).any() else None


def first_step(text: str) -> str:
    """Cut off any second step or reason, and make the words plainer."""
    words = _NEXT_STEP_OR_REASON.split(text.lower())[0].split()
    return " ".join(filter(None, (_PLAINER.get(word, word) for word in words)))


def fault(action: str, situation: Situation) -> str | None:
    """Name the check that an action fails, or return None.

    The checks are word rules, because a small model answers such questions no better than chance.
    """
    items, furniture = catalogue(situation.home.edition).named_in(action)
    if not re.fullmatch(r"[a-z' -]+", action) or action in MANNERS.values() or len(action.split()) > _MOST_WORDS:
        return "not simple"
    if _UNSEEN.match(action):
        return "not observable"
    present = set(items) <= set(situation.home.item_classes) and set(furniture) <= set(situation.home.furniture_classes)
    if not present or (action.startswith("quietly") and not (_SKILL.match(action) and items)):
        return "not executable"
    if _IMPROPER.search(action) or (action.startswith("quietly") and items[0] == situation.held):
        return "not socially reasonable"
    return None
