"""The served roles against a real llama.cpp and a real Ollama. docs/development.md says how to run these."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import time
import urllib.request
from pathlib import Path

import pytest

from coopera.records.run_folder import RunFolder
from tests.conftest import coopera

GGUF = Path(os.environ.get("COOPERA_TEST_GGUF", "")).absolute()
pytestmark = [
    pytest.mark.real_servers,
    pytest.mark.skipif("COOPERA_TEST_GGUF" not in os.environ, reason="COOPERA_TEST_GGUF names no folder of models."),
]
FILES = {"text": ["text.gguf"], "vision": ["vision.gguf", "mmproj.gguf"]}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextlib.contextmanager
def started(command, port, log, **environment):
    if shutil.which(command[0]) is None:
        pytest.skip(f"{command[0]} is not on the path.")
    with log.open("w") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, env=os.environ | environment)
    try:
        for _ in range(600):
            assert process.poll() is None, log.read_text()
            with contextlib.suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/v1/models"):
                break
            time.sleep(0.25)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        process.terminate()
        process.wait()


def llama_cpp(model, folder):
    port, files = free_port(), zip(("--model", "--mmproj"), FILES[model], strict=False)
    command = ["llama-server", *(part for flag, file in files for part in (flag, GGUF / file))]
    small = ["--threads", "1", "--parallel", "1", "--ctx-size", "4096", "--cache-ram", "256", "--flash-attn", "off"]
    return started([*command, *small, "--host", "127.0.0.1", "--port", str(port)], port, folder / "server.log")


@contextlib.contextmanager
def ollama(folder):
    port = free_port()
    own = {"OLLAMA_HOST": f"127.0.0.1:{port}", "OLLAMA_MODELS": str(folder / "models"), "HOME": str(folder)}
    (folder / "Modelfile").write_text(f"FROM {GGUF / 'text.gguf'}\nPARAMETER num_thread 1")
    with started(["ollama", "serve"], port, folder / "server.log", OLLAMA_NO_CLOUD="1", **own) as url:
        subprocess.run(["ollama", "create", "text"], cwd=folder, env=os.environ | own, check=True, capture_output=True)
        yield url


def run(model, roles, folder, *flags):
    """Return the first hour, and each role's usage beside its estimate."""
    with llama_cpp(model, folder) as url:
        servers = {role: {"url": url, "concurrency": 1, "timeout": 600} for role in roles}
        models = dict.fromkeys(roles, f"openai/{model}")
        (folder / "run.yaml").write_text(json.dumps({"models": models, "servers": servers, "days": 1, "hours": 9}))
        command = ("run", "--edition", 1, "--config", folder / "run.yaml", *flags, "--json")
        result = coopera(*command, "--out", folder / "run")
    assert result.status == 0, result.err
    used, expected = (json.loads(text)["usage"] for text in (result.out, coopera(*command, "--dry-run").out))
    (hour,) = RunFolder(folder / "run").hours()
    print(RunFolder(folder / "run").manifest.servers, hour, used, expected, sep="\n")
    for role in roles:
        assert 0.5 < expected[role]["tokens_in"] / used[role]["tokens_in"] < 2
    return hour, used


def test_the_human_plans_and_the_judge_gives_verdicts(tmp_path):
    hour, used = run("text", ("human", "judge"), tmp_path, "--no-frames", "--policy", "random")
    assert (len(hour.tasks), {type(candidate.approved) for candidate in hour.candidates}) == (5, {bool})
    assert not any(day.hours[0].repairs.get("stock intention") for day in RunFolder(tmp_path / "run").human_days())
    assert RunFolder(tmp_path / "run").manifest.servers["human"].continues_text
    assert used["judge"]["scoring"] == "next tokens"


def test_the_vision_model_looks_and_proposes(tmp_path):
    hour, used = run("vision", ("vision",), tmp_path, "--engine", "mujoco", "--policy", "prompting", "--judge", "none")
    assert hour.candidates
    assert RunFolder(tmp_path / "run").manifest.servers["vision"].sees_images
    assert used["vision"]["scoring_of_images"] == "next tokens"


def test_a_small_model_on_ollama_is_refused_with_advice(tmp_path, monkeypatch):
    with ollama(tmp_path) as url:
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        result = coopera(
            "run", "--no-frames", "--policy", "random", "--model", "judge=openai/text", "--out", tmp_path / "run"
        )
    assert (result.status, "cannot score" in result.err) == (2, True)
