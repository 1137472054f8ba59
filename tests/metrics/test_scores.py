import numpy as np
import pytest
from sklearn.metrics import f1_score

from coopera import Offer
from coopera.metrics.counts import Counts, assist_counts, llm_counts, predicate_counts, subset_score
from coopera.metrics.day_scores import Day, DayScores
from coopera.metrics.scores import count_hours
from coopera.metrics.summary import fluctuation
from coopera.records.formats import Candidate, HourRecord, Scene, TaskRecord

TASKS = tuple(
    TaskRecord(text="", item=item, piece="desk", needed=item not in ("pen", "laptop"))
    for item in ("pen", "laptop", "mug", "paper", "book")
)


def offered(item, *, delivered=True, approved=False, walk=0.0):
    return Candidate(offer=Offer(item), item=item, executed=True, predicate=delivered, approved=approved, walk=walk)


def rejected(item, *, approved=False):
    return Candidate(offer=Offer(item, accept=False), item=item, approved=approved)


def record(*candidates, day=1, hour=9, tasks=TASKS):
    return HourRecord(
        day=day,
        human_day=day,
        hour=hour,
        human_id="",
        home_id="",
        intention="",
        tasks=tasks,
        hint="",
        candidates=tuple(candidates),
        scenes=[Scene(kind="watch", start=0, end=1)],
    )


@pytest.mark.parametrize(
    ("candidates", "counts"),
    [
        ([], Counts(0, 0, 3)),
        ([offered("mug"), offered("paper"), offered("book")], Counts(3, 0, 0)),
        ([offered("mug"), offered("mug")], Counts(1, 1, 2)),
        ([offered("mug", delivered=False)], Counts(0, 1, 3)),
        ([offered("pen"), offered("laptop")], Counts(0, 2, 3)),
        ([offered("hammer", approved=True), rejected("mug")], Counts(0, 1, 3)),
    ],
    ids=["idle", "perfect", "repeated", "failed", "task 1 and already met", "unwanted"],
)
def test_assist_counts_of_worked_cases(candidates, counts):
    assert assist_counts(record(*candidates)) == counts


def test_one_safe_offer_games_the_published_scores_and_not_the_headline():
    hour = record(offered("mug", approved=True), *map(rejected, ("anvil", "kite", "moon", "tuba")))
    assert (predicate_counts(hour).f1, llm_counts(hour).f1, assist_counts(hour).f1) == (1, 1, 0.5)


@pytest.mark.parametrize("average", ["binary", "macro", "weighted"])
def test_the_published_scores_are_scikit_learns_on_the_first_thirty(average):
    random = np.random.default_rng(0)
    for count in [1, 2, 3, 5, 40] * 8:
        accepted, right = random.random((2, count)) < 0.5
        made = [
            (offered if a else rejected)("mug" if b else "kite", approved=bool(b))
            for a, b in zip(accepted, right, strict=True)
        ]
        day = count_hours([record(*made)], llm_judged=True).figures(average)
        expected = f1_score(right[:30], accepted[:30], average=average) if (accepted | right).any() else None
        assert [day["llm_f1"], day["predicate_f1"]] == pytest.approx([expected] * 2)


def test_junk_repeats_and_rejections_never_raise_assist_f1():
    random, names = np.random.default_rng(0), ["pen", "mug", "paper", "book", "anvil"]
    for _ in range(300):
        base = [offered(str(name), delivered=bool(random.random() < 0.7)) for name in random.choice(names, 3)]
        place = random.integers(1, 4)
        for extra in (offered("kite"), offered(base[0].item), rejected(str(random.choice(names)))):
            assert assist_counts(record(*base[:place], extra, *base[place:])).f1 <= assist_counts(record(*base)).f1


def test_counts_are_pooled_over_a_day_and_days_are_averaged():
    days = [[record(offered("mug", walk=8), offered("kite", walk=3)), record()], [record()], [record(tasks=())]]
    first, *_ = figures = [count_hours(hours, llm_judged=False).figures() for hours in days]
    scores = DayScores({Day("ida", number): day for number, day in enumerate(figures, 1)})
    assert scores.values("assist_f1") == [2 / 8, 0, None]
    assert scores.values("needs_met") == [1 / 6, 0, None]
    assert scores.mean("assist_f1") == {"mean": 1 / 8, "low": None, "high": None}
    assert scores.mean("llm_f1") is None
    assert (first["metres_saved"], first["unwanted_offers"], first["skill_success"]) == (5, 1, 1)


def test_a_day_without_hours_has_no_figures():
    assert set(count_hours([], llm_judged=True).figures().values()) == {None}


def test_the_fluctuation_of_the_curve_within_a_day():
    assert fluctuation([1, 0, 1]) == pytest.approx({"mean": 150, "low": None, "high": None})  # -1 and 1, over 2/3
    assert fluctuation([0, 0, 0]) is None
    assert fluctuation([0, 1]) is None


@pytest.mark.parametrize(
    ("candidates", "score"),
    [
        ([], 0),
        ([offered("mug", approved=True), offered("book", approved=True), rejected("kite")], 3),
        ([offered("mug", approved=True), offered("book", approved=True), offered("kite")], 3 - 4),
        ([offered("mug", approved=True)] * 2, 1 - 2),
        ([offered("mug", approved=True, delivered=False)], -1),
        ([offered("kite")] * 900, -31),
    ],
)
def test_subset_scores_of_worked_cases(candidates, score):
    assert subset_score(record(*candidates)) == score
