"""The references in edition 2, where they drive Fetch. They learn from a few train people here, to be quick."""

from dataclasses import replace
from functools import cache

import pytest

from coopera import Episode, GoTo, Offer
from coopera.env.assist import EpisodeEnv
from coopera.env.briefing import known_hours
from coopera.env.episode import open_models, resolve
from coopera.home.loading import load_home
from coopera.human.profile import load_human
from coopera.human.simulation import model_free_days
from coopera.metrics.counts import assist_counts, needs_met, pooled
from coopera.records.settings import make_settings
from coopera.robot.driver import Driver, PlaceMemory
from coopera.robot.loading import built_in_class
from coopera.robot.privileged import Meaning

DAYS = 3


@cache
def reference(name):
    people = [load_human(f"train-{number}", 2) for number in range(10)]
    days = [day for one in people for day in model_free_days(one, load_home(one.profile.home, 2), 2, 4)]
    return built_in_class(name)(known_hours(days, 2))


@cache
def episode():
    return resolve(make_settings(edition=2, humans="dev-100", days=DAYS, engine="none", frames=False))


@cache
def played(name):
    return play(name)


def play(name, told=lambda briefing, heard: briefing, stored=()):
    """Return each hour's record, observations, notes and feedback. The `stored` ones are replayed, as on resuming."""
    (settings, cast), policy, hours, ended = episode(), reference(name), list(stored), False
    policy.start(Episode(0, 2, 5, DAYS))
    for _, observations, notes, feedback in stored:
        for observation in observations:
            policy.replay(observation, notes)
        if feedback:
            policy.learn(feedback)
    env = EpisodeEnv(settings, cast, open_models(settings), done=[hour[0] for hour in stored])
    env.reset()
    while not ended:
        observations, reply = [], None
        while not isinstance(reply, list):
            observations.append(env.observation)
            policy.reveal(told(env.briefing(), env.observation.heard))
            reply = policy.act(env.observation)
            if not isinstance(reply, list) and env.act(reply):
                reply = []
        record, notes = env.finish_hour(reply).record, policy.explain()
        *_, ended, _, info = env.advance()
        hours.append((record, observations, notes, info.get("feedback")))
        if "feedback" in info:
            policy.learn(info["feedback"])
    return hours


def records(hours):
    return [hour[0] for hour in hours]


def test_each_reference_gains_by_what_more_it_knows():
    names = ["stranger", "deaf", "understanding", "forgetful", "ceiling"]
    scores = [pooled(records(played(name)), assist_counts).f1 for name in names]
    assert scores == sorted(set(scores))


def test_ceiling_meets_later_needs_and_never_a_whim():
    needs = [(task, met) for record in records(played("ceiling")) for task, met in needs_met(record) if task.cause]
    assert {met for task, met in needs if task.is_later} == {True}
    assert not any(met for task, met in needs if task.cause.kind == "whim")


@pytest.mark.parametrize(
    ("name", "known"),
    [
        ("deaf", lambda remark, heard: None),
        ("keywords", lambda remark, heard: Meaning(text=remark.text) if remark.text in heard else None),
        ("understanding", lambda remark, heard: remark if remark.text in heard else None),
    ],
)
def test_a_reference_acts_the_same_without_what_it_must_not_know(name, known):
    def told(briefing, heard):
        remarks = tuple(filter(None, (known(remark, heard) for remark in briefing.occasion.remarks)))
        occasion = briefing.occasion.model_copy(update={"remarks": remarks})
        return replace(briefing, occasion=occasion, by_taste=(), later=(), places={})

    assert records(play(name, told)) == records(played(name))


@pytest.mark.parametrize("name", ["stranger", "keywords", "understanding"])
def test_a_resumed_reference_goes_on_as_if_it_had_never_stopped(name):
    assert records(play(name, stored=played(name)[:17])) == records(played(name))


def test_the_driver_first_seeks_what_falls_due_soonest():
    opening = played("ceiling")[0][1][0]
    far, near = (surface.name for surface in opening.home.floor_plan[:2])
    memory = PlaceMemory(lies_on={"tea": [far], "cloth": [near]})

    def first_goes_to(*expected):
        driver = Driver(opening, Offer("book"), memory)
        for chances in expected:
            driver.expect({Offer(item): chance for item, chance in chances.items()}, {})
        return driver.next_skill(opening)

    assert first_goes_to({"tea": 0.05, "cloth": 0.99}) == GoTo(near)
    assert first_goes_to({"tea": 0.05}, {"tea": 0.05, "cloth": 0.99}) == GoTo(far)
    assert first_goes_to({}, {"cloth": 0.99}) == GoTo(near)


def test_the_memory_of_places_expects_a_used_thing_back_where_it_has_most_often_been():
    def likeliest():
        chances = memory.chances("tea", {"shelf": 0.3}, ["desk", "counter", "shelf"], "desk")
        return max(chances, key=chances.get)

    memory = PlaceMemory()
    assert likeliest() == "shelf"
    for place in ("counter", "counter", "counter", "desk"):
        memory.used("tea", "desk")
        memory.saw(place, ["tea"])
    assert likeliest() == "desk"
    memory.used("tea", "desk")
    assert likeliest() == "counter"
