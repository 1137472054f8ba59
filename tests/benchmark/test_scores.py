import numpy as np
import pytest
from sklearn.metrics import f1_score

from coopera import Offer
from coopera.benchmark.records import Candidate, HourRecord, TaskRecord
from coopera.benchmark.scores import Counts, assist_counts, llm_counts, predicate_counts, score_hours, summarise

TASKS = tuple(
    TaskRecord(text="", item=item, piece="desk", needed=item not in ("pen", "laptop"))
    for item in ("pen", "laptop", "mug", "paper", "book")
)


def offered(item, *, delivered=True, approved=False, walk=0.0):
    return Candidate(offer=Offer(item), item=item, executed=True, predicate=delivered, approved=approved, walk=walk)


def rejected(item, *, approved=False):
    return Candidate(offer=Offer(item, accept=False), item=item, approved=approved)


def record(*candidates, day=1, tasks=TASKS):
    return HourRecord(
        day=day, hour=9, human_id="", home_id="", intention="", tasks=tasks, hint="", candidates=tuple(candidates)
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


def test_llm_f1_is_scikit_learns_on_the_first_thirty():
    random = np.random.default_rng(0)
    for _ in range(20):
        accepted, approved = random.random((2, 40)) < 0.5
        made = [(offered if a else rejected)("x", approved=bool(b)) for a, b in zip(accepted, approved, strict=True)]
        assert llm_counts(record(*made)).f1 == pytest.approx(f1_score(approved[:30], accepted[:30]))


def test_junk_repeats_and_rejections_never_raise_assist_f1():
    random, names = np.random.default_rng(0), ["pen", "mug", "paper", "book", "anvil"]
    for _ in range(300):
        base = [offered(str(name), delivered=bool(random.random() < 0.7)) for name in random.choice(names, 3)]
        for extra in (offered("kite"), offered(base[0].item), rejected(str(random.choice(names)))):
            assert assist_counts(record(*base, extra)).f1 <= assist_counts(record(*base)).f1


def test_counts_are_pooled_over_a_day_and_days_are_averaged():
    hours = [record(offered("mug", walk=8), offered("kite", walk=3)), record(), record(day=2), record(day=3, tasks=())]
    scores = score_hours(hours, llm_judged=False)
    assert [day["assist_f1"] for day in scores["days"]] == [2 / 8, 0, None]
    assert scores["assist_f1"] == {"mean": 1 / 8, "low": None, "high": None}
    assert (scores["llm_f1"], scores["human_f1"]) == (None, None)
    assert (scores["days"][0]["metres_saved"], scores["days"][0]["unwanted_offers"]) == (5, 1)


def test_an_interval_needs_four_days():
    assert summarise([0, 0, None, 1])["low"] is None
    assert summarise([0, 0, 0, 1]) == {"mean": 0.25, "low": 0, "high": 0.75}
