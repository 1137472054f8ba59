from coopera.preference.dataset import Case, Person, Scenario, Subject
from coopera.preference.default import DefaultPredictor, Taste
from tests.fakes import HashEmbedder

THINGS = [
    "mug",
    "book",
    "towel",
    "lamp",
    "apple",
    "pen",
    "hat",
    "comb",
    "fork",
    "vase",
    "key",
    "coat",
    "sock",
    "bowl",
    "soap",
    "rug",
]


def offer(thing, split="support"):
    actions = (f"ask about the {thing}", f"quietly bring the {thing}", f"leave the {thing}")
    return Scenario(id=thing, description=f"{thing} missing", actions=actions, split=split)


def test_a_taste_carries_over_to_a_new_scenario():
    for manner in range(3):
        taste = Taste(HashEmbedder(), [Case(offer(thing), frozenset({manner})) for thing in THINGS])
        assert taste.of(offer("kettle", "test")).argmax() == manner
    assert not Taste(HashEmbedder(), []).of(offer("kettle")).any()


def test_taste_has_no_weight_where_the_scenario_decides():
    cases = [
        Case(Scenario(id=thing, description=f"{kind} {thing}", actions=("drawer", "shelf"), split="support"), chosen)
        for number, thing in enumerate(THINGS)
        for kind, chosen in [("toy", frozenset({0})) if number % 3 else ("tool", frozenset({1}))]
    ]
    assert DefaultPredictor(HashEmbedder(), None, [Subject(Person(id="a"), cases)]).taste_weight == 0
