import subprocess
import sys

import pytest

from coopera.editions import DEFAULT_EDITION, EDITIONS
from coopera.errors import InputError
from coopera.home.catalogue import catalogue
from coopera.home.loading import home_ids, inspect_home, load_home
from coopera.home.model import OPENINGS
from coopera.human.population.schedule import playable_activities
from coopera.human.repertoire import library
from tests.conftest import DATA, coopera

CLEAN = (DATA / "studio.yaml").read_text(encoding="utf-8")
TABLE = "      - {piece: dining table, at: [1.2, 3.4], holds: [chair, fruit]}\n"


def changed(tmp_path, old, new):
    assert old in CLEAN
    (tmp_path / "home.yaml").write_text(CLEAN.replace(old, new), encoding="utf-8")
    return str(tmp_path / "home.yaml")


def test_the_five_homes_run_from_a_flat_to_a_large_house(homes):
    assert sorted(len(home.rooms) for home in homes.values()) == [4, 5, 6, 7, 11]
    for home in homes.values():
        assert 50 <= sum(piece.kind not in OPENINGS for piece in home.pieces.values()) <= 140
        assert len(home.items) >= 50
        assert set(catalogue(0).core) <= {*home.item_classes, *home.furniture_classes}


@pytest.mark.parametrize("edition", range(len(EDITIONS)))
def test_a_shipped_home_has_no_problems(edition):
    for name in home_ids(edition):
        assert inspect_home(name, edition) == (load_home(name, edition), [])


def test_each_shipped_home_has_a_record_of_its_layout():
    """If this fails, run scripts/recording/record_layouts.py. Laying a home out needs OpenCV."""
    code = f"""import sys
from coopera.home.loading import home_ids, load_home
sys.modules["cv2"] = None
[load_home(name, edition) for edition in range({len(EDITIONS)}) for name in home_ids(edition)]"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_every_item_rests_on_its_surface_and_touches_no_other(homes):
    for home in homes.values():
        boxes = [home.items[item].box(spot) for item, spot in home.layout.items()]
        for index, (box, spot) in enumerate(zip(boxes, home.layout.values(), strict=True)):
            assert home.pieces[spot.on].box.covers(box)
            assert box.z == home.pieces[spot.on].box.top
            assert not any(box.overlaps(other) for other in boxes[:index])


@pytest.mark.parametrize(
    ("added", "problem"),
    [
        ("{piece: bin, at: [1.2, 3.4]}", "the bin overlaps the dining table in the kitchen"),
        ("{piece: bin, at: [0.1, 0.4]}", "the bin overlaps a wall of the kitchen"),
        ("{piece: bin, at: [9, 9]}", "the bin is outside the kitchen"),
        ("{piece: toaster, at: [1.5, 0.5], lift: 1}", "the toaster floats 1.00 m above the floor"),
        ("{piece: mirror, at: [1.5, 0.5]}", "the mirror floats: it hangs on a wall"),
        ("{piece: bin, at: [0.4, 1.6]}", "the bin blocks the door between the lounge and the kitchen"),
        ("{piece: fridge, at: [1.5, 0.45], holds: [milk]}", "the milk would float: the fridge has no surface"),
        ("{piece: window, at: [0.085, 0.55], facing: east}", "the window 2 is on an inside wall"),
        (f"{{piece: side table, at: [1.5, 0.4], holds: [{'pillow, ' * 6}]}}", "the side table 2 is full"),
    ],
)
def test_check_names_the_fault_and_its_line(tmp_path, added, problem):
    _, problems = inspect_home(changed(tmp_path, TABLE, f"{TABLE}      - {added}\n"), edition=0)
    assert any(problem in text and "line 17:" in text for text in problems), problems


def test_a_narrow_door_puts_a_room_out_of_reach(tmp_path):
    with pytest.raises(InputError, match="line 9: the kitchen is out of Fetch's reach"):
        load_home(changed(tmp_path, "at: 1.6}", "at: 1.6, width: 0.6}"), edition=0)


def test_an_item_that_is_walled_in_is_out_of_reach(tmp_path):
    screen = "      - {piece: wardrobe, at: [2.5, 1.45], facing: west}\n"
    _, problems = inspect_home(changed(tmp_path, TABLE, TABLE + screen), edition=0)
    assert any("line 14: the kettle on the counter would be out of Fetch's reach" in text for text in problems)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("sofa:", "soffa:", "line 7: Unknown furniture class 'soffa'. Did you mean 'sofa'"),
        ("floor: tiles", "flor: tiles", "line 12: unknown key 'flor'"),
        ('"#dfe8d8"', "#dfe8d8", "line 13: put the colour in quotes"),
        ("size: [3.5, 4]", "size: [3.5]", "line 11: 'size' needs more values"),
        ("size: [3.5, 4]", "size: [.nan, 4]", "line 11: size: "),
        ("at: [4.5, 0]", "at: [4, 0]", "line 10: the kitchen overlaps the lounge"),
        ("at: [4.5, 0]", "at: [5, 0]", "line 18: the lounge and the kitchen share no wall"),
        ("0.3, dock, ", "", "needs a 'dock'"),
        ("format: 1", "format: 2", "line 1: format 2 is not one that this version reads"),
    ],
)
def test_a_malformed_home_gets_its_line_and_cause(tmp_path, old, new, cause):
    with pytest.raises(InputError, match=cause):
        inspect_home(changed(tmp_path, old, new), edition=0)


@pytest.mark.parametrize("name", home_ids(0))
def test_a_home_that_was_written_for_edition_0_serves_in_the_newest_edition(name):
    home = load_home(str(EDITIONS[0].scenes / "homes" / f"{name}.yaml"), DEFAULT_EDITION)
    assert len(playable_activities(library(1), home)) > 30


def test_check_says_when_a_home_has_too_little_to_fill_the_days():
    said = coopera("homes", "check", DATA / "studio.yaml", "--edition", 1).out
    assert "for 1 of the planner's 59 activities.\nPeople will do the same few things" in said
    assert coopera("homes", "check", DATA / "studio.yaml", "--edition", 0).out == said
