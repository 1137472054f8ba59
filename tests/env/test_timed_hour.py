"""Edition 2's hour: the policy drives Fetch against the clock."""

import contextlib
import math
import random
from itertools import pairwise

import numpy as np
import pytest

from coopera import Bring, GoTo, HandOver, Look, Offer, Pick, Place, Question, Wait, WhereIs
from coopera.env.assist import EpisodeEnv
from coopera.env.episode import open_models, resolve
from coopera.human.recorded import recorded_days
from coopera.metrics.counts import Counts, assist_counts
from coopera.records.settings import make_settings
from coopera.robot.policy import MOST_SKILLS

ENGINES = ["none", "mujoco", pytest.param("habitat", marks=pytest.mark.habitat)]


@contextlib.contextmanager
def opened(**values):
    """Play the days of a person of edition 1, who says nothing. test_remarks.py has the hours with remarks."""
    usual = {"edition": 2, "humans": "tomas", "frames": False, "days": 1, "judge": "none"}
    settings, cast = resolve(make_settings(**usual | values))
    quiet = [day for day in recorded_days(1, cast.humans[0].id) if day.type == settings.type]
    with EpisodeEnv(settings, cast, open_models(settings), known_days=quiet) as env:
        yield env


@pytest.fixture(scope="module", params=ENGINES)
def shared(request):
    with opened(engine=request.param, hours="9-10") as env:
        yield env


@pytest.fixture
def env(shared):
    shared.reset()
    return shared


def truth(env):
    """Return the hour's needs, and the surface that each item is on."""
    places = {item: spot.on for item, spot in env.planned.layout.items()}
    at_hand = env.briefing().at_hand
    return [task.item for task in env.planned.plan.tasks[1:] if task.item not in at_hand], places


def do(env, *skills):
    for skill in skills:
        assert not env.act(skill), skill
    return env.observation


def unneeded(env):
    wanted = {task.item for task in env.planned.plan.tasks} | env.briefing().at_hand
    return next(item for item in ("pen", "book", "mug", "towel") if item not in wanted)


def test_the_skills_bring_a_need_and_each_observation_tells_how_far_they_are(env):
    (need, *others), places = truth(env)
    first = env.observation
    assert (first.seconds, first.due, first.holding, first.in_view, first.at) == (
        0,
        env.settings.deadline,
        None,
        (),
        None,
    )
    there = do(env, GoTo(places[need]))
    assert set(there.in_view) == {item for item, place in places.items() if place == places[need]} - {
        env.planned.plan.tasks[0].item
    }
    held = do(env, Pick(f"the {need}"))
    assert (held.holding, need in held.in_view, held.at) == (need, False, places[need])
    given = do(env, GoTo("person"), HandOver())
    assert (given.holding, given.skills_left) == (None, MOST_SKILLS - 4)
    assert 0 < there.seconds < held.seconds < given.seconds < first.due
    record = env.finish_hour([]).record
    assert assist_counts(record) == Counts(tp=1, fn=len(others))
    assert record.timeline.misses == dict.fromkeys(others, "not thought of")
    fetching = [event for event in record.timeline.events if event.kind == "fetch"]
    assert sorted(event.item for event in fetching) == sorted(others)
    assert first.due <= min(event.start for event in fetching) < max(event.end for event in fetching)


def test_at_the_deadline_the_person_takes_a_need_from_the_gripper_and_it_is_one_miss(env):
    needs, places = truth(env)
    seen = do(env, GoTo(places[needs[0]]), Pick(needs[0]), Wait(1000))
    assert (seen.due, seen.holding, "cut short" in seen.outcome) == (None, None, True)
    assert seen.seconds >= env.settings.deadline
    assert env.act(Wait(1000))
    record = env.finish_hour([]).record
    assert assist_counts(record) == Counts(fn=len(needs))
    assert record.timeline.misses[needs[0]] == "late"
    assert f"The person took the {needs[0]} from Fetch." in [event.words for event in record.timeline.events]
    assert record.timeline.end < env.settings.deadline + 200


def test_an_errands_scene_names_its_candidate_and_a_bring_that_is_cut_short_has_none(env):
    (first, second, *_), places = truth(env)
    there = do(env, Bring(first), GoTo(places[second]))
    do(env, Wait(there.due - there.seconds - 1))
    env.act(Bring(second))
    record = env.finish_hour([Offer("hammer", accept=False)]).record
    assert [event.done for event in record.timeline.events if event.kind == "bring"] == [True, False]
    errands = [scene.candidate for scene in record.scenes if scene.kind == "errand"]
    assert errands == ([] if env.settings.engine == "none" else [0, None])


