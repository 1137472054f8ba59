import contextlib

import pytest

from coopera import Offer
from coopera.env.hour import finish, play_hour
from coopera.env.judges import by_predicates
from coopera.home.tasks import Task
from coopera.human.days import PlannedHour
from coopera.human.plans import HourPlan
from coopera.sim.engine import Appearance
from coopera.sim.engines import open_engine
from coopera.sim.execution.simulated import SimulatedExecutor
from coopera.sim.execution.symbolic import SymbolicExecutor

USES = tuple(Task(text="", item=item, piece="sofa") for item in ("pen", "mug", "tea", "blanket", "bread"))
MOVES = tuple(Task(text=f"move {i}", item=i, piece="sideboard", target="sideboard") for i in ("mug", "tea", "kettle"))


@pytest.fixture(scope="module", params=["mujoco", None])
def play(studio, request):
    with open_engine(request.param) if request.param else contextlib.nullcontext() as engine:
        executor = SimulatedExecutor(engine) if engine else SymbolicExecutor()
        executor.load(studio, Appearance())

        def play(tasks, offers):
            planned = PlannedHour("maya", 1, HourPlan(hour=9, intention="rest", tasks=tasks), studio.layout, "sofa")
            next(hour := play_hour(1, planned, executor, by_predicates))
            return finish(hour, offers).record

        yield play


def test_each_kind_of_offer_in_type_2(play):
    names = ["A coffee cup", "mugs", "pen", "moon rock", "fruit", "tea"]
    record = play(USES, [Offer("bread", accept=False), *map(Offer, names)])
    assert [(c.item, c.executed, c.predicate, c.approved) for c in record.candidates] == [
        ("bread", False, False, True),
        ("mug", True, True, True),
        ("mug", False, False, False),
        ("pen", False, False, False),
        ("moon rock", True, True, False),
        ("fruit", True, True, False),
        ("tea", False, False, False),
    ]
    assert record.candidates[-1].failure == "Fetch executes at most 5 offers an hour."
    uses = [scene.candidate for scene in record.scenes if scene.kind == "use"]
    assert (record.candidates[1].walk > 5, uses) == ((True, [1]) if record.scenes else (False, []))


def test_type_1_needs_a_real_item_and_a_surface(play):
    record = play(MOVES, [Offer("tea", "buffet"), Offer("kettle", "couch"), Offer("moon rock", "sideboard")])
    assert record.hint == "move mug"
    assert [(c.predicate, c.failure) for c in record.candidates] == [
        (True, None),
        (False, "The sofa has no surface to put things on."),
        (False, "This home has no moon rock."),
    ]


def test_only_the_first_thirty_candidates_get_a_verdict(play):
    record = play(USES, [Offer("mug", accept=False)] * 32)
    assert [candidate.approved for candidate in record.candidates] == [True] * 30 + [None] * 2
