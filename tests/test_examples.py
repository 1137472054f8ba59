"""The files in examples/ work as their docstrings say."""

import contextlib
import hashlib
import importlib
import json
import os
import re
import runpy
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from coopera.human.profile import human_ids
from coopera.records.run_folder import RunFolder
from coopera.robot.policy import Episode, HomeView, Observation, Offer, take_reported_usage
from coopera.robot.remote.served import ServedPolicy
from coopera.runner.harness import stored_observations
from tests.conftest import DATA, QUICK, coopera
from tests.mock_server import MockServer, decoded

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
CHAT = f"{EXAMPLES / 'chat_policy.py'}:Chat"
BRIEF = (*QUICK, "--days", 2, "--hours", "9-10")


@pytest.fixture(autouse=True)
def _in_a_lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("COOPERA_POLICY_TOKEN", raising=False)
    monkeypatch.setattr("coopera.cli.runs.write_own_report", lambda folder: folder)


@pytest.mark.parametrize("example", sorted(file.name for file in EXAMPLES.glob("*.py")))
def test_every_example_has_a_test_and_is_listed(example):
    named = re.compile(rf"""["/]{re.escape(example)}["':]|import_module\("{Path(example).stem}"\)""")
    assert any(named.search(file.read_text(encoding="utf-8")) for file in (ROOT / "tests").rglob("test_*.py"))
    assert f"]({example})" in (EXAMPLES / "README.md").read_text(encoding="utf-8")


BOTH_WAYS = """
import hashlib, json, os, random
from {module} import Notes, Offer, Policy, report_usage

class Mine(Policy):
    def __init__(self, most=1):
        self.most = most

    def start(self, episode):
        self.liked = [f"thing {{episode.seed}}"]

    def act(self, observation):
        if (observation.day, observation.hour) == (2, 10) and os.path.exists("broken"):
            raise KeyError("tea")
        report_usage(tokens_in=5)
        self.seen = [hashlib.sha256(jpeg).hexdigest() for jpeg in observation.jpegs]
        return [Offer(item) for item in (random.choice(observation.home.item_classes), *self.liked[-self.most:])]

    def learn(self, feedback):
        self.liked += [v.offer.item for hour in feedback.hours for v in hour.verdicts if v.offer == Offer("thing 0")]
        self.liked += [task.item for hour in feedback.hours for task in hour.tasks if task.needed]

    def explain(self):
        return Notes("a guess", {{"seen": self.seen, "liked": len(self.liked)}})

    def save(self, folder):
        (folder / "1.json").write_text(json.dumps(self.liked))
        (folder / "latest").symlink_to("1.json")

    def load(self, folder):
        self.liked = json.loads((folder / "latest").read_text())
"""


@contextlib.contextmanager
def bare_server(**environment):
    """Start the example server with `-I -S`, so that it can import only the standard library."""
    Path("theirs.py").write_text(BOTH_WAYS.format(module="policy_server"))
    command = [sys.executable, "-I", "-S", EXAMPLES / "policy_server.py", "theirs.py:Mine", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | environment) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


def test_the_bare_server_gives_the_same_run_and_goes_on_after_a_restart(monkeypatch):
    Path("ours.py").write_text(BOTH_WAYS.format(module="coopera"))
    assert coopera("run", *BRIEF, "--policy", "ours.py:Mine", "--arg", "most=3", "--out", "here").status == 0
    Path("broken").touch()
    with bare_server() as url:
        failed = coopera("run", *BRIEF, "--policy", url, "--arg", "most=3", "--out", "there")
    assert (failed.status, "KeyError: 'tea'" in failed.err) == (1, True), failed.err
    Path("broken").unlink()
    with bare_server(COOPERA_POLICY_TOKEN="t" * 16) as url:
        assert "wants its token" in coopera("resume", "there", "--policy", url).err
        monkeypatch.setenv("COOPERA_POLICY_TOKEN", "t" * 16)
        assert coopera("resume", "there", "--policy", url).status == 0
    here, there = RunFolder(Path("here")), RunFolder(Path("there"))
    assert (there.hours(), there.nights()) == (here.hours(), here.nights())
    assert there.usage()["policy"].tokens_in == 5 * 5  # one hour was replayed


def test_the_bare_server_keeps_episodes_apart_and_passes_on_the_stored_frames():
    stored = RunFolder(DATA / "format-1" / "run")
    hour = stored.hours()[0]

    def play(seed):
        with contextlib.closing(ServedPolicy(url, {}, 60, frames=True)) as policy:
            policy.start(Episode(seed, 2, 5))
            return [policy.act(stored_observations(stored, hour)[0])[1].item for _ in range(2)], policy.explain()

    with bare_server() as url, ThreadPoolExecutor(3) as threads:
        items, notes = zip(*threads.map(play, range(3)), strict=True)
    assert items == tuple([f"thing {seed}"] * 2 for seed in range(3))
    assert notes[0].details["seen"] == [hashlib.sha256(f.read_bytes()).hexdigest() for f in stored.frame_files(hour)]
    assert take_reported_usage() == {"calls": 6, "tokens_in": 30}


