"""Checks what a run depends on. Each check runs in a process of its own, since some failures are crashes."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from coopera.env.episode import load_cast
from coopera.errors import CooperaError, InputError
from coopera.models.roles import Models
from coopera.models.served.server import Abilities
from coopera.models.specs import is_served
from coopera.records.presets import CARDS
from coopera.records.settings import Settings
from coopera.runner.needs import local_models
from coopera.sim import furniture_package
from coopera.sim.engines import HABITAT_PYTHON, find_habitat, has_gpu, open_engine

State = Literal["ok", "absent", "broken"]
"""A run still works when something is absent, and fails when something is broken."""
_TIMEOUT = 300  # seconds
_LONG_PROMPT = "What people do at home.\n" + "Friday: Walter will polish his best shoes in the hall.\n" * 70
_TESTED_HABITAT = ("0.3.3", "0.3.4")  # release 0.3.4 calls itself 0.3.3


@dataclass(frozen=True)
class Finding:
    name: str
    state: State
    text: str


def diagnose(settings: Settings, *, try_models: bool = False) -> Iterator[Finding]:
    """Check the machine, the local models that this run would load, and every server in its settings.

    With `try_models`, also load each local model's tokenizer and check that its weights will fit.
    """
    local = local_models(settings, load_cast(settings))
    for name in ("GL", "Vulkan", "furniture", "Habitat", "GPU"):
        yield _in_a_process(name)
    yield _in_a_process("models", local, settings.preset, try_models)
    for role, spec in settings.models.items():
        if is_served(spec):
            yield check_server(role, settings)


def _in_a_process(name: str, *arguments: object) -> Finding:
    command = [sys.executable, "-m", __name__, name, json.dumps(arguments)]
    try:
        result = subprocess.run(command, capture_output=True, text=True, timeout=_TIMEOUT)
    except subprocess.TimeoutExpired:
        return Finding(name, "broken", f"The check gave no answer in {_TIMEOUT} seconds.")
    if result.returncode:
        words = (result.stderr.strip().splitlines() or [f"status {result.returncode}"])[-1]
        return Finding(name, "broken", f"The check crashed: {words}. Reinstall: delete .venv and try again.")
    return Finding(name, *json.loads(result.stdout.splitlines()[-1]))


def check_server(role: str, settings: Settings) -> Finding:
    """Probe a server as a run would, and have it finish a line after a prompt as long as a run's longest."""
    models, name = Models(settings.models, servers=settings.servers), f"{role} server"
    try:
        model, prompt = getattr(models, role), (_LONG_PROMPT,)
        if role == "agent":
            return Finding(name, "ok", " ".join(_remarks(settings.models[role], models.abilities[role])))
        replies = model.generate(prompt, ["Monday: Ada will", "Sunday: Ben will"], max_tokens=12, temperature=0, seed=0)
    except CooperaError as error:
        return Finding(name, "broken", " ".join([str(error), *getattr(error, "__notes__", ())]))
    if not any(reply.text for reply in replies):
        return Finding(name, "broken", f"{settings.models[role]} says hello, but does not finish a line of text.")
    return Finding(name, "ok", " ".join(_remarks(settings.models[role], models.abilities[role])))


def _remarks(spec: str, found: Abilities) -> Iterator[str]:
    yield f"{spec} {found.in_words()}."
    if found.image_scoring:
        yield f"After an image it scores by {found.image_scoring}."
        if not found.sees_images:
            yield "It did not name the colour of a plain image."
    if found.scoring() == "likelihoods" and not found.lists_next_tokens:
        yield "It reads the prompt again for every option. On vLLM, --max-logprobs 4000 saves many of those readings."
    if found.thinking == "off":
        yield "Its thinking is turned off."
    if found.thinking == "on":
        yield f"It cannot be kept from thinking, and took {found.thinking_tokens} tokens to say hello."
    if refused := [field for field in ("temperature", "seed") if field in found.refuses]:
        yield f"It takes no {' or '.join(refused)}, so its answers may not repeat."
    if not found.counts_tokens:
        yield "It reports no token counts, so there is no telling whether it cuts long prompts."


def _gl() -> tuple[State, str]:
    with open_engine("mujoco") as engine:
        return "ok", f"MuJoCo {engine.check()['mujoco']} renders."


def _vulkan() -> tuple[State, str]:
    from coopera.sim.mujoco.filament import open_filament

    try:
        open_filament()
    except InputError as error:
        return "absent", str(error)
    return "ok", "Stills and videos can be drawn in presentation quality."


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
    if has_gpu() and not torch.cuda.is_available():
        advice = "Install a CUDA build that suits the driver."
        return "absent", f"torch {torch.__version__} cannot use the NVIDIA GPU. {advice}"
    return "absent", "Models run on the CPU, which is enough for the cpu preset."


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
            except Exception as error:  # the Hub's client raises its HTTP library's errors as well as its own
                fix = "Check the name, the network and HF_HUB_OFFLINE, run `hf auth login` if it is gated"
                fix += ", or give a local copy with --model ROLE=hf/FOLDER."
                return "broken", f"{name} is not downloaded, and cannot be ({type(error).__name__}). {fix}"
    if not names:
        return "ok", "This run loads no local model."
    if missing:
        text = f"The first run downloads {', '.join(missing)}."
    else:
        text = f"These are on this machine: {', '.join(names)}."
    if try_them:
        from coopera.models.preflight import check_models

        text += f" {check_models(specs, needs_gpu=CARDS[preset] > 0)}"
    return "absent" if missing else "ok", text


_CHECKS: dict[str, Callable[..., tuple[State, str]]] = {
    "GL": _gl,
    "Vulkan": _vulkan,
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
