"""Everything that the model is asked about a person with tastes: their items, tasks and intentions.

A question that depends only on the person and the activity always has the same prompt, so its answer is cached.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from coopera.clock import spoken, weekday
from coopera.home.catalogue import catalogue
from coopera.human.planning.checks import fault_in_ending
from coopera.human.profile import Profile
from coopera.human.repertoire import repertoire
from coopera.models.base import LanguageModel
from coopera.models.prompting import ATTEMPTS, Ranker, Template
from coopera.seeds import derive_seed

PROMPT = Template(__file__, "voice")
_ANY_ACTIVITY = ("cooking", "cleaning", "resting", "working", "a hobby", "washing", "exercise", "a meal")
_DISCOUNT = 0.55
_TEMPERATURE = 0.7


class Voice:
    def __init__(self, model: LanguageModel, profile: Profile, edition: int) -> None:
        self._model, self._profile, self._edition, self._known = model, profile, edition, repertoire(edition)
        self._prompt = PROMPT.parts(introduction=profile.introduction())
        self._ranker = Ranker(model, self._prompt[:1], list(map(_things, _ANY_ACTIVITY)), _DISCOUNT)
        self._scores: dict[str, dict[str, float]] = {}
        self._tasks: dict[tuple[str, str], str] = {}

    def prepare(self) -> None:
        """Score how common each item is in general. This is the same for everyone, so it is worked out only once."""
        self._ranker.prepare(list(catalogue(self._edition).items))

    def item_scores(self, activity: str) -> dict[str, float]:
        """Score each item that can be used in an activity, by how likely this person is to list it."""
        if activity not in self._scores:
            self.prepare()
            things = self._known.things(activity)
            scores = self._ranker.scores([_things(activity)], things, self._prompt[1:])[0]
            self._scores[activity] = dict(zip(things, scores.tolist(), strict=True))
        return self._scores[activity]

    def task(self, activity: str, item: str) -> str:
        """Return the text of the task that uses an item in an activity."""
        usual = self._profile.tastes.wanted(activity, ()) if self._profile.tastes else []
        if (activity, item) not in self._tasks:
            items = usual if item in usual else [item]
            beginnings = [self._known.beginning(activity, one) for one in items]
            stems = [f"While {activity}, {self._profile.name} will {words}" for words in beginnings]
            replies = self._model.generate(self._prompt, stems, max_tokens=9, temperature=0.0, seed=0)
            for one, words, reply in zip(items, beginnings, replies, strict=True):
                ending = _tidied(reply.text)
                usable = reply.complete and self._fits_task(activity, one, ending)
                self._tasks[activity, one] = f"{words} {ending}".strip() if usable else words
        return self._tasks[activity, item]

    def intentions(
        self,
        day: int,
        beginnings: dict[int, str],
        memories: Sequence[str],
        fault: Callable[[int, str], str | None],
        seed: int,
    ) -> dict[int, str]:
        """Have the model finish each hour's intention from its beginning, in one batch.

        It tries again for the hours in which `fault` finds a fault. An hour that fails every attempt is left out.
        """
        prompt = (*self._prompt, f"Earlier: {'; '.join(memories)}.\n") if memories else self._prompt
        written: dict[int, str] = {}
        for attempt in range(ATTEMPTS):
            if not (hours := [hour for hour in beginnings if hour not in written]):
                break
            stems = [f"{weekday(day)} {spoken(hour)}: {self._profile.name} will {beginnings[hour]}" for hour in hours]
            replies = self._model.generate(
                prompt, stems, max_tokens=10, temperature=_TEMPERATURE, seed=derive_seed(seed, attempt)
            )
            for hour, reply in zip(hours, replies, strict=True):
                if fault(hour, ending := _tidied(reply.text) if reply.complete else "...") is None:
                    written[hour] = f"{beginnings[hour]} {ending}".strip()
        return written

    def _fits_task(self, activity: str, item: str, ending: str) -> bool:
        """Accept an ending only if it states a purpose, and names no item that some of the activity's hours lack."""
        spec, named_in = self._known.activities[activity], catalogue(self._edition).named_in
        always = {item, *spec.must, *named_in(spec.like[0])[0]}
        if len(spec.main) == 1:
            always.update(spec.main)
        is_purpose = ending.startswith(("to ", "for ")) and set(named_in(ending)[0]) <= always
        return is_purpose and item not in spec.plain and fault_in_ending(ending, spec, self._edition) is None


def _tidied(text: str) -> str:
    return " ".join(text.split()).rstrip(".")


def _things(activity: str) -> str:
    return f"Things for {activity}:"
