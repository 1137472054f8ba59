import pytest

from coopera import Episode, Feedback, Observation, Offer
from coopera.errors import InputError
from coopera.robot.policy import HomeView, HourFeedback, TaskFeedback
from coopera.robot.privileged import Briefing, KnownHour, Occasion
from coopera.robot.references import Ceiling, Recall, Stranger

ITEMS = ("book", "tea", "coffee", "cocoa", "blanket", "nuts", "radio", "cake")
HOME = HomeView((), (), ITEMS, ("desk", "dresser", "counter"))


def occasion(activity="reading", when="morning", target=None):
    return Occasion(activity=activity, situation=(when, "Monday"), home_id="flat", first=Offer("book", target))


def known(who, *items, **when):
    return KnownHour(who, occasion(**when), tuple(Offer(*item.split(">")) for item in items))


TRAINING = [known("a", "tea", "blanket"), known("b", "tea", "blanket"), known("c", "tea", "cake"), known("d", "tea")]


def started(kind, training=TRAINING, collaboration=2):
    policy = kind(training)
    policy.start(Episode(0, collaboration, 5 if collaboration == 2 else 3))
    return policy


def offers(policy, now, who="ida", **told):
    policy.reveal(Briefing("", now, **told))
    return [">".join(filter(None, (o.item, o.target))) for o in policy.act(Observation(1, 9, None, "", who, HOME))]


def live(policy, now, *items):
    offers(policy, now)
    tasks = (TaskFeedback("", *[*item.split(">"), None][:2], True) for item in ("book", *items))
    policy.learn(Feedback(1, "ida", (HourFeedback(9, "", tuple(tasks), ()),)))


def test_stranger_offers_what_pays_and_nothing_that_is_at_hand():
    assert offers(started(Stranger), occasion()) == ["tea", "blanket"]
    assert offers(started(Stranger), occasion(), at_hand={"tea"})[0] == "blanket"
    assert offers(started(Stranger), occasion("skating")) == []


def test_a_training_person_is_left_out_of_their_own_training():
    assert offers(started(Stranger, [known("ida", "nuts"), known("b", "tea")]), occasion()) == ["tea"]


def test_only_recall_learns_and_only_within_an_activity_by_situation():
    stranger, recall = started(Stranger), started(Recall)
    for policy in (stranger, recall):
        live(policy, occasion(when="morning"), "coffee")
        live(policy, occasion(when="evening"), "cocoa")
    assert offers(stranger, occasion()) == ["tea", "blanket"]
    assert [offers(recall, occasion(when=when)) for when in ("morning", "evening")] == [["coffee"], ["cocoa"]]
    assert offers(recall, occasion("skating")) == []
    assert offers(recall, occasion(), who="someone else") == ["tea", "blanket"]


def test_in_type_1_recall_learns_the_surface_and_stranger_takes_the_usual_one():
    training, now = [known(who, "tea>counter", target="desk") for who in "ab"], occasion(target="desk")
    recall = started(Recall, training, 1)
    assert offers(recall, now) == ["tea>counter"]
    live(recall, now, "tea>dresser")
    assert offers(recall, now) == ["tea>dresser"]


def test_only_ceiling_uses_the_tastes():
    tastes = tuple(map(Offer, ("cocoa", "nuts", "radio", "cake")))
    assert offers(started(Ceiling), occasion(), by_taste=tastes, at_hand={"nuts"}) == ["cocoa", "radio", "cake"]
    assert offers(started(Ceiling), occasion(), by_taste=tastes[1:2]) == ["nuts", "tea", "blanket"]
    assert offers(started(Recall), occasion(), by_taste=tastes) == ["tea", "blanket"]


def test_a_reference_needs_the_activity():
    with pytest.raises(InputError, match="people who have tastes"):
        started(Stranger).reveal(Briefing("read"))