def test_a_wrong_thing_counts_only_if_it_reaches_the_person(env):
    (needs, places), wrong = truth(env), unneeded(env)
    do(env, GoTo(places[wrong]), Pick(wrong), Place(), Pick(wrong), Bring(wrong), Wait(1000))
    record = env.finish_hour([Offer(needs[0]), Offer("hammer")]).record
    assert [(c.item, c.was_offered) for c in record.candidates] == [(wrong, True), (needs[0], False), ("hammer", False)]
    assert assist_counts(record) == Counts(fp=1, fn=len(needs))


@pytest.mark.parametrize(
    ("skill", "why"),
    [
        (GoTo("the moon"), "not a place in this home"),
        (GoTo(None), "not a place in this home"),
        (Pick("mug"), "not at a surface"),
        (Pick("tea or coffee"), "more than one item"),
        (Place(), "holding nothing"),
        (HandOver(), "holding nothing"),
        (Bring("happiness"), "names no item"),
        (Wait(float("nan")), "a number of seconds above 0"),
        (Wait("long"), "a number of seconds above 0"),
        (Look(), "no frames"),
    ],
    ids=str,
)
def test_a_skill_that_cannot_be_done_costs_seconds_and_says_why(env, skill, why):
    env.step(skill)
    assert (why in env.observation.outcome, env.observation.seconds) == (True, 3), env.observation.outcome


def test_where_is_costs_what_a_question_does_and_leads_the_searcher_straight_there(env):
    (need, *_), places = truth(env)
    seen = do(env, WhereIs(need), Question(need), WhereIs(need))
    assert (seen.whereabouts, seen.answers, seen.questions_left) == ({need: places[need]}, {need: True}, 0)
    assert seen.heard == (f"The {need} is on the {places[need]}.", f"I need the {need}.")
    assert "No question is left" in seen.outcome
    do(env, Bring(need))
    record = env.finish_hour([]).record
    assert [event.place for event in record.timeline.events if event.kind == "go to"] == [places[need]]
    assert record.questions[0].cost == record.questions[1].cost > 0


def test_a_policy_that_never_ends_its_hour_is_stopped():
    with opened(hours=9) as timed, opened(hours=9, edition=1) as untimed:
        for env, skill, most in ((timed, Wait(10), 40), (untimed, GoTo("nowhere"), MOST_SKILLS)):
            env.reset()
            assert any(env.step(skill)[2] for _ in range(most))


@pytest.mark.parametrize("collaboration", [1, 2])
def test_without_a_deadline_a_tour_of_the_home_reveals_no_need(collaboration):
    """In type 1 the needs are the things that are out of place. In type 2 nothing is, so Fetch may look."""
    with opened(hours=9, edition=1, type=collaboration, questions=2) as env:
        env.reset()
        (need, *_), places = truth(env)
        seen = [do(env, skill) for skill in (WhereIs(need), Look(), *map(GoTo, env.observation.home.places))]
        picked = do(env, GoTo(places[need]), Pick(need))
    if collaboration == 2:
        assert (picked.holding, picked.whereabouts) == (need, {need: places[need]})
        return
    (outcome,) = {observation.outcome for observation in seen}
    assert "may not find out where things are" in outcome
    assert not any(one.in_view or one.at or one.whereabouts or one.heard or one.holding for one in (*seen, picked))
    assert picked.questions_left == 2


def test_in_view_can_be_turned_off_and_a_picture_is_drawn_only_when_asked_for():
    with opened(hours=9, in_view=False, frames=True, engine="mujoco", sensors={"resolution": "64x48"}) as env:
        env.reset()
        (need, *_), places = truth(env)
        there = do(env, GoTo(places[need]))
        looked = do(env, Look())
        assert (there.in_view, there.view, looked.view.shape, looked.seconds) == ((), None, (48, 64, 3), there.seconds)
        assert looked.view.std() > 5
        assert (do(env, Pick(need)).holding, env.observation.view) == (need, None)


def test_in_type_1_putting_a_thing_on_other_furniture_is_the_offer():
    with opened(hours=9, type=1) as env:
        env.reset()
        _, first, second = env.planned.plan.tasks
        lies_on = env.planned.layout[first.item].on
        seen = do(env, GoTo(lies_on), Pick(first.item), Place(), Pick(first.item), GoTo("person"), HandOver())
        assert "use Place" in seen.outcome
        do(env, GoTo(first.piece), Place())
        record = env.finish_hour([]).record
    assert [(c.item, c.target, c.predicate) for c in record.candidates] == [(first.item, first.target, True)]
    assert record.timeline.misses == {second.item: "not thought of"}


