"""Meta-trains the classifier's adapter: its features, its start, and the steps that a night takes.

Each update lets some people live a few days, takes their night's steps, and lowers the loss on their next two days.
The gradient goes back through the steps. No language model is needed, since each statement has features of its own.
"""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.optim.lr_scheduler import OneCycleLR

from coopera.clock import HOURS
from coopera.human.repertoire import library
from coopera.models.base import Floats, MetaTrained
from coopera.models.meta import Lessons, Rule, misfit, night
from coopera.models.traits import POLES, Traits
from coopera.robot.method.filters import Situation, log_odds
from coopera.robot.method.fitted import NamedMatrix, Population
from coopera.seeds import digest
from scripts.recording.method.people import DAYS, Person
from scripts.recording.method.tables import trait_features

GROUPS, WIDTH = 3, 16
"""The features come in groups, each with its own mixing matrix."""
MIXING_RANK, STEPS = 24, 5
PEOPLE_AN_UPDATE, LEARNING_RATE, DAYS_AHEAD, JUDGED = 12, 0.02, 2, 30
NIGHTS = np.array([0.4, 1, 1, 1, 1, 1, 1, 1, 0.7, 0.5])
"""How often an update is about the time before any night, after the first night, and so on."""
TYPE_1, DRIFTING, UNDERSTOOD, UNJUDGED = 0.15, 0.15, 0.5, 0.2
"""The shares of the people who are of type 1, whose likings change, whose remarks are understood, and who give no
verdicts."""
_HOURS = DAYS * len(HOURS)


class Lives(NamedTuple):
    """One edition's people. Most of these have a row for each person and each hour of their days."""

    said: Tensor
    """The numbers of the statements about the hour: two about the activity, then the rest. 0 stands for none."""
    profiles: Tensor
    """The weight of each statement about the person's traits, after each night."""
    activity: Tensor
    place: Tensor
    """Each item's place among the hour's tasks, counted from 1. It is 0 for the others."""
    approved: Tensor
    explained: Tensor
    priors: Tensor
    """For each activity: the log-odds of a need in type 1, of a need in type 2, and of approval."""
    likings: list[list[int]]


def lay_out(edition: int, people: Sequence[Person], known: Population, traits: NamedMatrix, texts: list[str]) -> Lives:
    """Turn people into tensors. Each new statement is added to `texts`, which begins with those about traits."""
    items, rows = {item: n for n, item in enumerate(known.needed.columns)}, {k: n for n, k in enumerate(known.keys)}
    numbers = {text: number for number, text in enumerate(texts)}
    said, activity = np.zeros((len(people), _HOURS, 5), int), np.zeros((len(people), _HOURS), int)
    place, approved, explained = np.zeros((3, len(people), _HOURS, len(items)), np.int8)
    profiles = np.zeros((len(people), DAYS, len(trait_statements())), np.float32)
    for n, person in enumerate(people):
        for hour in (hour for hour in person.hours if len(hour.items) > 1):
            at = n, (hour.day - 1) * len(HOURS) + HOURS.index(hour.hour)
            before = {} if hour.hour == HOURS[0] else {known.kinds[activity[n, at[1] - 1]]: 1.0}
            intention = known.activities[rows[hour.activity]]
            situation = Situation(hour.day, hour.hour, intention, {hour.items[0]: 1}, before)
            general = situation.in_any_activity().statements()
            texts_now = sorted(situation.statements(), key=general.__contains__)
            told = [numbers.setdefault(text, len(numbers)) for text in texts_now]
            said[at][: len(told)], activity[at] = told, rows[hour.activity]
            place[at][[items[item] for item in hour.items]] = range(1, len(hour.items) + 1)
            approved[at][[items[item] for item in hour.approved]] = 1
            explained[at][[items[item] for item in hour.explained if item in items]] = 1
        for days in range(1, DAYS):
            scores = traits.by_row(traits.times(trait_features(known, person, days)).clip(1, 5))
            weights = Situation(1, HOURS[0], traits=Traits(**scores)).statements()
            profiles[n, days] = [weights.get(text, 0) for text in trait_statements()]
    texts[:] = numbers
    priors = (
        log_odds(known.tidied.values),
        log_odds(known.needed.values),
        log_odds(known.approved.values, of_needs=False),
    )
    likings = [[items[item] for item in one.among if item in items] for one in library(edition).likings.values()]
    arrays = said, profiles, activity, place, approved, explained, np.array(priors, np.float32)
    return Lives(*map(torch.from_numpy, arrays), likings)  # type: ignore[call-arg]


def trait_statements() -> list[str]:
    ends = (Situation(1, HOURS[0], traits=Traits(**dict.fromkeys(POLES, score))) for score in (1, 5))
    return [text for end in ends for text in end.statements() if text not in Situation(1, HOURS[0]).statements()]


