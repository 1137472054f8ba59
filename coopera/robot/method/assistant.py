"""What the method shares with its rivals: it sees, infers the intention, proposes, offers or drives, and keeps notes.

Each stage is a method of `Assistant`, so a variant is a subclass that overrides one or two of them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from coopera.models.base import Floats, Tuning
from coopera.models.roles import Models
from coopera.robot.asking import Asker, informed
from coopera.robot.driver import Driver, PlaceMemory
from coopera.robot.method import filters, intentions, places
from coopera.robot.method.fitted import Population, fitted
from coopera.robot.method.memory import Experience, Guess, Inference, Memory, Note, Precedent, Understood, pack
from coopera.robot.method.profile_inference import infer_profile
from coopera.robot.method.proposer import Proposer
from coopera.robot.perception.impression import Chances, Impression, blend, likeliest
from coopera.robot.perception.recognition import same_person
from coopera.robot.perception.sight import Sight
from coopera.robot.policy import UNNAMED, Episode, Feedback, Notes, Observation, Offer, Policy, Question
from coopera.robot.skills import Skill
from coopera.seeds import derive_seed

_REMEMBERED = 260
"""How many of a person's latest hours are read by day. The limit keeps the time for an hour from growing."""
_CANDIDATES = 30  # the person gives a verdict on so many
_INTENTIONS, _LEAST_INTENTION = 4, 0.04
_SECOND_OPINION = 0.4
"""The weight of the vision model's answers when they are mixed with what was fitted to the train people."""
_SAME_VIEW, _SAME_VIEW_WEIGHT = 0.995, 0.9
"""From this cosine on, two hours show the very same view. The activity of the first then gets this weight."""


@dataclass(frozen=True)
class Evidence:
    """The evidence that the robot has in one hour."""

    observation: Observation
    seen: Impression
    notes: list[Note]
    theirs: Floats
    """Each note's chance of being about the person who is seen now."""


