"""The recorded days that ship with COOPERA. A version of them is never changed."""

from __future__ import annotations

from coopera.home.tasks import Collaboration
from coopera.human.plans import HumanDay, day_file_name
from coopera.paths import data_folder

VERSION = 0
FOLDER = data_folder("human_profiles") / "days" / f"v{VERSION}"
DEVELOPMENT_HUMANS = ("ingrid", "rafael")
TEST_HUMANS = ("maya", "owen", "tunde")
UNSEEN_HUMAN = "noor"
HOMES = ("bungalow", "flat", "loft", "cottage", "villa")
"""In the order in which the settings visit them."""


def recorded_day(human_id: str, home_id: str, collaboration: Collaboration, day: int) -> HumanDay | None:
    path = FOLDER / day_file_name(human_id, home_id, collaboration, day)
    return HumanDay.model_validate_json(path.read_bytes()) if path.is_file() else None


def recorded_days() -> list[HumanDay]:
    return [HumanDay.model_validate_json(path.read_bytes()) for path in sorted(FOLDER.glob("*-day*.json"))]
