import pytest
import yaml

from coopera.editions import DEFAULT_EDITION
from coopera.home.catalogue import catalogue
from coopera.paths import data_folder
from coopera.sim.dressing import CLUTTER
from coopera.sim.in_use import PROPS
from coopera.sim.manner import manner_of


def test_the_catalogue_is_large_and_every_class_has_a_look():
    known = catalogue(DEFAULT_EDITION)
    looks = yaml.safe_load((data_folder("scenes") / "looks.yaml").read_text(encoding="utf-8"))
    assert len(known.items) >= 100
    assert len(known.furniture) >= 40
    others = {*(one.kind for one in CLUTTER.values()), *PROPS, "parcel", "wearable headphones"}
    assert looks.keys() == {*known.items, *known.furniture, *others}


@pytest.mark.parametrize("edition", [0, 2])
def test_every_motion_is_animated_and_can_be_done_somewhere(edition):
    known, motions = catalogue(edition), manner_of(edition).motions
    assert known.motions.keys() == motions.keys()
    assert len(set(motions.values())) >= 25
    assert {motion for kind in known.furniture for motion in known.affordances(kind)} == motions.keys()
    assert {item.use for item in known.items.values()} <= motions.keys()


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("  A Coffee-Cup ", "mug"),
        ("knives", "knife"),
        ("glasses", "reading glasses"),
        ("the glass", "glass"),
        ("tooth brush", "toothbrush"),
        ("Crème Brûlée!", "creme brulee"),
    ],
)
def test_free_text_grounds_to_a_class(text, kind):
    assert catalogue(0).item_class(text) == kind


@pytest.mark.parametrize(
    ("text", "item", "motion"),
    [
        ("chopping the onions", "knife", "chop"),
        ("write an email", "laptop", "type"),
        ("write a letter", "pen", "write"),
        ("play a tune", "ukulele", "strum"),
        ("pass the time", "book", "read"),
        ("pass the time", "moon rock", "hold"),
    ],
)
def test_a_tasks_text_chooses_its_motion(text, item, motion):
    assert catalogue(0).motion(text, item) == motion