class Learner(torch.nn.Module):
    def __init__(self, texts: Sequence[str], items: int, editions: int) -> None:
        """The first group of features begins with the time of day, and the others with the intention."""
        super().__init__()
        features, new = torch.randn(len(texts), GROUPS * WIDTH) * 0.06, torch.nn.Parameter
        for number, text in enumerate(texts):
            if text.startswith("They want"):
                features[number, WIDTH:] *= 9
            elif text.startswith("It is the"):
                features[number, :WIDTH] = torch.randn(WIDTH) * 0.6 + 0.45
        self.features, self.start = new(features), new(torch.zeros(GROUPS * WIDTH, items))
        self.factors = new(0.06 * torch.randn(GROUPS, items, MIXING_RANK).repeat(2, 1, 1, 1))
        self.log_diagonal, self.log_verdicts = new(torch.zeros(GROUPS, items)), new(torch.full((items,), -1.0))
        self.log_steps, self.log_curvature = new(torch.full((STEPS,), -0.3)), new(torch.tensor(-0.8))
        self.log_fading = new(torch.full((editions,), -2.3))

    def rule(self) -> Rule:
        """Some parameters are divided, so that one learning rate suits all."""
        mixing = torch.diag_embed(self.log_diagonal.exp()) + self.factors[0] @ self.factors[1].mT / 9
        return Rule(self.start / 3, 4 * mixing, self.log_steps.exp(), self.log_curvature.exp())

    def table(self) -> Tensor:
        return torch.cat([0 * self.features[:1], self.features[1:] / 3])

    def fading(self) -> Tensor:
        return torch.exp(-self.log_fading.exp())

    def loss(self, lives: Lives, fading: Tensor, people: Tensor, nights: int, dice: np.random.Generator) -> Tensor:
        def some(share: float) -> Tensor:
            return torch.tensor(dice.random((len(people), 1, 1)) < share)

        past, end = nights * len(HOURS), (nights + DAYS_AHEAD) * len(HOURS)
        said, activity, place, approved, explained = (one[people, :end] for one in (lives.said, *lives[2:6]))
        for person in np.flatnonzero(dice.random(len(people)) < DRIFTING):
            since = int(dice.integers(1, DAYS - 2)) * len(HOURS)
            for liking in dice.choice(len(lives.likings), 4, replace=False):
                pair = dice.choice(lives.likings[liking], 2, replace=False)
                for labels in (place, approved):
                    labels[person, since:, pair] = labels[person, since:, pair[::-1].copy()]
        table, tidies = self.table(), some(TYPE_1)
        profiles = lives.profiles[people, nights] @ table[1 : 1 + lives.profiles.shape[-1]]
        parts = torch.nn.functional.embedding(said, table)
        general = parts[:, :, 2:].sum(2) + profiles[:, None]
        features = general + parts[:, :, :2].sum(2)
        priors = torch.where(tidies, lives.priors[0][activity], lives.priors[1][activity])
        needed = ((place > 1) & ~(tidies & (place > 3))).float()
        counted = (place != 1) * place.any(-1, keepdim=True) * (1.0 - explained * some(UNDERSTOOD))
        judged = (priors >= priors.topk(JUDGED).values[..., -1:]) & ~tidies & ~some(UNJUDGED)
        faded = counted[:, :past] * fading ** (nights - 1 - torch.arange(past) // len(HOURS))[:, None]
        of_needs = features[:, :past], priors[:, :past], needed[:, :past], faded
        worth = faded * judged[:, :past] * self.log_verdicts.exp()
        of_verdicts = general[:, :past], lives.priors[2][activity[:, :past]], approved[:, :past].float(), worth
        read, *lessons = (torch.cat(pair, 1) for pair in zip(of_needs, of_verdicts, strict=True))
        matrix = night(self.rule(), read, Lessons(*lessons))[-1]
        ahead = Lessons(*(one[:, past:] for one in (priors, needed, counted)))
        return misfit(matrix, features[:, past:], ahead).mean() * needed.shape[-1]


def meta_train(
    people: Mapping[int, Sequence[Person]], populations: Mapping[int, Population], traits: NamedMatrix, updates: int
) -> tuple[MetaTrained, Floats, Floats]:
    """Return how the adapter starts and learns, the weight of a verdict on each item, and each edition's fading."""
    torch.manual_seed(0)
    texts, items, dice = ["", *trait_statements()], populations[1].needed.columns, np.random.default_rng(0)
    editions = [lay_out(edition, people[edition], populations[edition], traits, texts) for edition in people]
    learner = Learner(texts, len(items), len(editions))
    optimiser = torch.optim.Adam(learner.parameters(), betas=(0.9, 0.99))
    schedule = OneCycleLR(optimiser, LEARNING_RATE, updates, pct_start=0.1, cycle_momentum=False)
    for update in range(updates):
        number, nights = update % len(editions), int(dice.choice(DAYS, p=NIGHTS / NIGHTS.sum()))
        optimiser.zero_grad()
        chosen = torch.tensor(dice.integers(len(editions[number].said), size=PEOPLE_AN_UPDATE))
        learner.loss(editions[number], learner.fading()[number], chosen, nights, dice).backward()
        torch.nn.utils.clip_grad_norm_(learner.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        if update % 500 == 0:
            print(f"{update}/{updates} updates", file=sys.stderr)
    with torch.no_grad():
        meta = _with_remarks(texts[1:], learner.table()[1:].numpy(), items, learner.rule())
        return meta, learner.log_verdicts.exp().numpy(), learner.fading().numpy()


def _with_remarks(texts: Sequence[str], features: Floats, items: tuple[str, ...], rule: Rule) -> MetaTrained:
    """Add some of the train remarks, with no features, so that other remarks disturb the rest as little as can be.

    Nothing is learnt of what the train remarks mean, since other people's are new.
    """
    wordings = [one.says[0] for one in library(2).circumstances.values() if "{" not in one.says[0]][::2]
    remarks = [list(Situation(1, HOURS[0], remarks={words: 1}).statements())[-1] for words in wordings]
    table, (start, mixing, steps, curvature) = np.pad(features, ((0, len(remarks)), (0, 0))), map(Tensor.numpy, rule)
    fingerprint = digest(*(array.tobytes() for array in (table, start, mixing, steps, curvature)))
    return MetaTrained(fingerprint, (*texts, *remarks), table, items, start, mixing, steps, float(curvature))
