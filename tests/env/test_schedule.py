import pytest

from coopera.env.episode import load_cast, schedule_days
from coopera.errors import InputError
from coopera.human.recorded import HOMES, recorded_day
from coopera.paths import data_folder
from coopera.records.settings import make_settings


def schedule(**values):
    settings = make_settings(engine="mujoco", edition=0, **values)
    return schedule_days(settings, load_cast(settings))


@pytest.mark.parametrize(
    ("values", "humans", "homes", "own_days"),
    [
        ({"setting": 1}, "mmmmm", "00000", "12345"),
        ({"setting": 2}, "mmmmm", "01234", "12345"),
        ({"setting": 3}, "motmotmot", "000000000", "111222333"),
        ({"setting": 4}, "motmotmot", "000111222", "111222333"),
        ({"unseen": "home"}, "mmmmm", "01234", "12345"),
        ({"unseen": "human"}, "motmotmotn", "0000000000", "1112223331"),
        ({"unseen": "home", "setting": 4}, "motmotmotm", "0001112223", "1112223334"),
        ({"unseen": "human", "setting": 4}, "motmotmotn", "0001112220", "1112223331"),
    ],
    ids=str,
)
def test_each_setting_follows_the_paper_and_is_recorded_for_both_types(values, humans, homes, own_days):
    days = schedule(**values)
    assert "".join(scheduled.human.id[0] for scheduled in days) == humans
    assert "".join(str(HOMES.index(scheduled.home.id)) for scheduled in days) == homes
    assert "".join(str(scheduled.human_day) for scheduled in days) == own_days
    assert all(
        v.recorded and recorded_day(v.human.id, v.home.id, kind, v.human_day, edition=0)
        for v in days
        for kind in (1, 2)
    )


def test_the_unseen_home_stays_unseen_however_many_days_come_first():
    homes = [scheduled.home.id for scheduled in schedule(unseen="home", days=10)]
    assert homes == [*HOMES[:4], *HOMES[:4], HOMES[0], HOMES[4]]


@pytest.mark.parametrize(
    "values",
    [
        {"human_seed": 1},
        {"reactive": True},
        {"models": {"human": "hf/a/b"}},
        {"recorded": False},
        {"humans": str(data_folder("human_profiles") / "personas" / "maya.yaml")},
    ],
)
def test_what_changes_the_human_leaves_the_recorded_days(values):
    assert not schedule(**values)[0].recorded


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"humans": ["maya", "owen"]}, "setting 1 takes one human. For several, use setting 3 or 4"),
        ({"setting": 2, "homes": "flat"}, "setting 2 takes two or more homes"),
        ({"setting": 3, "humans": ["maya", "maya"]}, "Two of the humans have the id 'maya'"),
        ({"setting": 5}, "setting: input should be 1, 2, 3 or 4"),
        ({"setting": 1, "unseen": "human"}, "an unseen human needs setting 3 or 4"),
        ({"reactive": True, "feedback": "nightly"}, "hourly feedback"),
        ({"recorded": True, "human_seed": 2}, "human_seed 0"),
    ],
)
def test_settings_that_contradict_each_other_are_refused(values, message):
    with pytest.raises(InputError, match=message):
        schedule(**values)
