import json
import re
from pathlib import Path

import gymnasium
import pytest

from coopera import Offer
from coopera.editions import EDITIONS
from coopera.home.loading import load_home
from coopera.home.tasks import TASKS_AN_HOUR, find_needs
from coopera.human.planning.menu import Menu
from coopera.human.plans import phrase
from coopera.human.profile import human_ids, load_human
from coopera.human.recorded import recorded_day, recorded_days
from coopera.human.retrieval import Retriever
from coopera.models.roles import Models
from coopera.records.run_folder import RunFolder
from coopera.records.settings import make_settings
from coopera.runner.recording import Progress
from coopera.runner.run import resume_run, start_run
from tests.conftest import coopera
from tests.fakes import HashEmbedder

OLGA = ("--human", "olga", "--no-frames")


@pytest.fixture
def no_models(monkeypatch):
    monkeypatch.setattr(Models, "locate", lambda *_: pytest.fail("a model was loaded"))


def test_a_splits_people_are_listed():
    listed = json.loads(coopera("humans", "list", "--edition", 1, "--split", "dev", "--json").out)
    assert [(one["id"], one["split"]) for one in listed] == [(name, "dev") for name in human_ids(1, "dev")]


def test_the_references_climb_on_recorded_days_and_are_judged_without_a_model(no_models, tmp_path):
    scores = {}
    for policy in ("stranger", "recall", "ceiling"):
        result = coopera("run", *OLGA, "--policy", policy, "--out", tmp_path / policy, "--json")
        assert (result.status, "newer" in result.err) == (0, False), result.err
        scores[policy] = json.loads(result.out)
    stranger, recall, ceiling = (one["days"][-1]["assist_f1"] for one in scores.values())
    assert stranger < recall < ceiling
    assert {(one["caveat"], one["llm_f1"] is None, one["days"][0]["home_id"]) for one in scores.values()} == {
        ("privileged", False, "flat")
    }


def test_a_stopped_reference_resumes_to_the_same_records(no_models, tmp_path):
    class Stop(Progress):
        def hour_done(self, record):
            if (record.day, record.hour) == (2, 15):
                raise KeyboardInterrupt

    settings = make_settings(edition=1, humans="olga", policy="recall", days=3, engine="none")
    with pytest.raises(KeyboardInterrupt):
        start_run(tmp_path / "stopped", settings, Stop())
    assert resume_run(tmp_path / "stopped").hours() == start_run(tmp_path / "whole", settings).hours()


def test_a_reason_voices_a_taste(no_models):
    drinks = {"tea", "coffee", "cocoa", "juice", "milk"}
    with gymnasium.make("coopera/Assist-v1", humans="olga", days=1, frames=False) as env:
        env.reset()
        *_, last = (env.step([Offer("cola")]) for _ in range(13))
    hours = [hour for hour in last[4]["feedback"].hours if drinks & {task.item for task in hour.tasks}]
    assert any(re.fullmatch(r"I preferred the \w+ to the cola\.", hour.verdicts[0].reason) for hour in hours)


def test_the_recorded_days_fit_the_homes_and_their_verdicts():
    assert sum(file.stat().st_size for file in EDITIONS[1].days.iterdir()) < 15_000_000
    for day in recorded_days(1):
        home = load_home(day.home_id, 1)
        for plan in (plan for plan in day.hours if plan.tasks):
            assert len({task.item for task in plan.tasks} & set(home.item_classes)) == TASKS_AN_HOUR[day.type]
            assert {phrase(task.item, task.target) for task in plan.tasks} <= set(plan.approved)
            if day.type == 2:
                assert all(task.motion in home.pieces[task.piece].affords for task in plan.tasks)
            elif day.day == 1:
                assert find_needs(home, home.layout | day.layout | plan.left_out, plan.tasks) == [False, True, True]


def test_a_run_says_when_it_will_change_from_recorded_days_to_another_model(fake_models, tmp_path):
    quick = ("run", "--no-frames", "--judge", "none", "--policy", "idle", "--human", "owen", "--hours", 9)
    recorded, longer = (coopera(*quick, "--days", days, "--out", tmp_path / str(days)).err for days in (5, 6))
    assert "not recorded" not in recorded
    assert "Day 6 is not recorded, and hf/HuggingFaceTB/SmolLM2-360M-Instruct will write it" in longer
    assert make_settings(edition=1, humans="olga").models["human"] == recorded_day("olga", "flat", 2, 1, 1).model


def test_the_settings_begin_in_the_persons_own_home():
    assert make_settings(edition=1, humans="olga", setting=2).homes == ("flat", "loft", "cottage", "villa", "bungalow")
    settings = make_settings(edition=1, unseen="human")
    assert [load_human(name, 1).profile.home for name in settings.humans] == [*settings.homes] * 4


@pytest.mark.parametrize(("typed", "home"), [("Cottage", "cottage"), ("mine.yaml", "people/mine.yaml")])
def test_a_profile_names_its_home_by_id_or_by_a_path_from_its_own_folder(tmp_path, monkeypatch, typed, home):
    monkeypatch.chdir(tmp_path)
    Path("people").mkdir()
    Path("people/ida.yaml").write_text(f"format: 1\nname: Ida\npersona: Ida knits.\nhome: {typed}\n")
    assert make_settings(edition=1, humans="people/ida.yaml").homes == (home,)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("run", "--edition", 9), "Unknown edition '9'"),
        (("run", "--human", "maya", "--policy", "recall"), "with tastes"),
        (("run", "--edition", 0, "--human", "olga"), "olga is a person of edition 1, not of edition 0"),
        (("run", "--edition", 1, "--human", "olgga"), "Did you mean 'olga'"),
        (("humans", "list", "--edition", 0, "--split", "dev"), "no splits"),
        (("humans", "analyse", "--split", "tset"), "Did you mean 'test'"),
        (("humans", "analyse", "--split", "dev", "--human", "olga"), "not both"),
        (("homes", "list", "--edition", -1), "Unknown edition"),
    ],
)
def test_bad_input(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = coopera(*arguments)
    assert (result.status, message in result.err) == (2, True), result.err


def test_runs_of_two_editions_are_not_compared(fake_models, tmp_path):
    for edition in (0, 1):
        options = ("--no-frames", "--judge", "none", "--policy", "idle", "--days", 1, "--hours", 9, "--human", "maya")
        coopera("run", *options, "--edition", edition, "--out", tmp_path / str(edition))
        assert RunFolder(tmp_path / str(edition)).is_finished()
    assert "has edition 0" in coopera("compare", tmp_path / "0", tmp_path / "1").err


def test_a_player_is_offered_the_editions_own_things():
    home = load_home("flat", 1)
    menu = Menu("watch a film", home, home.layout, 2, Retriever(HashEmbedder()))
    assert (menu.pieces[0].kind, "popcorn" in menu.objects) == ("sofa", True)


def test_the_profile_in_the_docs_lives_by_its_tastes(fake_models, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "humans.md").read_text(encoding="utf-8")
    (tmp_path / "ida.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    day = json.loads(coopera("humans", "show", tmp_path / "ida.yaml", "--edition", 1, "--json").out)["day"]
    films = [{task["item"] for task in hour["tasks"]} for hour in day["hours"] if hour["activity"] == "watching a film"]
    assert (day["home_id"], any("slippers" in items for items in films)) == ("cottage", True)
