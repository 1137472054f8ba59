import shutil
from collections import Counter
from pathlib import Path

import pytest

from coopera.editions import EDITIONS
from coopera.errors import InputError
from coopera.human import recorded
from coopera.human.profile import human_ids
from coopera.runner.suites import suite
from coopera.runner.suites.suite import load_suite, rule_files
from coopera.runner.sweep.file import read_suite_file, suite_names
from tests.conftest import DATA

ROOT = Path(__file__).parents[2]
QUICK = "judge: none\nframes: false\n"


@pytest.fixture
def load(tmp_path):
    def load(text, folder=tmp_path):
        (folder / "mine.yaml").write_text(text)
        return load_suite(read_suite_file(folder / "mine.yaml"))

    return load


def test_a_suite_has_a_run_for_each_person_in_their_own_home(load):
    loaded = load("edition: 1\nsplit: dev\ndays: 2\nonly_recorded: true")
    assert [episode.name for episode in loaded.episodes] == [f"type2-setting1/{name}" for name in human_ids(1, "dev")]
    assert all(one.cast.homes[0].id == one.cast.humans[0].profile.home for one in loaded.episodes)
    assert (loaded.stamp.name, loaded.stamp.split, loaded.stamp.frames, loaded.unrecorded) == ("mine", "dev", True, 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("days: 2", "needs `humans`, or a `split`"),
        ("humans: maya\ndais: 2", "line 2: Unknown key 'dais'. Did you mean 'days'?"),
        ("humans: [maja]", "Did you mean 'maya'?"),
        ("humans: []", "line 1: humans"),
        ("edition: 0\nhumans: [olga]", "`edition: 1`"),
        ("humans: maya\nseeds: [0, 1]", "line 2: seeds is for a sweep"),
        ("split: dev", "edition 0 has no splits"),
        ("edition: 1\nsplit: dev\nhumans: [olga]", "humans or split, not both"),
        ("edition: 1\nsplit: dev\ncount: 6", "count is 6, and there are 5"),
        (
            "edition: 1\nhumans: olga\ndays: 11\nonly_recorded: true",
            "day 11 of type 2 of olga in the flat is not recorded",
        ),
        ("humans: [maya, owen]\ncount: 3", "count is 3, and there are 2"),
        ("humans: maya\nsetting: 3", "takes two or more humans. List more `humans`"),
        ("humans: maya\njudge: player", "cannot have a player"),
        ("humans: maya\nformat: 2", "Upgrade COOPERA"),
    ],
)
def test_a_bad_suite_is_refused_with_its_cause(load, text, message):
    with pytest.raises(InputError) as refused:
        load(text)
    assert message in str(refused.value)


def test_every_day_of_the_shipped_suites_is_recorded():
    loaded = {name: load_suite(read_suite_file(name)) for name in suite_names()}
    assert not any(one.unrecorded for one in loaded.values())
    assert sum(episode.settings.hour_count for episode in loaded["standard"].episodes) == 15 * 10 * 13
    parts = Counter((episode.settings.type, episode.settings.setting) for episode in loaded["paper"].episodes)
    assert parts == {(t, s): 15 if s <= 2 else 5 for t in (1, 2) for s in (1, 2, 3, 4)}


def test_the_hash_covers_people_homes_and_rules_but_not_their_place_or_spelling(load, tmp_path):
    shutil.copy(EDITIONS[0].people / "maya.yaml", person := tmp_path / "ida.yaml")
    shutil.copy(DATA / "studio.yaml", home := tmp_path / "studio.yaml")
    text = f"{QUICK}humans: [ida.yaml]\nhomes: [studio.yaml]\n"
    first = load(text).stamp.hash

    copy = shutil.copytree(tmp_path, tmp_path / "elsewhere")
    (copy / "studio.yaml").write_bytes(b"# A comment\r\n" + home.read_bytes().replace(b"\n", b"\r\n"))
    assert load(f"{text}seed: 3\npreset: cpu\ndescription: The same.", copy).stamp.hash == first

    hashes = [load(text + line).stamp.hash for line in ("days: 2", "hours: 9-10", "type: 1", "feedback: hourly")]
    person.write_text(person.read_text().replace("Maya", "Ida"))
    hashes.append(load(text).stamp.hash)
    home.write_text(home.read_text().replace("name: ", "name: New ", 1))
    assert len({first, *hashes, load(text).stamp.hash}) == 7


def test_the_hash_covers_the_recorded_days_and_the_editions_rules(load, monkeypatch, tmp_path):
    text, files = "edition: 1\nhumans: olga\ndays: 1", rule_files(1)
    first = load(text).stamp.hash
    assert {"catalogue.yaml", "activities.yaml", "variation.yaml"} <= {file.name for file in files}
    (tmp_path / "rules.yaml").write_text(files[-1].read_text() + "\none_more: 1\n")
    with monkeypatch.context() as patch:
        patch.setattr(suite, "rule_files", lambda edition: [*files[:-1], tmp_path / "rules.yaml"])
        assert load(text).stamp.hash != first
    day = recorded.recorded_day("olga", "flat", 2, 1, 1)
    monkeypatch.setattr(suite, "recorded_day", lambda *_: day.model_copy(update={"hours": day.hours[1:]}))
    assert load(text).stamp.hash != first
