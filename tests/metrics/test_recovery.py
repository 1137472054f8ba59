import pytest

from coopera.metrics.drift import score_drift
from coopera.records.results import DayResult, DriftCounts


def means(changed, unchanged):
    """Give the figures of one person, from the needs met out of ten on each day. They change on the third."""
    days = [
        DayResult.model_construct(
            human="ida",
            assist=(met + other, 20 - met - other, 20 - met - other),
            drift=DriftCounts(since=since, changed=(met, 10 - met, 10 - met)),
        )
        for since, (met, other) in enumerate(zip(changed, unchanged, strict=True), start=-2)
    ]
    return {name: figure and figure["mean"] for name, figure in score_drift(days).items()}


def test_the_dip_the_recovery_and_forgetting():
    figures = means([7, 9, 1, 5, 8, 8], [8, 8, 8, 4, 5, 6])
    levels = {"changed_before": 0.8, "changed_on_the_day": 0.1, "changed_later": 0.7, "unchanged_later": 0.5}
    assert figures == pytest.approx({**levels, "dip": 0.7, "days_to_recover": 2, "recovered": 1, "forgetting": 0.3})


def test_who_never_recovers_counts_all_the_days_left():
    figures = means([8, 8, 1, 5, 6], [5, 5, 6, 7, 7])
    assert (figures["days_to_recover"], figures["recovered"], figures["forgetting"]) == pytest.approx((3, 0, -0.2))


def test_what_was_not_measured_is_null():
    assert means([0, 0, 0, 0], [5] * 4)["days_to_recover"] is None
    assert [name for name, mean in means([8, 8], [5, 5]).items() if mean is not None] == ["changed_before"]
