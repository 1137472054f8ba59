import json
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from coopera.models.roles import Models
from coopera.models.served.server import Server
from coopera.records.run_folder import RunFolder
from coopera.runner import doctor
from tests.conftest import QUICK, SHORT, coopera
from tests.fakes import HashEmbedder
from tests.mock_server import LIKE, serving

KEY = "sk-very-secret"
SERVED = [part for role in ("human", "judge", "vision") for part in ("--model", f"{role}=openai/mock")]


@pytest.fixture(autouse=True)
def _embedder(monkeypatch):
    monkeypatch.setattr(Models, "embedder", HashEmbedder())


def config(folder, server, key=KEY):
    entry = f"{{url: {server.url}, key: {key}, retries: 0}}"
    (folder / "servers.yaml").write_text(f"servers: {{human: {entry}, judge: {entry}, vision: {entry}}}")
    return "--config", folder / "servers.yaml"


def test_a_run_outlives_its_server_and_keeps_no_key(tiny_llama, tmp_path, monkeypatch):
    options = (*SHORT, *SERVED, "--model", f"classifier=hf/{tiny_llama}", "--json")
    with serving(key=KEY, echo=False) as server:
        given = config(tmp_path, server)
        estimate = json.loads(coopera("run", *options, *given, "--dry-run", "--out", tmp_path / "none").out)
        assert (server.requests, (tmp_path / "none").exists()) == ([], False)
        monkeypatch.setenv("COOPERA_CACHE", str(tmp_path / "cache"))
        whole = coopera("run", *options, *given, "--out", tmp_path / "whole")
        requests = len(server.requests)

        monkeypatch.setenv("COOPERA_CACHE", str(tmp_path / "other cache"))
        server.lasts = 2 * requests - 12
        broken = coopera("run", *options, *given, "--out", tmp_path / "run")
    assert (broken.status, "Traceback" in broken.err) == (1, False)
    assert "cannot be reached" in broken.err
    assert "coopera resume" in broken.err
    assert 0 < len(RunFolder(tmp_path / "run").hours()) < 4

    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert "Give its address again" in coopera("resume", tmp_path / "run").err
    with serving(key=KEY) as better:
        resumed = coopera("resume", tmp_path / "run", *config(tmp_path, better))
    assert "judge model scored by weighted ratings" in resumed.out
    assert RunFolder(tmp_path / "run").hours() == RunFolder(tmp_path / "whole").hours()

    usage = json.loads(whole.out)["usage"]
    assert sum(used["requests"] for used in usage.values()) == requests
    for role in ("human", "judge", "vision"):
        expected = estimate["usage"][role]["by_scoring"]["weighted ratings"]
        assert 0.5 < expected["tokens_in"] / usage[role]["tokens_in"] < 2, role
    stored = b"".join(path.read_bytes() for path in (tmp_path / "run").rglob("*") if path.is_file())
    for secret in (KEY, server.url):
        assert secret.encode() not in stored
    assert KEY not in whole.err + broken.err + resumed.err + whole.out


@pytest.mark.parametrize(
    ("key", "message"), [("sk-wrong-secret", "refused the key"), ("a, timeout: secret", "timeout: input should")]
)
def test_a_wrong_key_is_bad_input_and_is_not_shown(tmp_path, key, message):
    with serving(key=KEY) as server:
        given = config(tmp_path, server, key)
        result = coopera("run", "--no-frames", "--policy", "habit", *SERVED, *given, "--out", tmp_path / "run")
    assert (result.status, message in result.err, "secret" in result.err) == (2, True, False)
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--model", "classifier=openai/x"], "Only human, judge, vision can use a server"),
        (["--model", "human=openai/x"], "Set OPENAI_BASE_URL"),
        (["--model", "vision=openai/x", "--policy", "finetuning"], "cannot be done behind a server"),
    ],
)
def test_what_a_server_cannot_do(tmp_path, arguments, message):
    result = coopera("run", *QUICK, "--policy", "habit", *arguments, "--out", tmp_path / "run")
    assert (result.status, message in result.err) == (2, True)


def test_a_dry_run_of_a_preset_downloads_nothing():
    estimate = json.loads(coopera("run", "--preset", "paper", "--engine", "mujoco", "--dry-run", "--json").out)
    assert (estimate["hours"], estimate["seconds"], "human" in estimate["usage"]) == (65, None, False)
    assert "calls no model" in coopera("run", *QUICK, "--policy", "habit", "--dry-run").out


