"""The intervals keep their promise, by seeded simulation. `pytest -s` prints the rates that docs/scores.md gives."""

from types import SimpleNamespace

import gymnasium
import numpy as np
import pytest
from scipy import stats
from scipy.special import expit, logit

from coopera import Episode
from coopera.env.spaces import to_observation
from coopera.errors import InputError
from coopera.metrics.counts import Counts
from coopera.metrics.day_scores import Day, DayScores
from coopera.metrics.intervals import SHARE, estimate, paired_lead, reversed_lead, weighted_estimate
from coopera.robot.model_free import Random

TRIALS = 3000
LEVELS = (0.05, 0.3, 0.8)
# How many days each person has.
MANY = {"15 x 10": [10] * 15, "15 x 1": [1] * 15, "5 x 5": [5] * 5, "5 x 1": [1] * 5, "uneven": [10, 5, 5, 5, 2]}
FEW = {"4 x 5": [5] * 4, "3 x 3": [3] * 3, "3 x 2": [2] * 3, "2 x 5": [5] * 2}
OVER_DAYS = {"1 x 10": [10], "1 x 5": [5], "1 x 2": [2], "3 x 2": [2] * 3}


def owners(design):
    return np.repeat(range(len(design)), design)


def chances(dice, design, level, trials=TRIALS, people=None):
    """The chance that a need is met on each day. People differ, so do days, and the robot learns."""
    people = dice.normal(0, 0.4, (trials, len(design))) if people is None else people
    days = np.concatenate([np.arange(1, count + 1) for count in design])
    return logit(level) + people[:, owners(design)] + dice.normal(0, 0.25, (trials, len(days))) + 0.5 * (0.5 - 1 / days)


def scores(dice, odds):
    """A day has 52 needs and as many offers, so its F1 is the share that are met."""
    return dice.binomial(52, expit(odds)) / 52


def share_that_covers(estimates, truth):
    given = [one for one in estimates if one["low"] is not None]
    assert len(given) > 0.7 * len(estimates)
    return np.mean([one["low"] <= truth <= one["high"] for one in given])


def report(what, rates):
    print(f"\n{what}: {min(rates):.1%} to {max(rates):.1%}")


@pytest.mark.parametrize(("designs", "most"), [(MANY, 0.97), (FEW, 1)], ids=["five or more", "fewer"])
def test_an_interval_over_people_covers_the_populations_mean(designs, most):
    dice, rates = np.random.default_rng(0), {}
    for name, design in designs.items():
        for level in LEVELS:
            truth, humans = expit(chances(dice, design, level, 10_000)).mean(), owners(design).tolist()
            runs = scores(dice, chances(dice, design, level)).tolist()
            rates[name, level] = share_that_covers([estimate(run, humans, SHARE) for run in runs], truth)
    report("Covered", rates.values())
    assert {key: rate for key, rate in rates.items() if not 0.93 <= rate <= most} == {}


def test_an_interval_over_days_covers_the_mean_of_these_people():
    dice, rates = np.random.default_rng(0), {}
    for name, design in OVER_DAYS.items():
        for level in LEVELS:
            people = dice.normal(0, 0.4, (1, len(design)))
            truth = expit(chances(dice, design, level, 10_000, people)).mean()
            runs = scores(dice, chances(dice, design, level, people=people)).tolist()
            rates[name, level] = share_that_covers([estimate(run, range(len(run)), SHARE) for run in runs], truth)
    report("Covered", rates.values())
    assert {key: rate for key, rate in rates.items() if rate < 0.93} == {}


def test_a_reversed_lead_is_to_the_last_digit_that_of_the_other_side():
    dice = np.random.default_rng(0)
    for _ in range(300):
        units = dice.integers(dice.integers(1, 8), size=12).tolist()
        ours, theirs = (dice.choice([0, 1 / 3, 0.7, 1.0, None], 12).tolist() for _ in range(2))
        for other in (theirs, ours, [None] * 12):
            lead = paired_lead(ours, other, units, SHARE)
            assert repr(reversed_lead(lead)) == repr(paired_lead(other, ours, units, SHARE))


@pytest.mark.parametrize("over", ["people", "days"])
def test_equal_policies_are_seldom_called_different(over):
    """Over people, each policy may even suit some people better. Over days that would be a real difference."""
    dice, rates = np.random.default_rng(0), {}
    for name, design in (MANY | FEW if over == "people" else OVER_DAYS).items():
        units = owners(design).tolist() if over == "people" else range(sum(design))
        for level in LEVELS[:2]:
            odds = chances(dice, design, level)
            suits = dice.normal(0, 0.2 * (over == "people"), (2, TRIALS, len(design)))[:, :, owners(design)]
            leads = [
                paired_lead(*pair, units, SHARE) for pair in zip(*scores(dice, odds + suits).tolist(), strict=True)
            ]
            rates[name, level] = 1 - share_that_covers(leads, 0)
    report("Called different", rates.values())
    assert {key: rate for key, rate in rates.items() if rate > 0.07} == {}


