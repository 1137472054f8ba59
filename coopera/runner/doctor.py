"""Checks what a run depends on. Each check has a process of its own, since some failures are crashes."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from coopera.errors import CooperaError, InputError
from coopera.models.roles import Models
from coopera.models.specs import is_served
from coopera.records.presets import CARDS
from coopera.records.settings import Settings
from coopera.robot.registry import requirements
from coopera.sim import furniture_package
from coopera.sim.engines import HABITAT_PYTHON, find_habitat, has_gpu, open_engine

State = Literal["ok", "absent", "broken"]
"""A run works without what is absent, and fails on what is broken."""
_PATIENCE = 300
_LONG_PROMPT = "What people do at home.\n" + "Friday: Walter will polish his best shoes in the hall.\n" * 70
_TESTED_HABITAT = ("0.3.3", "0.3.4")  # release 0.3.4 calls itself 0.3.3


@dataclass(frozen=True)
class Finding:
    name: str
    state: State
    text: str


def diagnose(settings: Settings, *, try_models: bool = False) -> Iterator[Finding]:
    """With `try_models`, also read each local model's small files. The servers in the settings are always asked."""
    local = {role: spec for role, spec in settings.models.items() if not is_served(spec)}
    for name in ("GL", "furniture", "Habitat", "GPU"):
        yield _in_a_process(name)
    entry = requirements(settings.policy)
    idle = set(entry.roles) - set(entry.roles_used(settings.second_opinion))
    loaded = {role: spec for role, spec in local.items() if role not in idle}
    loaded |= {"encoder": f"hf/{entry.encoder}"} if entry.encoder else {}
    yield _in_a_process("models", loaded, settings.preset, try_models)
    for role in (role for role in settings.models if role not in local):
        yield Finding(f"{role} server", *_server(role, settings))


def _in_a_process(name: str, *arguments: object) -> Finding:
    command = [sys.executable, "-m", __name__, name, json.dumps(arguments)]
    try:
        result = subprocess.run(command, capture_output=True, text=True, timeout=_PATIENCE)
    except subprocess.TimeoutExpired:
        return Finding(name, "broken", f"The check gave no answer in {_PATIENCE} seconds.")
    if result.returncode:
        words = (result.stderr.strip().splitlines() or [f"status {result.returncode}"])[-1]
        return Finding(name, "broken", f"The check crashed: {words}. Reinstall: delete .venv and try again.")
    return Finding(name, *json.loads(result.stdout.splitlines()[-1]))


def _server(role: str, settings: Settings) -> tuple[State, str]:
    """Probe it as a run would, and have it finish a line after a prompt as long as a run's longest."""
    models = Models(settings.models, servers=settings.servers)
    try:
        model, prompt = getattr(models, role), (_LONG_PROMPT,)
        replies = model.generate(prompt, ["Monday: Ada will", "Sunday: Ben will"], max_tokens=12, temperature=0, seed=0)
    except CooperaError as error:
        return "broken", str(error)
    if not any(reply.text for reply in replies):
        return "broken", f"{settings.models[role]} answers a greeting, but finishes no line of text."
    found = models.abilities[role]
    images = f", and images by {found.scoring(picture=True)}" * (role == "vision")
    coarse = found.scoring(picture=role == "vision") == "samples"
    remarks = {
        f"{settings.models[role]} scores by {found.scoring()}{images}.": True,
        "That is poor. Serve it with llama.cpp or vLLM, or take a larger model, which may give ratings.": coarse,
        "Its thinking is turned off.": found.thinking == "off",
        f"It cannot be kept from thinking: {found.thinking_tokens} tokens for a greeting.": found.thinking == "on",
        f"It takes no {' or '.join(found.refuses)}, so its answers may not repeat.": bool(found.refuses),
        "Whether it cuts long prompts could not be checked.": not found.counts_tokens,
        "It did not name a plain colour.": role == "vision" and not found.sees_images,
    }
    return "ok", " ".join(remark for remark, holds in remarks.items() if holds)


def _gl() -> tuple[State, str]:
    with open_engine("mujoco") as engine:
        return "ok", f"MuJoCo {engine.check()['mujoco']} renders."


def _furniture() -> tuple[State, str]:
    folder = furniture_package.package_folder()
    if folder is None:
        return "absent", f"Homes are drawn as plain shapes. {furniture_package.how_to_furnish()}"
    furniture_package.load_model(folder, "kator/coffee-mug", 1000)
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

    from coopera.models.device import best_device

    if (device := best_device()) != "cpu":
        torch.ones(2, 2, device=device).square().sum().item()
        return "ok", f"Models run on {torch.cuda.get_device_name() if device == 'cuda' else 'Apple MPS'}."
    if has_gpu():
        return (
            "absent",
            f"torch {torch.__version__} cannot use the NVIDIA GPU. Install a CUDA build that suits the driver.",
        )
    return "absent", "Models run on the CPU. The cpu preset needs no more."


def _models(specs: dict[str, str], preset: str, try_them: bool) -> tuple[State, str]:
    from huggingface_hub import get_hf_file_metadata, hf_hub_url, try_to_load_from_cache

    names = list(dict.fromkeys(spec.partition("/")[2] for spec in specs.values()))
    missing = []
    for name in (name for name in names if not Path(name).is_dir()):
        repository, revision = name.partition("@")[0], name.partition("@")[2] or None
        files = ("model.safetensors", "model.safetensors.index.json")
        if not any(isinstance(try_to_load_from_cache(repository, file, revision=revision), str) for file in files):
            missing.append(name)
            try:
                get_hf_file_metadata(hf_hub_url(repository, "config.json", revision=revision), timeout=20)
            except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
                fix = "Check the name, the network and HF_HUB_OFFLINE, run `hf auth login` if it is gated"
                fix += ", or give a local copy with --model ROLE=hf/FOLDER."
                return "broken", f"{name} is not downloaded, and cannot be ({type(error).__name__}). {fix}"
    text = f"The first run downloads {', '.join(missing)}." if missing else f"The {len(names)} local models are here."
    if try_them:
        from coopera.models.preflight import check_models

        text += f" {check_models(specs, needs_gpu=CARDS[preset] > 0)}"
    return "absent" if missing else "ok", text


_CHECKS: dict[str, Callable[..., tuple[State, str]]] = {
    "GL": _gl,
    "furniture": _furniture,
    "Habitat": _habitat,
    "GPU": _gpu,
    "models": _models,
}

if __name__ == "__main__":
    try:
        print(json.dumps(_CHECKS[sys.argv[1]](*json.loads(sys.argv[2]))))
    except CooperaError as failure:
        print(json.dumps(("broken", str(failure))))
