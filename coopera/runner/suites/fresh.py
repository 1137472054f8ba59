"""Makes a suite anew with people whom no policy can have seen, so that a result can be verified."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import yaml

from coopera.editions import EDITIONS
from coopera.env.episode import open_models
from coopera.errors import InputError
from coopera.files.writing import atomic_write
from coopera.human.population.writing import write_people
from coopera.human.profile import human_ids
from coopera.models.sharing import unload_models
from coopera.runner.sweep.file import SweepFile, read_suite_file
from coopera.seeds import derive_seed


def fresh_name(suite: str, seed: int) -> str:
    return f"{suite[:70]}-fresh-{seed}"


def count_fresh_people(file: SweepFile) -> int:
    """Return how many people the suite has, or refuse a suite that cannot be made with new ones."""
    if EDITIONS[file.edition].population is None:
        raise InputError(
            f"--fresh needs generated people, and {file.name} is of edition {file.edition}, which has none."
        )
    if file.shared.drift:
        raise InputError(f"--fresh cannot make {file.name} anew, since only the shipped people have a drift.")
    return file.keys.count or len(set(file.keys.humans or human_ids(file.edition, file.keys.split)))


def with_fresh_people(file: SweepFile, count: int, seed: int, out: Path, tell: Callable[[str], None]) -> SweepFile:
    """Write the people who are not there yet, and a suite file of them all."""
    keys, edition, folder = file.keys, file.edition, out / f"fresh-{seed}"
    mixed = derive_seed("fresh", seed)  # Seed 1 itself would give edition 1's people's names.
    split = keys.split or "train"
    ids = write_people(folder / "people", range(count), mixed, edition, open_models(file.shared, tell), tell, split)
    unload_models()  # The evaluation's host will load a copy of its own.
    document = {
        **keys.model_dump(mode="json", include={"version", "types", "settings"}, exclude_unset=True),
        **{key: value for key, value in file.values.items() if key != "servers"},  # Servers may hold a key.
        **({"homes": file.homes} if file.homes else {}),
        "name": fresh_name(file.name, seed),
        "description": f"The suite {file.name}, with people generated from seed {seed}.",
        "humans": [f"people/{name}.yaml" for name in ids],
    }
    atomic_write(folder / "suite.yaml", yaml.safe_dump(document, allow_unicode=True, sort_keys=False))
    fresh = read_suite_file(folder / "suite.yaml")
    return replace(fresh, values={**fresh.values, "servers": file.shared.servers})
