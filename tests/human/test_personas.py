import json

import pytest

from coopera.errors import InputError
from coopera.human.importing.personas import read_personas
from coopera.human.profile import load_human
from tests.conftest import coopera

PERSONAS = (
    'User 1 Personas,user 2 personas,talk\n"I knit.\nI am a boy.",I like {tea}.,hi\n"I am a boy\r\nI knit.",NA,hi\n'
)


def test_each_distinct_persona_becomes_a_profile_and_none_is_overwritten(fake_models, tmp_path):
    (tmp_path / "chat.csv").write_text(PERSONAS)
    importing = ("humans", "import", tmp_path / "chat.csv", "--format", "personas", "--out", tmp_path / "out", "--json")
    (first,) = json.loads(coopera(*importing, "--limit", 1).out)["profiles"]
    profile = load_human(first, edition=0).profile
    assert profile.persona.startswith(f'{profile.name} says: "I am a boy. I knit." At home, {profile.name} likes ')
    assert (profile.appearance.figure, profile.traits is None) == ("masculine", False)
    (edited := tmp_path / first).write_text("mine")
    result = json.loads(coopera(*importing).out)
    assert (len(result["profiles"]), result["written"], edited.read_text()) == (2, 1, "mine")
    assert "Personas that repeat an earlier one are imported once: row 3." in result["notes"]
    shown = coopera("humans", "show", result["profiles"][1], "--home", "flat").out
    assert "I like {tea}." in shown
    assert " 9:00  " in shown


def test_a_persona_keeps_its_own_name_and_its_id_however_accents_are_stored(tmp_path):
    found = []
    for accent in ("\u00e9", "e\u0301"):
        (tmp_path / "chat.csv").write_text(f"persona\nMy name is george. I run a caf{accent}.\n", encoding="utf-8")
        found.append(read_personas(tmp_path / "chat.csv")[0])
    assert found[0] == found[1]
    assert [human_id.partition("-")[0] for human_id in found[0]] == ["george"]


def test_a_persona_past_the_limit_gets_its_row(tmp_path):
    (tmp_path / "chat.csv").write_text(PERSONAS + "x" * 1501 + ",,\n")
    with pytest.raises(InputError, match="row 4, column 'User 1 Personas': a persona is limited to 1,500"):
        read_personas(tmp_path / "chat.csv")