def recorded_hours(human):
    with gymnasium.make("coopera/Assist-v0", humans=human, judge="none", frames=False, feedback="hourly") as env:
        observation, ended = env.reset()[0], False
        while not ended:
            seen = to_observation(observation)
            observation, _, ended, _, info = env.step([])
            yield SimpleNamespace(
                seen=seen, needs={task.item for task in info["feedback"].hours[0].tasks if task.needed}
            )


def random_run(hours, seed):
    policy, counts = Random(), {}
    policy.start(Episode(seed, 2, 5))
    for hour in hours:
        offers, key = {offer.item for offer in policy.act(hour.seen)}, (hour.seen.human_id, hour.seen.day)
        found = Counts(len(offers & hour.needs), len(offers - hour.needs), len(hour.needs - offers))
        counts[key] = counts.get(key, Counts()) + found
    return counts


def test_random_is_seldom_called_different_from_itself_on_the_recorded_days():
    five = ("maya", "owen", "tunde", "ingrid", "rafael")
    hours = [hour for human in five for hour in recorded_hours(human)]
    runs, rates = [random_run(hours, seed) for seed in range(300)], {}
    for name, humans, days in (
        ("default", five[:1], range(1, 6)),
        ("three", five[:3], (4, 5)),
        ("five", five, range(1, 6)),
    ):
        keys = [(human, day) for human in humans for day in days]
        values, units = [[run[key].f1 for key in keys] for run in runs], [key[len(humans) == 1] for key in keys]
        leads = [paired_lead(run, values[n - step], units) for n, run in enumerate(values) for step in range(1, 11)]
        rates[name] = 1 - share_that_covers(leads, 0)
    print("\nCalled different:", {name: f"{rate:.1%}" for name, rate in rates.items()})
    assert max(rates.values()) <= 0.07


def test_the_interval_is_scipys_t_interval_of_the_peoples_means():
    days = np.random.default_rng(0).normal(size=(6, 4))
    found, expected = estimate(days.ravel().tolist(), owners([4] * 6)), stats.ttest_1samp(days.mean(axis=1), 0)
    assert (found["low"], found["high"]) == pytest.approx(expected.confidence_interval())


def test_what_cannot_be_known_is_null():
    assert estimate([None, None], "ab") is None
    assert estimate([0, 1, 0, 1, None], "aaaab") == {"mean": 0.5, "low": None, "high": None}
    assert estimate([0, 0, 0, 0], "abcd", SHARE) == {"mean": 0, "low": None, "high": None}
    assert estimate([0, 0, 0, 0, 0], "abcde", SHARE) == {"mean": 0, "low": 0, "high": 0}
    assert weighted_estimate([0.2, 0.9], [1, 0]) == {"mean": 0.2, "low": None, "high": None}


def test_an_interval_holds_its_mean_keeps_to_the_limits_and_ignores_the_order():
    dice = np.random.default_rng(0)
    for _ in range(300):
        values, humans = dice.random(8) ** dice.choice([0.05, 1, 20]), np.array([0, 1, *dice.integers(0, 4, 6)])
        found, order = estimate(values.tolist(), humans.tolist(), SHARE), dice.permutation(8)
        assert found["low"] is None or 0 <= found["low"] < found["mean"] < found["high"] <= 1
        assert estimate(values[order].tolist(), humans[order].tolist(), SHARE) == pytest.approx(found)


def test_means_and_leads_from_figures_by_person_and_day():
    ours = {Day("a", 1): {"f1": 0.5}, Day("a", 2): {"f1": 1}, Day("b", 1): {"f1": 0}, Day("b", 2): {"f1": None}}
    theirs = {day: {"f1": 0.25} for day in ours}
    scores = DayScores(ours)
    assert scores.mean("f1")["mean"] == 0.5
    assert [scores.only([number]).mean("f1")["mean"] for number in scores.numbers] == [0.25, 1]
    assert scores.lead(DayScores(theirs), "f1") == {"mean": 0.25, "low": -1, "high": 1}
    assert DayScores(ours, theirs).values("f1") == [0.375, 0.625, 0.125, 0.25]
    with pytest.raises(InputError, match="only one side has day 1 of c"):
        scores.lead(DayScores(theirs | {Day("c", 1): {"f1": 1}}), "f1")
