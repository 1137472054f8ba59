"""Decides what a person says in an hour, and applies all that they have said to the hour's items."""

from __future__ import annotations

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from coopera.clock import HOURS, LAST_HOUR, weekday
from coopera.editions import EDITIONS
from coopera.home.model import Home, Piece
from coopera.home.tasks import Collaboration
from coopera.human.circumstances import SEASONS, Cause, Circumstance, Effect, Remark
from coopera.human.planning.needs import HourItems
from coopera.human.planning.story import Story, When
from coopera.human.plans import HourPlan, HumanDay
from coopera.human.profile import Profile, library_of
from coopera.human.voice import Voice
from coopera.seeds import derive_seed

DAYS_REMEMBERED = 10
"""A person mentions a circumstance again if they last did so longer ago than this."""
_REPEAT = 0.05
"""A circumstance's chance of being drawn is multiplied by this for each time that the person has had it lately."""
_MOST_FOR_THE_DAY = 2
"""At most so many circumstances hold for the rest of a day at once."""
_LOOKS_BACK = 6  # in days, so that a weekday's name is never ambiguous
_SUDDEN_SECONDS = 20, 150
_PASSING = {
    2: ("leave me be", "looking back", "hint", "standing wish", "whereabouts", "small talk"),
    1: ("small talk",),  # The things of a type 1 hour have been used already, so no remark calls for one.
}


@dataclass
class Said:
    """What a person has said lately, and which of it still holds."""

    holding: dict[str, tuple[Remark, When]] = field(default_factory=dict)
    uses: Counter[str] = field(default_factory=Counter)
    """How often each circumstance has been mentioned."""

    def note(self, remarks: Sequence[Remark], now: When) -> None:
        self.holding = {name: one for name, one in self.holding.items() if not one[0].until or now <= one[0].until}
        for remark in remarks:
            self.uses[remark.circumstance] += 1
            self.holding.pop(remark.ends, None)
            if remark.effect:
                self.holding[remark.circumstance] = remark, now


