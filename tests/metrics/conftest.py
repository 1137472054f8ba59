import json
import shutil

import pytest

from tests.conftest import QUICK, coopera


@pytest.fixture(scope="session")
def runs(tmp_path_factory):
    """Four short days of two people. `random` has a second seed in the folder beside."""
    folder = tmp_path_factory.mktemp("runs")
    for policy, seed in (("yesterday", 0), ("idle", 0), ("random", 0), ("random", 1)):
        for human in ("maya", "owen"):
            out = folder / ("seeds" if policy == "random" else "") / f"{policy}{seed or ''}-{human}"
            flags = ("--days", 4, "--hours", "9-11", "--policy", policy, "--human", human, "--seed", seed)
            assert coopera("run", *QUICK, *flags, "--out", out).status == 0
    return folder


def altered(source, target, *, identity=(), look=None, **settings):
    """Copy a run, as if it had been made with other settings or other code."""
    shutil.copytree(source, target)
    manifest = json.loads((target / "manifest.json").read_text())
    manifest["settings"] |= settings
    manifest["policy"] |= dict(identity)
    (target / "manifest.json").write_text(json.dumps(manifest | {"look": look}))
    return target
