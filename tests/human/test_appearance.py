from dataclasses import replace

import pytest

from coopera.errors import InputError
from coopera.human.appearance import full_appearance
from coopera.human.profile import Profile, load_human


def profile(persona="Ada likes tea.", **more):
    return Profile(format=1, name="Ada", persona=persona, **more)


@pytest.mark.parametrize(
    ("given", "youngest", "oldest"),
    [
        ({"persona": "Ada, 72, is a nurse.", "life": "student"}, 72, 72),
        ({"persona": "Ada is a 31-year-old nurse."}, 31, 31),
        ({"persona": "Ada is a nurse. Her mother, 90, lives nearby.", "facts": {"age": "under 25"}}, 18, 24),
        ({"life": "retired"}, 65, 90),
        ({"persona": "Ada, 72, is a nurse.", "appearance": {"age": 40}}, 40, 40),
    ],
)
def test_a_person_looks_the_age_that_their_profile_gives(given, youngest, oldest):
    assert youngest <= full_appearance(profile(**given)).age <= oldest


def test_a_chosen_field_is_kept_and_changes_no_other():
    drawn = full_appearance(profile())
    assert None not in vars(drawn).values()
    assert full_appearance(profile(appearance={"hairstyle": "bald"})) == replace(drawn, hairstyle="bald")


def test_only_the_chosen_fields_are_stored():
    stored = profile(appearance={"top": "jumper"}).model_dump(mode="json")
    assert stored["appearance"].keys() & {"age", "hairstyle", "beard", "top", "footwear", "face"} == {"top"}
    assert Profile.model_validate(stored).appearance.top == "jumper"


@pytest.mark.parametrize(("field", "message"), [("age: 3", "from 16 to 110"), ("hairstyle: mullet", "ponytail")])
def test_a_wrong_field_is_explained(tmp_path, field, message):
    (file := tmp_path / "ada.yaml").write_text(f"format: 1\nname: Ada\npersona: A nurse.\nappearance: {{{field}}}\n")
    with pytest.raises(InputError, match=message):
        load_human(str(file), 2)


def test_a_suites_hash_sees_only_the_fields_that_differ_from_their_defaults():
    chosen = profile(appearance={"build": "slim", "hair": "short"})
    assert chosen.model_dump(mode="json", exclude_defaults=True)["appearance"] == {"build": "slim"}
