"""Fits what the method knows of people in general: their activities and needs, their traits, and their places."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import chain, product

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import Ridge

from coopera.home.loading import load_home
from coopera.human.planning.tidying import own_layout
from coopera.human.profile import Profile
from coopera.human.recorded import HOMES
from coopera.human.repertoire import library
from coopera.models.base import Floats
from coopera.models.traits import POLES
from coopera.robot.method.fitted import Layouts, NamedMatrix, Population
from coopera.robot.method.intentions import activity_of, cues, time_name
from coopera.robot.method.memory import Note
from coopera.robot.method.profile_inference import profile_features
from coopera.robot.perception.impression import Chances, Impression
from scripts.recording.method.people import DAYS, Hour, Person

MISTAKEN, SURE = 0.02, 0.97
"""Perception is taken to miss a thing in this share of the hours, and to give its guess this chance."""
TRAITS_PENALTY = 6.0
NEW_ONE_IN = 8
"""While the cues are fitted, one in so many of edition 2's activities is hidden, as if only this person had it."""


def table(cells: Mapping[str, Mapping[str, float]], columns: Collection[str] = ()) -> NamedMatrix:
    columns = sorted(columns or {column for row in cells.values() for column in row})
    values = np.array([[row.get(column, 0) for column in columns] for row in cells.values()], float)
    return NamedMatrix(tuple(cells), tuple(columns), values)


def names(edition: int) -> dict[str, str]:
    """Give the words by which the method knows each activity."""
    return {key: activity.like[0] for key, activity in library(edition).activities.items()}


def fit_population(edition: int, people: Sequence[Person], hidden: Collection[str] = ()) -> Population:
    by_activity, known, name = defaultdict[str, list[Hour]](list), library(edition), names(edition)
    for hour in (hour for person in people for hour in person.hours if len(hour.items) > 1):
        by_activity[hour.activity].append(hour)
    keys = [key for key in known.activities if key in by_activity and key not in hidden]
    items = {item for home in HOMES for item in load_home(home, edition).item_classes}

    def counts(things: Callable[[Hour], Iterable[str]], columns: Collection[str] = ()) -> NamedMatrix:
        return table({name[key]: Counter(chain(*map(things, by_activity[key]))) for key in keys}, columns)

    def rates(things: Callable[[Hour], Iterable[str]], columns: Collection[str] = items) -> NamedMatrix:
        counted, hours = counts(things, columns), np.c_[[len(by_activity[key]) for key in keys]]
        return NamedMatrix(counted.rows, counted.columns, counted.values / hours)

    clock, specs = counts(lambda hour: [time_name(hour.day, hour.hour)]), [known.activities[key] for key in keys]
    return Population(
        keys=tuple(keys),
        groups=tuple(spec.group for spec in specs),
        kinds=tuple(spec.kind for spec in specs),
        phrases=tuple(_lines([key, *spec.like, *spec.begins]) for key, spec in zip(keys, specs, strict=True)),
        announcements=tuple(_lines(known.announcements.get(key, ())) for key in keys),
        by_time=NamedMatrix(clock.rows, clock.columns, (clock.values + 0.1) / (clock.values + 0.1).sum(axis=0)),
        held=rates(lambda hour: hour.items[:1]),
        furniture=rates(lambda hour: [hour.furniture], ()),
        tidied=rates(lambda hour: hour.items[1:3]),
        needed=rates(lambda hour: hour.items[1:]),
        approved=rates(lambda hour: hour.approved),
    )


def _lines(phrases: Iterable[str]) -> str:
    return "\n".join(phrase.replace("{their}", "").replace("{main}", "") for phrase in phrases)


