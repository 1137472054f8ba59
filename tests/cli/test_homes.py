import json
import os
import subprocess
import sys

from PIL import Image

from tests.conftest import DATA, coopera


def test_list_runs_from_the_smallest_home():
    assert [home["id"] for home in json.loads(coopera("homes", "list", "--json").out)][::4] == ["flat", "villa"]


def test_show_draws_the_plan_and_lists_the_rooms(tmp_path):
    result = coopera("homes", "show", DATA / "studio.yaml", "--out", tmp_path / "plan.png")
    assert "items: mug, tea, kettle, bread, fruit" in result.out
    with Image.open(tmp_path / "plan.png") as plan:
        assert plan.getpixel((round(plan.width * 0.7), round(plan.height * 0.85))) == (0xDF, 0xE8, 0xD8)


def test_check_exits_with_2_and_lists_every_problem(tmp_path):
    assert coopera("homes", "check", DATA / "studio.yaml").status == 0
    text = (DATA / "studio.yaml").read_text(encoding="utf-8").replace("sofa: [picture]", "sofa: [glass, plate]")
    (tmp_path / "home.yaml").write_text(text, encoding="utf-8")
    result = coopera("homes", "check", tmp_path / "home.yaml")
    assert (result.status, result.err.count("line 7")) == (2, 2)


def test_a_name_that_the_terminal_cannot_show_is_no_crash():
    command = [sys.executable, "-m", "coopera", "homes", "check", DATA / "studio.yaml"]
    result = subprocess.run(command, env={**os.environ, "PYTHONIOENCODING": "ascii"}, capture_output=True, check=True)
    assert rb"Caf\xe9 studio" in result.stdout