def shown(*flags):
    result = coopera("run", *QUICK, "--policy", "idle", "--days", 1, "--model", "human=openai/mock", *flags)
    return result, [hour.intention for hour in RunFolder(flags[-1]).hours()] if result.status == 0 else None


def test_days_are_kept_for_the_weights_that_made_them_and_empty_ones_are_not(tmp_path, monkeypatch):
    monkeypatch.setenv("COOPERA_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("coopera.cli.runs.write_own_report", lambda folder: folder)
    with serving(**LIKE["next tokens"]) as server:
        (tmp_path / "named.yaml").write_text(f"servers: {{human: {{url: {server.url}, revision: step-1}}}}")
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        named, usual = ("--hours", 9, "--config", tmp_path / "named.yaml", "--out"), server.plans
        server.plans = ["???"]
        assert "no plan" in shown(*named, tmp_path / "broken")[0].err
        assert "nothing usable for 8 of 8 hours" in shown("--out", tmp_path / "long")[0].err
        server.plans = usual
        assert shown(*named, tmp_path / "mended")[1]

        first = shown("--hours", 9, "--out", tmp_path / "first")[1]
        server.requests.clear()
        assert shown("--hours", 9, "--out", tmp_path / "again")[1] == first
        assert not any("Maya" in str(request) for request in server.requests)
        server.plans = [f"{plan} slowly" for plan in usual]
        assert shown("--hours", 9, "--out", tmp_path / "retrained")[1][0].endswith("slowly")
    assert RunFolder(tmp_path / "mended").manifest.model_revisions["human"] == "step-1"


def test_other_weights_in_a_folder_have_another_identity(tmp_path):
    models = Models({"human": f"hf/{tmp_path}", "embedder": "hf/owner/name"})
    before = models.identity("human")
    (tmp_path / "model.safetensors").touch()
    assert (models.identity("human") != before, models.identity("embedder")) == (True, "hf/owner/name")


def test_doctor_asks_each_server(monkeypatch):
    monkeypatch.setattr(doctor, "_in_a_process", lambda name, *arguments: doctor.Finding(name, "ok", ""))
    thinker = {**LIKE["ratings"], "thinks": "apart", "refuses": {"temperature": 400}}
    with serving(**thinker) as judge, serving(context=700) as human, serving(images=False) as vision:
        for role, server in {"JUDGE": judge, "HUMAN": human, "VISION": vision}.items():
            monkeypatch.setenv(f"COOPERA_{role}_URL", server.url)
        result = coopera("doctor", *SERVED)
    assert (result.status, "human server, vision server" in result.err) == (2, True)
    for said in ("cuts prompts", "drops images", "scores by ratings", "kept from thinking", "takes no temperature"):
        assert said in result.out


@pytest.fixture
def real_server(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    name = "HuggingFaceTB/SmolLM2-135M-Instruct"
    command = [
        Path(sys.executable).with_name("transformers"),
        "serve",
        name,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
    ]
    with (tmp_path / "server.log").open("w") as log:
        process = subprocess.Popen([*command, "--device", "cpu", "--dtype", "float32"], stdout=log, stderr=log)
    try:
        for _ in range(1200):
            assert process.poll() is None, (tmp_path / "server.log").read_text()
            with socket.socket() as client:
                if client.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.25)
        yield f"openai/{name}", f"http://127.0.0.1:{port}/v1"
    finally:
        process.kill()
        process.wait()


@pytest.mark.real_models
def test_a_real_server_writes_and_judges(real_server, tmp_path, monkeypatch):
    spec, url = real_server
    model = Models({"human": spec}, servers={"human": Server(url=url)}).human
    prompt = ("France: Paris\nSpain: Madrid\n",)
    assert model.generate(prompt, ["Italy:"], max_tokens=5, temperature=0, seed=0)[0].text == "Rome"
    assert model.score(prompt, ["Italy:"], [" Oslo", " Rome"]).argmax() == 1

    monkeypatch.setenv("OPENAI_BASE_URL", url)
    monkeypatch.setattr("coopera.models.served.model.SAMPLES", 1)  # each takes this server half a second
    options = ("--no-frames", "--policy", "yesterday", "--days", 2, "--hours", 9, "--model", f"judge={spec}")
    result = coopera("run", *options, "--out", tmp_path / "run", "--json")
    assert result.status == 0, result.err
    used = json.loads(result.out)["usage"]["judge"]
    assert (used["scoring"], used["tokens_in"] > 1000, used["tokens_out"] > 0) == ("samples", True, True)
    assert all(c.approved is not None for c in RunFolder(tmp_path / "run").hours()[1].candidates)