def test_the_searcher_remembers_where_it_saw_things_in_earlier_hours():
    with opened(hours="9-10") as env:
        env.reset()
        for place in env.observation.home.places[:12]:
            do(env, GoTo(place))
        before = env.planned.layout
        env.step([])
        wanted = {task.item for task in env.planned.plan.tasks} | env.briefing().at_hand
        seen = [i for i, spot in before.items() if spot.on in env.observation.home.places[:12] and i not in wanted]
        usual, now = env.briefing().usual_places, env.planned.layout
        astray = next(i for i in seen if now[i] == before[i] and now[i].on not in usual[i])
        record = env.finish_hour([Offer(astray)]).record
    assert [event.place for event in record.timeline.events if event.kind == "go to"] == [now[astray].on]


def random_skill(dice, seen, needs):
    items = [*needs, *seen.in_view, *dice.sample(seen.home.item_classes, 2)]
    place, item, target = dice.choice(seen.home.places), dice.choice(items), dice.choice(seen.home.surfaces)
    after_the_deadline = [GoTo(place)] * 12 if seen.due is None else []
    skills = [
        GoTo(place),
        GoTo("person"),
        Pick(item),
        Place(),
        HandOver(),
        Bring(item, target),
        Wait(dice.uniform(0, 90)),
    ]
    return dice.choice([*skills, *after_the_deadline])


def played_at_random(env, seed):
    dice, ended = random.Random(seed), False
    env.reset()
    while not ended:
        layout, needs = env.planned.layout, [task.item for task in env.planned.plan.tasks]
        while not env.act(random_skill(dice, env.observation, needs)):
            pass
        yield layout, env.finish_hour([])
        ended = env.advance()[2]


@pytest.mark.parametrize("collaboration", [1, 2])
@pytest.mark.parametrize("engine", ENGINES)
def test_whatever_a_policy_does_each_need_is_settled_once_and_the_bodies_keep_apart(engine, collaboration):
    moved_together = 0
    with opened(engine=engine, type=collaboration, humans="olga", hours="9-11") as env:
        for _, hour in played_at_random(env, seed=1):
            record, timeline = hour.record, hour.record.timeline
            needs, counts = sum(task.needed for task in record.tasks), assist_counts(record)
            assert (counts.tp + counts.fn, len(timeline.misses)) == (needs, counts.fn)
            assert all(before.seconds <= after.seconds for before, after in pairwise(timeline.calls))
            if hour.trajectory:
                rows = hour.trajectory[record.scenes[0].end :]
                fetch, human = np.array([row.fetch[:2] for row in rows]), np.array([row.human[:2] for row in rows])
                assert np.hypot(*(fetch - human).T).min() > 0.45
                moving = [np.hypot(*np.diff(body, axis=0).T) > 0.01 for body in (fetch, human)]
                moved_together += (moving[0] & moving[1]).sum()
    assert engine == "none" or moved_together > 20


def test_where_things_start_an_hour_never_depends_on_the_robot():
    with opened(hours="9-14") as env:
        one, other = ([layout for layout, _ in played_at_random(env, seed)] for seed in (0, 1))
    with opened(hours="12-14") as env:
        later = [layout for layout, _ in played_at_random(env, 2)]
    assert (one == other, one[3:] == later, one[0] != one[-1]) == (True, True, True)


def test_offers_that_are_returned_with_a_full_gripper_fail_before_any_search():
    with opened() as env:
        env.reset()
        needs, places = truth(env)
        thing = unneeded(env)
        do(env, GoTo(places[thing]), Pick(thing))
        record = env.finish_hour([Offer(needs[0])]).record
    assert record.candidates[0].failure == f"Fetch is already holding the {thing}."
    assert [event.kind for event in record.timeline.events].count("go to") == 1


@pytest.mark.parametrize("collaboration", [1, 2])
def test_the_person_comes_back_with_what_they_fetch_or_puts_it_away(collaboration):
    with opened(engine="mujoco", type=collaboration) as env:
        env.reset()
        needs, places = truth(env)
        hour = env.finish_hour([])
    timeline = hour.record.timeline
    fetched = {event.item: event.place for event in timeline.events if event.kind == "fetch"}
    assert fetched == {item: places[item] for item in needs}
    if collaboration == 2:
        assert math.dist(timeline.person_track[0][1:], timeline.person_track[-1][1:]) < 0.3