class Life:
    """One person's circumstances. Nothing changes their needs unless they have said it."""

    def __init__(self, profile: Profile, home: Home, collaboration: Collaboration, seed: int) -> None:
        self._known = known = library_of(profile, home.edition)
        self._rules = rules = EDITIONS[home.edition].life
        self._home, self._type, self._seed = home, collaboration, seed
        season = profile.season or SEASONS[derive_seed(profile.name, profile.persona) % len(SEASONS)]
        # A circumstance that was written for the person's story happens only there.
        reserved = {event.circumstance for event in profile.story} & profile.circumstances.keys()
        self._everyday, lasting = defaultdict[str, list[str]](list), list[str]()
        for name, one in known.circumstances.items():
            suits = season in (one.seasons or SEASONS) and (not one.lives or profile.life in one.lives)
            if suits and name not in reserved:
                (lasting if one.days else self._everyday[one.kind]).append(name)
        written = profile.story if rules.remarks_a_day else ()
        self.story = Story(written, known.circumstances, lasting, rules.spells_a_day, profile.voice or Voice(), seed)

    def of_the_story(self, now: When, said: Said) -> list[Remark]:
        """List what the person says of their story now. That includes what happened in an hour that was not played."""
        remarks, spells = [], {spell.start.circumstance: spell for spell in self.story.spells(now)}
        for name, spell in spells.items():
            if spell.holds(now) and name not in said.holding:
                remarks.append(self._remark(name, spell.start.says, spell.until))
            elif spell.end and not spell.holds(now) and name in said.holding:
                remarks.append(self._remark(spell.end.circumstance, spell.end.says, None))
        if (event := self.story.event(now)) and event.says:
            one = self._known.circumstances.get(event.circumstance)
            if one is None or (one.ends and one.ends not in spells):
                remarks.append(Remark(text=event.says, kind="small talk"))
            elif not one.days and not one.ends and (self._type == 2 or one.kind != "leave me be"):
                remarks.append(self._remark(event.circumstance, event.says, _until(one, now)))
        return remarks

    def circumstances(self, said: Said) -> list[Circumstance]:
        return [self._known.circumstances[name] for name in said.holding if name in self._known.circumstances]

    def apply(self, said: Said, items: HourItems, hour: int) -> None:
        """Change the hour's items for each remark that holds. Applying a remark a second time changes nothing."""
        group = items.known.activities[items.activity].group
        holding = [
            (remark.effect, self._cause(remark, when))
            for remark, when in said.holding.values()
            if remark.effect and not remark.seconds
        ]
        items.avoided.update(item for effect, _ in holding for item in effect.rules_out(hour))
        for effect, cause in holding:
            instead = effect.instead if effect.applies(items.activity, group, hour) else ()
            items.avoid(effect.rules_out(hour), instead, cause)
        for effect, cause in reversed(holding):  # the latest remark has the first claim
            if effect.applies(items.activity, group, hour):
                items.bring(effect, cause)

    def everyday(
        self, now: When, said: Said, items: HourItems, place: Piece, past: Sequence[HumanDay], told: Sequence[Remark]
    ) -> list[Remark]:
        """Draw the hour's passing remarks and apply them. With those `told` already, at most one has an effect."""
        if any(remark.effect or remark.kind == "leave me be" for remark in told):
            return []
        # An hour in which the story moves on has enough in it, so the person adds no remark that is merely idle.
        kinds = [kind for kind in _PASSING[self._type] if kind == "hint" or not told]
        dice, remarks = random.Random(derive_seed(self._seed, "remarks", now)), list[Remark]()
        drawn = [kind for kind in kinds if dice.random() < self._rules.remarks_a_day.get(kind, 0) / len(HOURS)]
        for kind in drawn:
            if kind in ("hint", "looking back", "standing wish") and any(remark.effect for remark in remarks):
                continue
            for name in self._candidates(kind, said, items, now, dice):
                if remark := self._draw(name, now, said, items, place, past, dice):
                    said.note([remark], now)
                    self.apply(said, items, now[1])
                    if kind == "leave me be":
                        return [remark]
                    remarks.append(remark)
                    break
        return sorted(remarks, key=lambda remark: remark.seconds)

    def _candidates(self, kind: str, said: Said, items: HourItems, now: When, dice: random.Random) -> list[str]:
        """List the circumstances of a kind that suit the hour, in a random order that puts the unused ones first."""
        holding, group = self.circumstances(said), items.known.activities[items.activity].group
        topics = {one.topic for one in holding if one.topic}
        is_full = sum(one.lasts == "day" for one in holding) >= _MOST_FOR_THE_DAY
        order = {}
        for name in self._everyday[kind]:
            one = self._known.circumstances[name]
            is_barred = name in said.holding or one.topic in topics or (is_full and one.lasts == "day")
            if not is_barred and one.applies(items.activity, group, now[1]):
                order[name] = dice.expovariate(_REPEAT ** said.uses[name])
        return sorted(order, key=order.__getitem__)

    def _draw(
        self,
        name: str,
        now: When,
        said: Said,
        items: HourItems,
        place: Piece,
        past: Sequence[HumanDay],
        dice: random.Random,
    ) -> Remark | None:
        """Make the remark of a circumstance, or return None if it would be untrue or change nothing."""
        one, uses = self._known.circumstances[name], said.uses[name]
        if one.kind == "whereabouts":
            lost = [item for item in items.items[1:] if item in one.things and item not in items.causes]
            near = [piece.id for piece in self._home.pieces.values() if piece.kind in one.near and piece != place]
            if not lost or not near:
                return None
            words = self.story.wording(name, uses, item=(item := dice.choice(lost)))
            return Remark(text=words, kind=one.kind, circumstance=name, item=item, near=near[0])
        if one.kind == "looking back":
            if not (options := [pair for pair in _had(one.brings[0], now, items, past) if _is_news(pair[0], items)]):
                return None
            item, when = dice.choice(options)
            words = self.story.wording(name, uses, when=when)
            return Remark(text=words, kind=one.kind, circumstance=name, effect=Effect(brings=(item,)), until=now)
        if one.brings and not _is_news(items.favourite(one.brings), items):
            return None
        remark = self._remark(name, self.story.wording(name, uses), _until(one, now))
        if one.sudden and (new := items.favourite(one.brings)) and dice.random() < self._rules.sudden:
            remark = remark.model_copy(update={"seconds": float(dice.randint(*_SUDDEN_SECONDS))})
            items.add(new, self._cause(remark, now))
        return remark

    def _remark(self, name: str, words: str, until: When | None) -> Remark:
        one = self._known.circumstances[name]
        if not one.brings and not one.avoids:
            return Remark(text=words, kind=one.kind, circumstance=name, ends=one.ends)
        effect = Effect(**{key: getattr(one, key) for key in Effect.model_fields})
        if self._type == 1:
            effect = effect.model_copy(update={"brings": ()})
        return Remark(text=words, kind=one.kind, circumstance=name, effect=effect, until=until, ends=one.ends)

    def _cause(self, remark: Remark, when: When) -> Cause:
        one = self._known.circumstances[remark.circumstance]
        name, seconds = remark.circumstance, remark.seconds
        return Cause(kind=one.kind, circumstance=name, said=when, seconds=seconds, because=one.because)


def _until(one: Circumstance, now: When) -> When:
    return (now[0], LAST_HOUR) if one.lasts == "day" else now


def _is_news(item: str | None, items: HourItems) -> bool:
    """Tell whether an item would be a new need in this hour."""
    return bool(item and item not in items.items and item not in items.avoided and items.room_for(item))


def _had(liking: str, now: When, items: HourItems, past: Sequence[HumanDay]) -> Iterator[tuple[str, str]]:
    """Yield each item of a liking that the person had on a recent day, with words that point to that item alone."""
    if liking not in items.known.likings_in(items.activity):
        return
    options = set(items.known.likings[liking].options())
    allowed = items.known.likings[liking].options(evening="evening" in items.situation)
    for day in (day for day in past if now[0] - day.day <= _LOOKS_BACK):
        by_activity = defaultdict[str, list[HourPlan]](list)
        for plan in day.hours:
            if plan.tasks and plan.activity in items.known.activities:
                by_activity[plan.activity].append(plan)
        for activity, plans in by_activity.items():
            had = {task.item for plan in plans for task in plan.tasks} & options
            if len(had) == 1 and (item := had.pop()) in allowed and item in items.present:
                when = "yesterday" if day.day == now[0] - 1 else f"on {weekday(day.day)}"
                yield item, f"{when} while I was {activity}"
