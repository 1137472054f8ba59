"""What a noted remark does to the chances of the needs, and how evidence confirms or ends it."""

import numpy as np
import pytest

from coopera.robot.method.circumstances import Circumstances, Hour
from coopera.robot.method.memory import Remark
from coopera.robot.method.phrasebook import SPANS, phrasebook

TASTES = {"tea": 0.9, "biscuits": 0.9, "pillow": 0.9, "radio": 0.9, "cardigan": 0.3, "blanket": 0.02}


def at(hour, day=1):
    return Hour(day, hour, TASTES, {"": 0.9})


def after(*standing, **calls_for):
    circumstances = Circumstances(phrasebook().likings, (), standing)
    if calls_for:
        circumstances.hear(Remark(text="Hm.", day=1, hour=9, calls_for=calls_for), TASTES)
    return circumstances


def test_without_remarks_the_tastes_stand():
    assert {item: chance for item, chance in after().needs(at(9)).items() if chance} == pytest.approx(TASTES)


@pytest.mark.parametrize(("span", "hours"), [("hour", [9]), ("day", [9, 10]), ("days", [9, 10, 24])])
def test_a_hint_holds_for_its_span(span, hours):
    today = after(**{span: {"tissues": 0.95}})
    chances = {9: today.needs(at(9)), 10: today.needs(at(10)), 24: after(*today.overnight(1)).needs(at(9, day=2))}
    assert [hour for hour in chances if chances[hour]["tissues"] > 0.5] == hours


def test_the_persons_tastes_decide_within_a_liking():
    needs = after(hour={"warmth": 0.95}).needs(at(9))
    assert needs["cardigan"] > 0.7 > 0.1 > needs["blanket"]


def test_a_wish_rules_out_the_rivals_of_its_substitute():
    needs = after(wish={"juice": 0.95}).needs(at(10))
    assert needs["juice"] > 0.6 > 0.35 > needs["tea"]
    assert needs["pillow"] > 0.8


@pytest.mark.parametrize(("evidence", "expected"), [({"lotion": 200}, {"lotion"}), ({}, set())])
def test_what_was_needed_confirms_or_ends_a_note(evidence, expected):
    circumstances = after(day={"tissues": 0.5, "lotion": 0.05})
    circumstances.observe(at(9), evidence, 0.02)
    assert {item for item in ("tissues", "lotion") if circumstances.needs(at(10))[item] > 0.2} == expected
    assert {
        item for item, share in circumstances.explained(at(9), [*evidence, "tea"]).items() if share > 0.5
    } == expected


def test_a_named_weekday_and_a_change_of_mind_each_end_a_note():
    cold = Remark(text="A cold.", day=1, hour=9, calls_for={"days": {"tissues": 0.9}}, last_day=3)
    assert [len(after(cold).overnight(day)) for day in (2, 3)] == [1, 0]
    (circumstances := after(cold)).hear(Remark(text="Better.", day=2, hour=9, ends={cold.text: 0.9}), TASTES)
    assert circumstances.needs(at(9, day=2))["tissues"] < 0.1


def test_a_later_remark_displaces_nothing_and_leave_me_be_holds_for_one_hour():
    later, alone = after(), after()
    later.hear(Remark(text="Oops!", day=1, hour=9, calls_for={"hour": {"milk": 0.9}}, is_later=True), TASTES)
    alone.hear(Remark(text="Shh.", day=1, hour=9, leave_me_be=0.9), TASTES)
    assert (later.needs(at(9))["tea"], later.needs(at(9))["milk"]) == pytest.approx((0.9, 0.9))
    assert [alone.needs(at(hour))["tea"] for hour in (9, 10)] == pytest.approx([0.09, 0.9])


@pytest.mark.parametrize("seed", range(5))
def test_chances_stay_chances_whatever_is_heard_and_seen(seed):
    dice, circumstances = np.random.default_rng(seed), after()
    for hour in range(9, 22):
        names = dice.choice([*TASTES, "drink", "warmth", ""], len(SPANS))
        shares = dice.dirichlet(np.full(len(SPANS), 0.3))
        calls_for = {span: {name: share} for span, name, share in zip(SPANS, names, shares, strict=True)}
        circumstances.hear(Remark(text=str(hour), day=1, hour=hour, calls_for=calls_for), TASTES)
        assert all(0 <= chance <= 1 for chance in circumstances.needs(at(hour)).values())
        circumstances.observe(at(hour), dict.fromkeys(dice.choice(list(TASTES), 4), 200), 0.02)
        assert all(0 <= chance <= 1 for chance in circumstances.holding(1).values())