def fit_intentions(people: Mapping[int, Sequence[Person]], count: int) -> Floats:
    """Fit the cues' weights by a conditional logit, on `count` people of each edition who are seen with mistakes."""
    dice, lessons = np.random.default_rng(0), []
    for edition, everyone in people.items():
        known = fit_population(edition, everyone, list(names(edition))[::NEW_ONE_IN] if edition == 2 else ())
        for person in everyone[:count]:
            notes, today = list[Note](), list[Note]()
            for hour in person.hours:
                if today and today[0].day < hour.day:
                    notes, today = notes + today, []
                seen = _with_mistakes(known, hour, dice)
                name = activity_of(known, notes + today, hour.intention, hour.items, seen.percept().furniture)
                activities, cued = cues(known, notes, np.ones(len(notes)), seen, (hour.day, hour.hour), hour.heard)
                if name in activities:
                    lessons.append(cued - cued[activities.index(name)])
                what = name, hour.items[0], seen.percept(), hour.heard
                today.append(Note(hour.day, hour.hour, *what, np.zeros(0), (), {}))
    rows, starts = np.concatenate(lessons), np.cumsum([0, *map(len, lessons)])

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = np.exp(np.minimum(rows @ weights, 50))
        totals = np.add.reduceat(odds, starts[:-1])
        gradient = odds / np.repeat(totals, np.diff(starts)) @ rows
        return (np.log(totals).sum() + weights @ weights) / len(totals), (gradient + 2 * weights) / len(totals)

    return minimize(loss, np.zeros(rows.shape[1]), jac=True, method="L-BFGS-B").x


def _with_mistakes(known: Population, hour: Hour, dice: np.random.Generator) -> Impression:
    def guess(truth: str, options: Sequence[str]) -> Chances:
        first, second = truth, str(dice.choice(options))
        return {second: SURE, first: 1 - SURE} if dice.random() < MISTAKEN else {second: 1 - SURE, first: SURE}

    return Impression(
        held=guess(hour.items[0], known.held.columns), furniture=guess(hour.furniture, known.furniture.columns)
    )


def trait_features(known: Population, person: Person, days: int) -> Chances:
    name = dict(zip(known.keys, known.activities, strict=True))
    hours = [(name.get(h.activity, ""), h.items[0], h.items[1:]) for h in person.hours if h.day <= days]
    return profile_features(known.needed, hours)


def fit_traits(people: Mapping[int, Sequence[Person]], populations: Mapping[int, Population]) -> NamedMatrix:
    """Each person is shown once after some of their days, and once after all."""
    shown, traits = dict[str, Chances](), []
    for edition, everyone in people.items():
        for (number, person), whole in product(enumerate(everyone), (False, True)):
            days = DAYS if whole else 2 + number % (DAYS - 2)
            shown[str(len(shown))] = trait_features(populations[edition], person, days)
            traits.append([getattr(person.profile.traits, trait) for trait in POLES])
    features = table(shown)
    ridge = Ridge(2 * TRAITS_PENALTY).fit(features.values, traits)
    weights = ridge.coef_.copy()
    weights[:, features.columns.index("")] = ridge.intercept_
    return NamedMatrix(tuple(POLES), features.columns, weights)


def fit_layouts(profiles: Sequence[Profile]) -> Layouts:
    homes = [load_home(name, 1) for name in HOMES]
    items = sorted({item for home in homes for item in home.item_classes})
    kinds = {"": ""} | {piece.id: piece.kind for home in homes for piece in home.pieces.values() if piece.surface}
    numbers, surfaces = {name: number for number, name in enumerate(kinds)}, []
    for home, profile in product(homes, profiles):
        layout = own_layout(home, profile.tastes)
        kept = {item: layout[ids[0]].on for item, ids in home.items_by_class.items()}
        surfaces.append([numbers[kept.get(item) or ""] for item in items])
    return Layouts(
        items=tuple(items),
        groups=tuple(library(1).kind_of(item) or item for item in items),
        names=tuple(kinds),
        kinds=tuple(kinds.values()),
        surfaces=np.array(surfaces, np.int16).reshape(len(homes), len(profiles), len(items)),
        own_homes=np.array([HOMES.index(profile.home or "") for profile in profiles], np.int16),
    )