class Assistant(Policy):
    drives = True
    """Whether it chooses Fetch's skills when needs fall due. Otherwise the built-in searcher brings its offers."""
    infers_traits = recognises = asks = hears = True

    def __init__(self, models: Models, tuning: Tuning, *, second_opinion: bool = False) -> None:
        """With `second_opinion`, the vision model also looks at the frames and proposes an intention and items."""
        self._models, self._tuning, self._second_opinion = models, tuning, second_opinion
        self._fitted, self._memory, self._notes = fitted(), Memory(), Notes()
        self._known: Population = self._fitted.untimed
        self._today: dict[int, Inference] = {}
        self._features: dict[int, Floats] = {}
        """What the robot thought and saw in each hour whose feedback has not come yet."""
        self._driver: Driver | None = None

    def start(self, episode: Episode) -> None:
        self._episode = episode

    def act(self, observation: Observation) -> list[Offer] | Question | Skill:
        question = None
        if self._notice(observation):
            self._chances = self._think(observation)
            question = self._ask(observation, {offer.item: chance for offer, chance in self._chances.items()})
            if self._driver and not question:
                self._driver.least_chance = self._least_chance()
                self._driver.expect(self._chances, self._usual_places(observation))
        skill = self._driver.next_skill(observation) if self._driver and not question else None
        listed, brought = self._list(), self._driver.brought if self._driver else ()
        chances = [round(self._chances.get(replace(offer, accept=True), 0), 4) for offer in listed]
        tasks = tuple(
            Guess(text=filters.phrase(offer), probability=chance, kept=offer.accept)
            for offer, chance in zip(listed, chances, strict=True)
        )
        thought = self._amend(observation.hour, tasks=tasks, brought=tuple(brought), fetched=observation.fetched)
        self._notes = Notes(likeliest(thought.kept_intentions()), thought.model_dump())
        return question or skill or [offer for offer in listed if offer.item not in brought]

    def learn(self, feedback: Feedback) -> None:
        """Store each hour when its feedback arrives, and tune at the end of a day."""
        day, human_id = feedback.day, feedback.human_id
        self._end_hour()
        for hour in feedback.hours:
            thought, features = self._today.pop(hour.hour), pack(self._features.pop(hour.hour))
            items, notes = [task.item for task in hour.tasks], self._notes_on(human_id)
            name = intentions.activity_of(self._known, notes, hour.intention, items, thought.sight.furniture)
            self._memory.experiences.append(
                Experience(day=day, human_id=human_id, thought=thought, truth=hour, features=features, activity=name)
            )
        Asker(self._memory.questions).learn(feedback)
        self._notes = Notes()
        if feedback.end_of_day:
            self._end_day(day, human_id)
            self._notes = self._night(day, human_id)

    def explain(self) -> Notes:
        return self._notes

    def save(self, folder: Path) -> None:
        self._memory.save(folder)

    def load(self, folder: Path) -> None:
        self._memory = Memory.to_go_on_from(folder)

    def replay(self, observation: Observation, notes: Notes) -> None:
        if self._notice(observation):
            self._features[observation.hour] = self._see(observation).features
        thought = self._today[observation.hour] = Inference.model_validate(notes.details)
        if self._driver:
            self._driver.brought = list(thought.brought)

    # Each hour

    def _notice(self, observation: Observation) -> bool:
        """Take in an observation. Return whether it may change what is needed, as a new hour or a remark does."""
        self._known = self._fitted.timed if observation.person_at else self._fitted.untimed
        if not (self.drives and observation.person_at):
            return True
        if self._driver is None or self._driver.when != (observation.day, observation.hour):
            self._end_hour()
            first, home = self._see(observation).percept(), " ".join(observation.home.places)
            homes = self._memory.sightings.setdefault(observation.human_id, {})
            # In type 1 the things that lie about are new in each hour, so there is nothing to remember.
            memory = PlaceMemory() if first.target else homes.setdefault(home, PlaceMemory())
            self._driver = Driver(observation, Offer(first.held), memory)
        return self._driver.notice(observation)

    def _end_hour(self) -> None:
        if self._driver:
            self._driver.end_hour()
        self._driver = None

    def _think(self, observation: Observation) -> dict[Offer, float]:
        """Go through the stages, and return the candidates with their chances, from the likeliest."""
        now, hour, past = self._evidence(observation), observation.hour, self._memory.of(observation.human_id)
        self._features[hour] = now.seen.features
        self._today[hour] = Inference(
            hour=hour,
            own_day=len({observation.day, *(experience.day for experience in past)}),
            sight=now.seen.percept(),
            surfaces=observation.home.surfaces if now.seen.target else (),
            heard=self._remarks(observation) if self.hears else (),
        )
        thought = self._amend(hour, understood=self._listen(now, self._today[hour]))
        thought = self._amend(hour, intentions=self._infer(now, thought))
        thought = self._amend(hour, precedents=self._precedents(now, thought))
        thought = self._amend(hour, intentions=self._reconsider(now, thought))
        chances = informed(self._filter(now, thought), observation)
        best = sorted(chances, key=lambda item: -chances[item])[:_CANDIDATES]
        placed = self._placed(now, {item: chances[item] for item in best})
        return dict(sorted(placed.items(), key=lambda pair: -pair[1]))

    def _amend(self, hour: int, **changes: Any) -> Inference:
        self._today[hour] = self._today[hour].model_copy(update=changes)
        return self._today[hour]

    @cached_property
    def _sight(self) -> Sight:
        return Sight(self._models)

    @cached_property
    def _proposer(self) -> Proposer:
        return Proposer(self._models, self._episode.max_offers)

    def _see(self, observation: Observation) -> Impression:
        return self._sight.see(observation)

    def _notes_on(self, human_id: str) -> list[Note]:
        return [experience.note for experience in self._memory.of(human_id)[-_REMEMBERED:]]

    def _evidence(self, observation: Observation) -> Evidence:
        seen, notes = self._see(observation), self._notes_on(observation.human_id)
        if self._second_opinion and len(observation.frames):
            seen = seen.blended_with(self._proposer.look(observation), _SECOND_OPINION)
        seen = seen.corrected_by((note.features, note.held) for note in notes)
        theirs = self._theirs(observation.human_id, notes, seen.features)
        return Evidence(observation, seen.with_hint(observation), notes, theirs)

    def _theirs(self, human_id: str, notes: Sequence[Note], features: Floats) -> Floats:
        if self.recognises and human_id == UNNAMED:
            return same_person([note.features for note in notes], features)
        return np.ones(len(notes))

    def _remarks(self, observation: Observation) -> tuple[str, ...]:
        """Leave out the answers to questions. They name an item that was asked about, and were not heard before."""
        known = self._today[observation.hour].heard if observation.hour in self._today else ()
        answers = {text for text in observation.heard for item in observation.answers if item in text}
        return tuple(text for text in observation.heard if text in known or text not in answers)

    def _listen(self, now: Evidence, thought: Inference) -> Understood:
        """Say which remarks hold in this hour, and what they call for or rule out."""
        return Understood()

    def _infer(self, now: Evidence, thought: Inference) -> tuple[Guess, ...]:
        """Keep the likeliest few intentions, so that the later stages share the doubt."""
        when, heard = (thought.own_day, thought.hour), thought.heard if self.hears else None
        cued = intentions.cues(self._known, now.notes, now.theirs, now.seen, when, heard)
        chances = intentions.infer(self._fitted.intention_weights, *cued)
        if len(now.seen.features) and not now.seen.target:
            chances = intentions.with_look(chances, self._sight.activities(now.seen.features, self._known.activities))
        if then := _same_view(now.notes, now.seen):
            chances = blend(chances, {then.activity: 1}, _SAME_VIEW_WEIGHT)
        best = sorted(chances, key=lambda name: -chances[name])[:_INTENTIONS]
        least = min(_LEAST_INTENTION, chances[best[0]])
        return tuple(
            Guess(text=name, probability=round(chances[name], 4), kept=chances[name] >= least) for name in best
        )

    def _precedents(self, now: Evidence, thought: Inference) -> tuple[Precedent, ...]:
        """Find the latest hour of each kept intention. The vision model is shown them, without their needs."""
        latest, kept = {note.activity: note for note in now.notes}, thought.kept_intentions()
        return tuple(latest[name].precedent(kept[name]) for name in reversed(kept) if name in latest)

    def _reconsider(self, now: Evidence, thought: Inference) -> tuple[Guess, ...]:
        """Add the intention that the second opinion writes, if there is one."""
        written = self._write_intention(now, thought) if self._second_opinion else None
        if not written or written in thought.kept_intentions():
            return thought.intentions
        others = ({"probability": round(one.probability * (1 - _SECOND_OPINION), 4)} for one in thought.intentions)
        rest = (one.model_copy(update=less) for one, less in zip(thought.intentions, others, strict=True))
        return (*rest, Guess(text=written, probability=_SECOND_OPINION, kept=True))

    def _write_intention(self, now: Evidence, thought: Inference) -> str | None:
        observation = now.observation
        seed = derive_seed(self._episode.seed, observation.day, observation.hour)
        return self._proposer.intention(thought, self._memory.describe(observation.human_id), seed)

    def _suggest(self, now: Evidence, thought: Inference) -> list[str]:
        """Return the items that the vision model proposes, if it is asked."""
        return self._proposer.items(thought, now.observation.home) if self._second_opinion else []

    def _propose(self, now: Evidence, thought: Inference) -> dict[str, Chances]:
        """For each kept intention, give the chance that the train people would need each of the home's items."""
        suggested, proposed = self._suggest(now, thought), {}
        items = [item for item in now.observation.home.item_classes if now.seen.held.get(item, 0) < 1]
        for intention in thought.kept_intentions():
            usual = self._known.needs(self._episode.type).mixed(self._like(intention, now.seen))
            if suggested:
                usual = blend(usual, dict.fromkeys(suggested, min(self._needs / len(suggested), 1)), _SECOND_OPINION)
            proposed[intention] = {item: usual.get(item, 0) for item in items}
        return proposed

    def _like(self, intention: str, seen: Impression) -> Chances:
        return intentions.known_like(self._known, intention, seen)

    def _filter(self, now: Evidence, thought: Inference) -> Chances:
        """Return each candidate's chance of being needed, as the mean over the intentions."""
        proposed, chances = self._propose(now, thought), defaultdict[str, float](float)
        for intention, share in thought.kept_intentions().items():
            for item, chance in self._classify(now, thought, intention, proposed[intention]).items():
                chances[item] += share * chance * (1 - now.seen.held.get(item, 0))
        return chances

    def _classify(self, now: Evidence, thought: Inference, intention: str, usual: Chances) -> Chances:
        """Turn the train people's chances for one intention into this person's."""
        return usual

    def _before(self, now: Evidence, thought: Inference) -> Chances:
        """Say what the person did in the hour before. With hourly feedback, the robot has been told."""
        if earlier := self._today.get(thought.hour - 1):
            return earlier.kept_intentions()
        return activity_before(now.notes[-1:], thought)

    def _placed(self, now: Evidence, chances: Chances) -> dict[Offer, float]:
        """In type 1, give each item the surface on which this person is likeliest to keep it."""
        if not now.seen.target:
            return {Offer(item): chance for item, chance in chances.items()}
        hinted = [(one.surfaces, {one.sight.held: one.sight.target}) for one in self._today.values()]
        told = [*((note.surfaces, note.places) for note in now.notes), *hinted]
        targets = places.targets(self._fitted.layouts, told, now.observation.home, chances)
        return {Offer(item, surface): chances[item] * sure for item, (surface, sure) in targets.items()}

    def _usual_places(self, observation: Observation) -> dict[str, Chances]:
        items = [offer.item for offer in self._chances]
        if observation.hint:
            return dict.fromkeys(items, places.nearby(observation))
        return places.usual_places(self._fitted.layouts, observation.home, items)

    def _ask(self, observation: Observation, chances: Chances) -> Question | None:
        return Asker(self._memory.questions).question(observation, chances) if self.asks else None

    def _list(self) -> list[Offer]:
        """List the candidates, with the accepted ones first. The person gives a verdict on the others too."""
        if self._driver:
            brought = [next((o for o in self._chances if o.item == item), Offer(item)) for item in self._driver.brought]
            accepted = [*brought, *self._driver.sought]
        else:
            least = self._least_chance()
            accepted = [offer for offer, chance in self._chances.items() if chance >= least][: self._episode.max_offers]
        return [*accepted, *(replace(o, accept=False) for o in self._chances if o not in accepted)][:_CANDIDATES]

    def _least_chance(self) -> float:
        """An offer raises the day's F1 if its chance is over half of it. The hours so far say what that will be."""
        hours = [
            sorted(task.probability for task in thought.tasks) for thought in self._today.values() if thought.tasks
        ]
        chances = [*hours, sorted(self._chances.values())]
        return float(np.mean([sum(some[-self._needs :]) for some in chances])) / self._needs / 2

    @property
    def _needs(self) -> int:
        return self._episode.max_offers - 1

    # Each night

    def _end_day(self, day: int, human_id: str) -> None:
        """Put the notes in order. A policy without nights does this too."""

    def _night(self, day: int, human_id: str) -> Notes:
        """Infer the profile of each human who was seen today, and tune their adapter. Return notes on `human_id`."""
        notes = {}
        for human in self._memory.humans():
            past = self._memory.of(human)
            profile = self._infer_profile(human) if self.infers_traits and past[-1].day == day else Notes()
            studied = self._to_study(past, day, seed := derive_seed(self._episode.seed, day))
            tuned = self._tune(human, studied, seed) if studied else Notes()
            summary = f"{profile.summary} {tuned.summary}".strip()
            notes[human] = Notes(summary, profile.details | {"hours_studied": len(studied)} | tuned.details)
        return notes[human_id]

    def _infer_profile(self, human_id: str) -> Notes:
        usual, past = self._known.needs(self._episode.type), self._memory.of(human_id)[-_REMEMBERED:]
        profile = self._memory.portraits[human_id] = infer_profile(self._fitted.traits, usual, past)
        return Notes(profile.in_words(), profile.model_dump())

    def _to_study(self, past: list[Experience], day: int, seed: int) -> list[Experience]:
        """Choose the hours to tune on: today's and some earlier ones, or all with `from_base`."""
        today, earlier = [e for e in past if e.day == day], [e for e in past if e.day < day]
        if self._tuning.modules == "attention":  # It goes on from last night's adapter, so any earlier hours will do.
            earlier = [earlier[index] for index in np.random.default_rng(seed).permutation(len(earlier))]
        replayed = earlier if self._tuning.from_base else earlier[::-1][: self._tuning.replay]
        return replayed[::-1] + today if today else []

    def _tune(self, human_id: str, studied: Sequence[Experience], seed: int) -> Notes:
        return Notes()


def activity_before(notes: Sequence[Note], thought: Inference) -> Chances:
    """Name the activity of the hour before, if feedback has told of it."""
    return {note.activity: 1.0 for note in notes if (note.day, note.hour + 1) == (thought.own_day, thought.hour)}


def _same_view(notes: Sequence[Note], seen: Impression) -> Note | None:
    """Return the latest hour that had the very same view. Its feedback has told the robot what that view shows."""
    return next((note for note in reversed(notes) if note.features @ seen.features >= _SAME_VIEW), None)
