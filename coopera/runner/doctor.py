"""Checks what a run depends on. Each check has a process of its own, since some failures are crashes."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from coopera.errors import CooperaError, InputError
from coopera.records.presets import PRESETS
from coopera.sim import furniture_package
from coopera.sim.engines import HABITAT_PYTHON, find_habitat, has_gpu, open_engine

State = Literal["ok", "absent", "broken"]
"""A run works without what is absent, and fails on what is broken."""
_PATIENCE = 300
_TESTED_HABITAT = ("0.3.3", "0.3.4")  # release 0.3.4 calls itself 0.3.3


@dataclass(frozen=True)
class Finding:
    name: str
    state: State
    text: str


def diagnose() -> Iterator[Finding]:
    for name in _CHECKS:
        command = [sys.executable, "-m", __name__, name]
        try:
            result = subprocess.run(command, capture_output=True, text=True, timeout=_PATIENCE)
        except subprocess.TimeoutExpired:
            yield Finding(name, "broken", f"The check gave no answer in {_PATIENCE} seconds.")
            continue
        if result.returncode:
            words = (result.stderr.strip().splitlines() or [f"status {result.returncode}"])[-1]
            yield Finding(name, "broken", f"The check crashed: {words}. Reinstall: delete .venv and try again.")
        else:
            yield Finding(name, *json.loads(result.stdout.splitlines()[-1]))


def _gl() -> tuple[State, str]:
    with open_engine("mujoco") as engine:
        return "ok", f"MuJoCo {engine.check()['mujoco']} renders."


def _furniture() -> tuple[State, str]:
    folder = furniture_package.package_folder()
    if folder is None:
        return "absent", f"Homes are drawn as plain shapes. {furniture_package.how_to_furnish()}"
    with tempfile.TemporaryDirectory() as cache:
        furniture_package.load_model(folder, "kator/coffee-mug", 1000, Path(cache))
    return "ok", f"The models are in {folder}."


def _habitat() -> tuple[State, str]:
    try:
        habitat = find_habitat()
    except InputError as error:
        return "broken" if os.environ.get(HABITAT_PYTHON) else "absent", f"--engine auto takes MuJoCo. {error}"
    versions = ", ".join(f"{name} {version}" for name, version in habitat.versions.items())
    text = f"{versions} under {habitat.python}, rendering {'on the GPU' if habitat.on_gpu else 'without CUDA'}."
    if not all(version.startswith(_TESTED_HABITAT) for version in habitat.versions.values()):
        text += " COOPERA is tested with release 0.3.4 of both: install that if a run fails."
    return "ok", text


def _gpu() -> tuple[State, str]:
    import torch

    from coopera.models.loading import best_device

    if (device := best_device()) != "cpu":
        torch.ones(2, 2, device=device).square().sum().item()
        return "ok", f"Models run on {torch.cuda.get_device_name() if device == 'cuda' else 'Apple MPS'}."
    if has_gpu():
        return (
            "absent",
            f"torch {torch.__version__} cannot use the NVIDIA GPU. Install a CUDA build that suits the driver.",
        )
    return "absent", "Models run on the CPU. The cpu preset needs no more."


def _models() -> tuple[State, str]:
    from huggingface_hub import get_hf_file_metadata, hf_hub_url, try_to_load_from_cache

    names = list(dict.fromkeys(spec.partition("/")[2] for spec in PRESETS["cpu"].values()))
    missing = [name for name in names if not isinstance(try_to_load_from_cache(name, "model.safetensors"), str)]
    for name in missing:
        try:
            get_hf_file_metadata(hf_hub_url(name, "model.safetensors"), timeout=20)
        except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
            fix = "Check the network and HF_HUB_OFFLINE, or give a local copy with --model ROLE=hf/FOLDER."
            return "broken", f"{name} is not downloaded, and cannot be ({type(error).__name__}). {fix}"
    if missing:
        return "absent", f"The first run downloads {', '.join(missing)}."
    return "ok", f"The {len(names)} models of the cpu preset are downloaded."


_CHECKS: dict[str, Callable[[], tuple[State, str]]] = {
    "GL": _gl,
    "furniture": _furniture,
    "Habitat": _habitat,
    "GPU": _gpu,
    "models": _models,
}

if __name__ == "__main__":
    try:
        print(json.dumps(_CHECKS[sys.argv[1]]()))
    except CooperaError as failure:
        print(json.dumps(("broken", str(failure))))