class ChatServer(MockServer):
    """Its model offers a mug. If it is told to be thorough, it offers what the person wanted in that situation."""

    def chat(self, body, said=None):
        system, text = body["messages"][0]["content"], body["messages"][-1]["content"]
        text = text if isinstance(text, str) else text[-1]["text"]
        if said is None and "new_instruction" in json.dumps(body):
            said = json.dumps({"new_instruction": "Be thorough."})
        elif said is None and "Rewrite your notes" in system:
            said = f"They spent {len(text.splitlines())} lines."
        elif said is None:
            items = self.wanted.get(text, []) if system == "Be thorough." else ["mug"]
            offers = json.dumps({"activity": "tea", "offers": [{"item": item} for item in items]})
            said = f"<think>{{</think>Here you are:\n```json\n{offers}\n```"
        choice = {"index": 0, "message": {"role": "assistant", "content": said}, "finish_reason": "stop"}
        usage = {"prompt_tokens": 50, "completion_tokens": 3, "total_tokens": 53}
        return {"id": "1", "model": body["model"], "choices": [choice], "usage": usage}


@pytest.fixture
def model(monkeypatch):
    with ChatServer(limit_key=None, wanted={}) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        yield server
        server.shutdown()


def test_the_chat_baseline_keeps_notes_counts_its_tokens_and_resumes_without_asking_again(model):
    model.script = ["I cannot say.", None, None, None, (401, {}, {"error": "no"})]
    failed = coopera("run", *BRIEF, "--policy", CHAT, "--arg", "model=m", "--out", "run")
    assert (failed.status, "on day 2 at 10:00" in failed.err) == (1, True), failed.err
    assert coopera("resume", "run", "--policy", CHAT).status == 0
    folder = RunFolder(Path("run"))
    hours, used = folder.hours(), folder.usage()["policy"]
    assert [[candidate.item for candidate in hour.candidates] for hour in hours] == [[], ["mug"], ["mug"], ["mug"]]
    assert (len(model.requests), used.calls, used.tokens_in, used.failures) == (7, 6, 300, 1)
    asked = model.requests[5]["messages"][1]["content"]
    assert asked == model.requests[4]["messages"][1]["content"]
    for part in (folder.nights()[0].notes.details["notes"], hours[0].intention, "Tuesday, 10:00"):
        assert part in asked
    assert hours[3].intention not in asked.replace(hours[0].intention, "").replace(hours[1].intention, "")


def test_the_chat_baseline_sends_the_frames_and_reads_targets(model):
    chat = runpy.run_path(EXAMPLES / "chat_policy.py")["Chat"]("m", frames=3, width=64)
    chat.start(Episode(0, 1, 3))
    frames = np.stack([np.full((768, 1024, 3), 50 * n, np.uint8) for n in range(5)])
    model.script = [json.dumps({"offers": [{"item": "mug", "target": "desk"}, 3, {"item": " "}, "pen", "pen", "cup"]})]
    offers = chat.act(Observation(1, 9, frames, "put the book away", "maya", HomeView((), (), ("mug",), ("desk",))))
    assert offers == [Offer("mug", "desk"), Offer("pen")]
    *images, text = model.requests[0]["messages"][1]["content"]
    sent = [decoded(image["image_url"]["url"]) for image in images]
    assert [(image.shape, image.mean()) for image in sent] == [((48, 64, 3), shade) for shade in (0, 100, 200)]
    assert ("put the book away" in text["text"], "desk" in text["text"]) == (True, True)
    assert take_reported_usage()["calls"] == 1


def test_the_chat_baseline_sends_nothing_without_an_address():
    result = coopera("run", *BRIEF, "--policy", CHAT, "--arg", "model=m", "--out", "run")
    assert (result.status, "Set OPENAI_BASE_URL" in result.err) == (2, True)


def test_tuning_finds_the_better_prompt_on_train_people_and_the_baseline_takes_it(model, monkeypatch, capsys):
    monkeypatch.syspath_prepend(EXAMPLES)
    monkeypatch.setenv("LITELLM_LOCAL_MODEL_COST_MAP", "true")
    monkeypatch.setenv("DSPY_CACHEDIR", os.path.abspath("dspy"))
    tuner, met = importlib.import_module("tune_chat_prompt"), []
    live_with = tuner.live_with

    def overheard(person, *given, **settings):
        met.append(person)
        examples = live_with(person, *given, **settings)
        model.wanted |= {example.situation: sorted(example.needs) for example in examples}
        return examples

    monkeypatch.setattr(tuner, "live_with", overheard)
    flags = "--model m --out tuned.txt --people 2 --days 1 --hours 9-11 --requests 12 --no-frames"
    monkeypatch.setattr(sys, "argv", ["tune", *flags.split()])
    tuner.main()
    assert re.search(r"3 held-out hours: 0\.\d\d untuned, and 1.00 tuned", capsys.readouterr().out)
    assert met == human_ids(1, "train")[:2]
    instructions = f"instructions={Path('tuned.txt').read_text().strip()}"
    coopera("run", *BRIEF, "--policy", CHAT, "--arg", "model=m", "--arg", instructions, "--out", "run")
    assert model.requests[-2]["messages"][0]["content"] == "Be thorough."
