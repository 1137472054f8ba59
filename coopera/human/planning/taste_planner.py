"""Plans one hour of a person who has tastes: the activity, its items, the intention and the tasks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from coopera.clock import FIRST_HOUR, is_weekend, part_of_day
from coopera.home.catalogue import catalogue
from coopera.home.model import Home, Layout, Piece
from coopera.home.tasks import TASKS_AN_HOUR, Collaboration, Task
from coopera.human.activity_matching import SKIP, ActivityMatcher
from coopera.human.planning.checks import fault_in_ending, is_timely
from coopera.human.planning.needs import ItemChooser
from coopera.human.planning.planner import PlanningModels
from coopera.human.planning.tidying import tidying_tasks
from coopera.human.plans import Help, HourPlan
from coopera.human.population.schedule import Scheduler
from coopera.human.profile import Human, human_ids, load_human
from coopera.human.repertoire import repertoire
from coopera.human.stock import stock_task
from coopera.human.tastes import situation
from coopera.seeds import derive_seed

_TIDYING = ", then put things away"
_NOTHING_TO_DO = "This home lacks the furniture or the items for anything more that suits the hour."


def playable_activities(home: Home) -> list[str]:
    """List the activities for which a home has the furniture, and enough items to fill an hour."""
    known, chooser = repertoire(home.edition), ItemChooser(None, home)
    equal_scores = dict.fromkeys(home.item_classes, 0.0)
    possible = (name for name in known.activities if known.is_possible(name, home))
    return [name for name in possible if len(chooser.choose(name, (), equal_scores, 0, Counter())) == TASKS_AN_HOUR[2]]


@dataclass
class _Draft:
    activity: str
    situation: tuple[str, ...]
    items: list[str]
    repairs: Counter[str] = field(default_factory=Counter)
    intention: str = ""


class TastePlanner:
    """Drafts a whole morning, afternoon or evening in one pass of the model, which is told the day's earlier hours."""

    def __init__(
        self, human: Human, home: Home, collaboration: Collaboration, seed: int, planning: PlanningModels
    ) -> None:
        self._human, self._home, self._type, self._planning = human, home, collaboration, planning
        self._seed, self._known = derive_seed(human.id, seed), repertoire(home.edition)
        self._chooser, self._scheduler = ItemChooser(human.profile.tastes, home), Scheduler(human.profile, home)
        self._drafts: dict[tuple[int, int], _Draft] = {}
        matches = human.diary.matches if human.diary else {}
        self._matcher = ActivityMatcher(lambda: planning.models.embedder, home.edition, matches)

    def plan(self, day: int, today: Sequence[HourPlan], layout: Layout, helped: Help | None = None) -> HourPlan:
        """Plan the hour that follows the hours in `today`. For a reactive human, `helped` is the robot's last help."""
        hour = FIRST_HOUR + len(today)
        if (words := self._written(day).get(hour)) and (reason := self._why_skipped(words)):
            return HourPlan(hour=hour, intention=words, skip_reason=reason)
        if helped or (day, hour) not in self._drafts:
            self._drafts = {(day, h): draft for h, draft in self._draft(day, hour, today, helped).items()}
        if (draft := self._drafts.get((day, hour))) is None:
            return HourPlan(hour=hour, skip_reason="" if self._human.diary else _NOTHING_TO_DO)
        place, left_out = self._place(draft.activity), Layout()
        if self._type == 1:
            tasks, left_out = tidying_tasks(self._home, layout, draft.items, place)
        else:
            tasks = [self._task(draft.activity, item, place, first=item == draft.items[0]) for item in draft.items]
        if len(tasks) < TASKS_AN_HOUR[self._type]:
            reason = f"This home has too few of the items for {draft.activity}."
            return HourPlan(hour=hour, intention=draft.intention, repairs={"too few items": 1}, skip_reason=reason)
        return HourPlan(
            hour=hour,
            intention=draft.intention + _TIDYING if self._type == 1 else draft.intention,
            tasks=tuple(tasks),
            repairs=dict(+draft.repairs),
            activity=draft.activity,
            situation=draft.situation,
            left_out=left_out,
        )

    def _draft(self, day: int, now: int, today: Sequence[HourPlan], helped: Help | None) -> dict[int, _Draft]:
        schedule, voice = self._schedule(day), self._planning.voice(self._human.profile, self._home.edition)
        diary = self._human.diary.days[day - 1] if self._human.diary else {}
        drafts = {}
        for hour in (h for h in schedule if (h == now if helped else part_of_day(h) == part_of_day(now))):
            before = self._known.activities[schedule[hour - 1]].kind if hour - 1 in schedule else None
            draft = drafts[hour] = _Draft(
                schedule[hour], situation(day, hour, before), [], intention=diary.get(hour, "")
            )
            draft.items = self._chooser.choose(
                draft.activity,
                draft.situation,
                voice.item_scores(draft.activity),
                derive_seed(self._seed, day, hour),
                draft.repairs,
                named=catalogue(self._home.edition).named_in(draft.intention)[0],
                welcome=helped.welcome if helped else (),
            )
        if drafts and not diary:
            self._write_intentions(day, drafts, [plan for plan in today if plan.hour < min(drafts)], helped)
        return drafts

    def _write_intentions(
        self, day: int, drafts: Mapping[int, _Draft], earlier: Sequence[HourPlan], helped: Help | None
    ) -> None:
        profile, edition, seed = self._human.profile, self._home.edition, derive_seed(self._seed, day, min(drafts))
        their, beginnings = "her" if profile.appearance.figure == "feminine" else "his", {}
        for hour, draft in drafts.items():
            choices = self._known.activities[draft.activity].begins
            words = choices[derive_seed(self._seed, day, hour, "beginning") % len(choices)]
            beginnings[hour] = words.format(their=their, main=draft.items[0])
        earlier = [plan.model_copy(update={"intention": plan.intention.removesuffix(_TIDYING)}) for plan in earlier]
        ahead = ", ".join(draft.activity for draft in drafts.values())
        memories = self._planning.retriever.recall_intentions(ahead, min(drafts), earlier)
        said = {plan.intention for plan in earlier}

        def fault(hour: int, ending: str) -> str | None:
            draft, text = drafts[hour], f"{beginnings[hour]} {ending}".strip()
            cause = fault_in_ending(ending, self._known.activities[draft.activity], edition, beginnings[hour])
            others = {*self._known.things(draft.activity), *self._known.likings["drink"].options()}
            if cause is None and set(catalogue(edition).named_in(ending)[0]) & (others - set(draft.items)):
                cause = "another item"
            if cause is None and not is_timely(text, hour):
                cause = "wrong time"
            if cause is None and ending and text in said:
                cause = "repeat"
            if cause:
                draft.repairs[cause] += 1
            else:
                said.add(text)
            return cause

        memories += [helped.in_words()] if helped else []
        written = self._planning.voice(profile, edition).intentions(day, beginnings, memories, fault, seed)
        for hour, draft in drafts.items():
            draft.intention = written.get(hour) or self._known.activities[draft.activity].like[0]
            if hour not in written:
                draft.repairs["stock intention"] += 1

    def _schedule(self, day: int) -> dict[int, str]:
        """Return the activity of each hour of a day that can be played."""
        written = self._written(day)
        skipped = {hour for hour, words in written.items() if self._why_skipped(words)}
        activities = {hour: self._activity(words) for hour, words in written.items() if hour not in skipped}
        if self._human.diary:
            return dict(sorted(activities.items()))
        drawn = self._scheduler.day(day, activities, derive_seed(self._seed, day))
        return {hour: activity for hour, activity in drawn.items() if hour not in skipped}

    def _written(self, day: int) -> Mapping[int, str]:
        """Return the words that the person's diary, or else their timetable, has for the hours of a day."""
        if self._human.diary:
            return self._human.diary.days[day - 1]
        return self._human.profile.weekends if is_weekend(day) else self._human.profile.weekdays

    def _activity(self, words: str) -> str:
        if self._is_from_edition_0 and words not in self._known.activities:
            return self._planning.retriever.nearest_activity(words, self._home) or SKIP
        return self._matcher.match(words)

    def _why_skipped(self, words: str) -> str:
        """Say why an hour with these words cannot be played, or return "" if it can.

        If a timetable has an activity that this home lacks the things for, the scheduler draws another one.
        """
        activity = self._activity(words)
        if activity == SKIP:
            return self._matcher.why_skipped(words)
        if self._human.diary and not self._known.is_possible(activity, self._home):
            return f"{words!r} is matched to {activity}, for which this home lacks the furniture or the items."
        return ""

    @cached_property
    def _is_from_edition_0(self) -> bool:
        """Shipped people's days never change, so edition 0's keep the nearest activity however far it is."""
        return self._human.id in human_ids(0) and self._human == load_human(self._human.id, 0)

    def _place(self, activity: str) -> Piece:
        """Return the piece of furniture at which this person always does an activity."""
        places = self._known.activities[activity].places(self._home)
        return min(places, key=lambda piece: derive_seed(self._human.id, activity, piece.id))

    def _task(self, activity: str, item: str, place: Piece, *, first: bool) -> Task:
        text = self._planning.voice(self._human.profile, self._home.edition).task(activity, item)
        return stock_task(activity, item, place, self._home.edition, first=first).model_copy(update={"text": text})
