import pytest

from coopera.cli.time_left import TimeLeft


def test_the_pace_leaves_out_starting_up_and_an_earlier_try():
    now = 0
    left, tenths = TimeLeft(1000, lambda: now), []
    for now, done in ((2, 400), (60, 400), (100, 410)):  # noqa: B007
        tenths.append(left.update(done))
        assert left.in_words() == "hours"
    now = 190
    assert (tenths, left.update(500), left.seconds()) == ([False] * 3, True, 500)
    assert (left.update(1000), left.seconds()) == (False, 0)


@pytest.mark.parametrize(("seconds", "words"), [(0.2, "1 s"), (90, "90 s"), (500, "8 min"), (7190, "2 h 0 min")])
def test_the_words(seconds, words):
    left = TimeLeft(3, iter((0, seconds)).__next__)
    for done in range(3):
        left.update(done)
    assert left.in_words() == f"hours, about {words} left"
