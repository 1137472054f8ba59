"""The runs from which `wrong-person` and `train-once` borrow."""

from __future__ import annotations

from pathlib import Path

from coopera.benchmark.records import Cast
from coopera.benchmark.run_folder import RunFolder
from coopera.benchmark.settings import Settings
from coopera.errors import InputError
from coopera.human.profile import human_ids
from coopera.human.recorded import DEVELOPMENT_HUMANS, TEST_HUMANS
from coopera.robot.controls import Donor

DONOR_POLICIES = {"wrong-person": "coopera", "train-once": "train-last"}


def donor_settings(settings: Settings, cast: Cast) -> Settings:
    """Return the run to make when the user names none. A test human's donor is the next test human."""
    if settings.played:
        raise InputError(f"To play against {settings.policy}, name its donor in --config.")
    humans, own = settings.humans, [human.id for human in cast.humans]
    if settings.policy == "wrong-person":
        group = DEVELOPMENT_HUMANS if own[0] in DEVELOPMENT_HUMANS else TEST_HUMANS
        turn = group.index(own[0]) if own[0] in group else 0
        others = dict.fromkeys([*group[turn:], *group, *DEVELOPMENT_HUMANS, *human_ids()])
        humans = tuple(name for name in others if name not in own)[: len(own)]
        if len(humans) < len(own):
            raise InputError("Too few shipped humans are left to stand in for these. Give --donor.")
    return settings.model_copy(update={"policy": DONOR_POLICIES[settings.policy], "humans": humans})


def open_donor(settings: Settings, cast: Cast) -> Donor | None:
    if settings.donor is None:
        return None
    if settings.policy not in DONOR_POLICIES:
        raise InputError(f"Only {' and '.join(DONOR_POLICIES)} take --donor.")
    folder = RunFolder(Path(settings.donor))
    if fault := _fault(settings, cast, folder):
        raise InputError(f"{folder.path} cannot be the donor of this run: {fault}.")
    pairs = zip(folder.cast.humans, cast.humans, strict=True)
    return Donor(folder.checkpoint, {theirs.id: ours.id for theirs, ours in pairs})


def _fault(settings: Settings, cast: Cast, donor: RunFolder) -> str | None:
    theirs, rehearsal = donor.manifest.settings, settings.policy == "train-once"
    if theirs.policy != DONOR_POLICIES[settings.policy]:
        return f"its policy is {theirs.policy}, not {DONOR_POLICIES[settings.policy]}"
    for key in ("type", "setting", "unseen", "hours", *(("days", "human_seed", "recorded") if rehearsal else ())):
        if getattr(theirs, key) != getattr(settings, key):
            return f"it has {key} {getattr(theirs, key)}, not {getattr(settings, key)}"
    if theirs.models["classifier"] != settings.models["classifier"]:
        return "it has another classifier model"
    if missing := set(range(1, settings.days + 1)) - {night.day for night in donor.nights()}:
        return f"it has no night {min(missing)}"
    if rehearsal:
        return None if donor.cast == cast else "it has other humans or homes"
    if len(donor.cast.humans) != len(cast.humans):
        return "it has another number of humans"
    same = {human.id for human in donor.cast.humans} & {human.id for human in cast.humans}
    return f"it has learnt about {min(same)} too" if same else None
