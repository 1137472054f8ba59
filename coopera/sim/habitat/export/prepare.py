"""Gathers the files that the Habitat engine loads. All but the user's own agents are generated, and cached."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from coopera.errors import InputError
from coopera.files.writing import atomic_write_folder
from coopera.home.model import Home
from coopera.paths import cache_folder
from coopera.seeds import digest
from coopera.sim.body import cached_body
from coopera.sim.caching import drawing_digest
from coopera.sim.dressing import CLUTTER
from coopera.sim.engine import Appearance
from coopera.sim.habitat.assets import Assets, clutter_name
from coopera.sim.habitat.export.agents import write_fetch, write_humanoid
from coopera.sim.habitat.export.dataset import episode_file, write_dataset, write_object
from coopera.sim.home_shapes import mesh_stamps
from coopera.sim.in_use import PROPS
from coopera.sim.look import look_of
from coopera.sim.skeleton import BELLIES
from coopera.sim.visuals import AssetLibrary

OWN_FETCH, OWN_HUMANOID = "COOPERA_HABITAT_FETCH", "COOPERA_HABITAT_HUMANOID"


def prepare(home: Home, appearance: Appearance) -> Assets:
    own_fetch = _users_urdf(OWN_FETCH, ["robots/hab_fetch.urdf", "hab_fetch.urdf"])
    own_humanoid = _users_urdf(
        OWN_HUMANOID, [f"{'female' if appearance.figure == 'feminine' else 'male'}_*/*.urdf", "*.urdf"]
    )
    library = AssetLibrary()
    dataset = _cached_folder(
        (home, library.name, mesh_stamps(home)), lambda folder: write_dataset(folder, [home], library)
    )
    fetch = _cached_folder("fetch", write_fetch)
    if own_humanoid is None:
        look = look_of(home.edition)
        body = _cached_folder((appearance, look), lambda folder: write_humanoid(folder, cached_body(appearance, look)))
        humanoid, motion = body / "humanoid.urdf", body / "humanoid_motion.pkl"
    else:
        humanoid, motions = own_humanoid, sorted(own_humanoid.parent.glob("*motion*.pkl"))
        if not motions:
            raise InputError(f"{OWN_HUMANOID}: there is no motion file (*motion*.pkl) beside {own_humanoid}.")
        motion = motions[0]
    clutter = _cached_folder("clutter", lambda folder: _write_clutter(folder, library))
    robot = own_fetch or fetch / "fetch.urdf"
    paths = (episode_file(dataset, home), fetch / "stand-ins", clutter, robot, humanoid, motion)
    belly = 0.0 if own_humanoid else BELLIES[appearance.build]
    return Assets(library.name, bool(own_fetch or own_humanoid), belly, *(str(path.absolute()) for path in paths))


def _write_clutter(folder: Path, library: AssetLibrary) -> None:
    sizes = {thing.kind: thing.size for thing in CLUTTER.values()} | {name: one.size for name, one in PROPS.items()}
    for kind, size in sizes.items():
        write_object(folder, clutter_name(kind), library.shapes(kind, size), None, is_collidable=False)


def _cached_folder(key: object, write: Callable[[Path], None]) -> Path:
    """Return a folder of the cache, having `write` fill it if it is new.

    Habitat loads these files by their paths, so they cannot be entries of `coopera.cache`. The key includes the code
    that writes them, so they are written again after an upgrade.
    """
    folder = cache_folder("habitat") / digest(key, drawing_digest())
    if not folder.is_dir():
        try:
            atomic_write_folder(folder, write)
        except OSError:
            if not folder.is_dir():  # if it exists, another run has just written it
                raise
    return folder


def _users_urdf(variable: str, patterns: list[str]) -> Path | None:
    """Find the URDF file that an environment variable names, either directly or by its folder."""
    if not os.environ.get(variable):
        return None
    path = Path(os.environ[variable]).expanduser()
    found = [path] if path.is_file() else [match for pattern in patterns for match in sorted(path.glob(pattern))]
    if not found:
        raise InputError(f"{variable} is {path}, which is neither a URDF file nor a folder with {patterns[0]}.")
    return found[0]
