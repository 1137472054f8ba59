"""Every served role against a real llama.cpp and a real Ollama. docs/models.md says how to run these."""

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
SMOL_VLM = "<|im_start|>User: {{ .Prompt }}<end_of_utterance>\nAssistant:"  # Ollama does not know this template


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
def ollama(model, folder):
    port = free_port()
    own = {"OLLAMA_HOST": f"127.0.0.1:{port}", "OLLAMA_MODELS": str(folder / "models"), "HOME": str(folder)}
    lines = [*(f"FROM {GGUF / file}" for file in FILES[model]), "PARAMETER num_thread 1"]
    lines += [f'TEMPLATE """{SMOL_VLM}"""', "PARAMETER stop <end_of_utterance>"] * (model == "vision")
    (folder / "Modelfile").write_text("\n".join(lines))
    with started(["ollama", "serve"], port, folder / "server.log", OLLAMA_NO_CLOUD="1", **own) as url:
        subprocess.run(["ollama", "create", model], cwd=folder, env=os.environ | own, check=True, capture_output=True)
        yield url


def run(serve, model, roles, folder, *flags):
    """Return the first hour, and each role's usage beside its estimate."""
    with serve(model, folder) as url:
        servers = {role: {"url": url, "concurrency": 1, "timeout": 600} for role in roles}
        models = dict.fromkeys(roles, f"openai/{model}")
        (folder / "run.yaml").write_text(json.dumps({"models": models, "servers": servers, "days": 1, "hours": 9}))
        command = ("run", "--config", folder / "run.yaml", *flags, "--json")
        result = coopera(*command, "--out", folder / "run")
    assert result.status == 0, result.err
    used, expected = (json.loads(text)["usage"] for text in (result.out, coopera(*command, "--dry-run").out))
    (hour,) = RunFolder(folder / "run").hours()
    print(RunFolder(folder / "run").manifest.servers, hour, used, expected, sep="\n")
    for role in roles:
        assert 0.5 < expected[role]["tokens_in"] / used[role]["tokens_in"] < 2
    return hour, used


@pytest.mark.parametrize("serve", [llama_cpp, ollama])
def test_the_human_plans_and_the_judge_gives_verdicts(serve, tmp_path):
    flags = ("--no-frames", "--policy", "random", "--edition", 1, "--human", "mei")
    hour, used = run(serve, "text", ("human", "judge"), tmp_path, *flags)
    assert (len(hour.tasks), {type(candidate.approved) for candidate in hour.candidates}) == (5, {bool})
    assert not any(day.hours[0].repairs.get("stock intention") for day in RunFolder(tmp_path / "run").human_days())
    assert RunFolder(tmp_path / "run").manifest.servers["human"].continues_text
    assert used["judge"]["scoring"] == ("next tokens" if serve is llama_cpp else "top tokens")


def test_ollama_writes_edition_0s_plans_which_have_no_stock_to_fall_back_on(tmp_path):
    hour, _ = run(ollama, "text", ("human",), tmp_path, "--no-frames", "--policy", "idle", "--judge", "none")
    assert len(hour.tasks) == 5


@pytest.mark.parametrize("serve", [llama_cpp, ollama])
def test_the_vision_model_looks_and_proposes(serve, tmp_path):
    flags = ("--engine", "mujoco", "--policy", "prompting", "--judge", "none")
    hour, used = run(serve, "vision", ("vision",), tmp_path, *flags)
    assert hour.candidates
    assert RunFolder(tmp_path / "run").manifest.servers["vision"].sees_images
    assert (used["vision"]["scoring_of_images"] == "next tokens") == (serve is llama_cpp)
