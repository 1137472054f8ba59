"""A policy gives the same run in our process, in a child and behind a server, and its accidents stay its own."""

import contextlib
import hashlib
import http.client
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from dataclasses import fields
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import psutil
import pytest

from coopera.errors import CooperaError
from coopera.records.run_folder import RunFolder
from coopera.robot.policy import Episode, HomeView, Observation, Offer, report_usage, take_reported_usage
from coopera.robot.remote import checkpoints
from coopera.robot.remote.protocol import Seen, read_message
from coopera.robot.remote.served import ServedPolicy
from coopera.runner.harness import stored_observations
from coopera.runner.hosting.child import ChildPolicy
from coopera.runner.hosting.episodes import Episodes
from coopera.runner.hosting.listening import address_of, listen
from coopera.runner.hosting.server import serving
from tests.conftest import DATA, QUICK, coopera

BRIEF = (*QUICK, "--days", 2, "--hours", "9-10")
SEEN = Observation(1, 9, np.zeros((0, 768, 1024, 3), np.uint8), "", "maya", HomeView((), (), ("mug",)))


@pytest.fixture(autouse=True)
def _in_a_lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("COOPERA_POLICY_TOKEN", raising=False)
    monkeypatch.setattr("coopera.cli.runs.write_own_report", lambda folder: folder)
    shutil.copy(DATA.parent / "policies.py", "mine.py")


@contextlib.contextmanager
def served(spec, token=None, limit=4, **arguments):
    episodes = Episodes(spec, arguments, (), limit, lambda message: None)
    with listen("127.0.0.1", 0, 0) as listener, serving(episodes, listener, token):
        yield address_of("127.0.0.1", listener)


def run(out, policy, *flags, status=0):
    result = coopera("run", "--policy", policy, "--out", out, *(flags or BRIEF))
    assert result.status == status, result.err
    return result


def records(out):
    folder = RunFolder(Path(out))
    return folder.hours(), folder.nights()


def ended(pids):
    return all(not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE for pid in pids)


def soon(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_run_is_the_same_wherever_its_policy_is():
    flags = (*BRIEF, "--type", 1, "--feedback", "hourly")
    report_usage(calls=80)  # as a policy does that was stepped by hand before the run
    run("here", "mine.py:Saver", *flags, "--arg", "most=1")
    run("child", "mine.py:Saver", *flags, "--arg", "most=1", "--isolated")
    with served("mine.py:Saver", most=1) as url:
        run("served", url, *flags)
    assert records("here") == records("child") == records("served")
    here, *others = (RunFolder(Path(out)) for out in ("here", "child", "served"))
    assert all(here.manifest.policy.same_policy(other.manifest.policy) for other in others)
    assert others[1].manifest.policy.label == "Saver(most=1)"
    for folder in (here, *others):
        used = folder.usage()["policy"]
        assert (used.calls, used.tokens_in, used.tokens_out) == (4, 400, 28)


def test_a_child_sees_the_very_pixels_that_were_stored():
    stored = RunFolder(DATA / "format-1" / "run")
    seen = stored_observations(stored, stored.hours()[0])[0]
    with contextlib.closing(ChildPolicy("mine.py:Everything", {}, 60, frames=True)) as child:
        child.start(Episode(0, 2, 5))
        child.act(seen)
    assert child.explain().details["pixels"] == [[5, 768, 1024, 3], hashlib.sha256(seen.frames).hexdigest(), 5]
    assert take_reported_usage()["calls"] == 1


def test_every_part_of_an_observation_is_carried_and_unknown_keys_are_passed_over():
    frames = np.random.default_rng(0).integers(0, 256, (2, 6, 8, 3), np.uint8)
    sent = Observation(3, 21, frames, "hint", "maya", HomeView(("a",), ("b",), ("c",), ("d",)))
    message = json.loads(Seen.of(sent).model_dump_json()) | {"depth": [1]}
    message["home"]["pose"] = message["frames"][0]["pose"] = [0, 0]
    got = read_message(Seen, json.dumps(message).encode()).observation()
    for field in fields(Observation):
        assert np.array_equal(getattr(got, field.name), getattr(sent, field.name)), field.name


@pytest.mark.parametrize(
    ("fate", "status", "cause"),
    [
        ("tea", 1, "KeyError: 'tea'"),
        ("junk", 2, "Expected a list of Offers"),
        ("crash", 1, "was ended by signal 11"),
        ("hang", 1, "did not answer act within 2 s"),
    ],
)
def test_a_child_that_fails_stops_the_run_with_the_cause_and_resume_goes_on(fate, status, cause):
    run("whole", "mine.py:Unlucky")
    Path("fate").write_text(fate)
    said = run("cut", "mine.py:Unlucky", *BRIEF, "--call-timeout", 2 if fate == "hang" else 600, status=status).err
    assert (cause in said, "on day 2 at 10:00" in said, "coopera resume cut" in said) == (True, True, True), said
    if fate == "hang":
        soon(lambda: ended(map(int, Path("pids").read_text().split())))
    hosting = ("--call-timeout", 600) if fate == "hang" else ("--no-isolated",)
    assert coopera("resume", "cut", "--policy", "mine.py:Unlucky", *hosting).status == 0
    assert records("cut") == records("whole")
    assert not any("hosting.worker" in str(child.cmdline()) for child in psutil.Process().children())


def test_a_child_that_hangs_ends_with_a_run_that_is_killed():
    Path("fate").write_text("hang")
    command = [sys.executable, "-m", "coopera", "run", *map(str, BRIEF), "--policy", "mine.py:Unlucky", "--isolated"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as parent:
        try:
            soon(lambda: Path("pids").exists() and Path("pids").read_text())
        finally:
            parent.kill()
    soon(lambda: ended(map(int, Path("pids").read_text().split())))


def test_a_served_run_goes_on_with_another_server_and_not_with_another_policy():
    run("whole", "mine.py:Unlucky")
    Path("fate").write_text("crash")
    with served("mine.py:Unlucky") as url:
        assert "was ended by signal 11" in run("cut", url, status=1).err
    assert "No policy server answers" in coopera("resume", "cut", "--policy", url).err
    with served("mine.py:Saver") as url:
        assert "which serves Saver" in coopera("resume", "cut", "--policy", url).err
    with served("mine.py:Unlucky") as url:
        assert coopera("resume", "cut", "--policy", url).status == 0
    assert records("cut") == records("whole")
    assert RunFolder(Path("cut")).manifest.policy.mended == ()


def test_a_servers_episodes_share_nothing_and_are_limited():
    with served("mine.py:Counting", limit=2) as url:
        first, second, third = (ServedPolicy(url, {}, 60, frames=False) for _ in range(3))
        for policy in (first, second):
            policy.start(Episode(0, 2, 5))
        offers = [policy.act(SEEN) for policy in (first, second, first)]
        assert offers == [[Offer("thing 1")], [Offer("thing 1")], [Offer("thing 2")]]
        with pytest.raises(CooperaError, match="--max-episodes"):
            third.start(Episode(0, 2, 5))
        first.close()
        with pytest.raises(CooperaError, match="no such episode"):
            first.act(SEEN)


def status_of(url, route="/v1/policy", body=None, **headers):
    with contextlib.closing(http.client.HTTPConnection(url.removeprefix("http://"))) as connection:
        headers = {"Content-Type": "application/json"} | {key.replace("_", "-"): v for key, v in headers.items()}
        connection.request("POST" if body else "GET", route, body, headers)
        return connection.getresponse().status


def test_a_server_answers_only_runs_and_with_a_token_only_those_that_have_it(monkeypatch):
    with served("habit") as url:
        assert [status_of(url), status_of(url, Host="lab.example"), status_of(url, Origin="null")] == [200, 403, 403]
        assert status_of(url, "/v1/episodes/a/start", "{}", Content_Type="text/plain") == 415
        assert status_of(url, "/v1/episodes/a/start", "{}") == 400
        assert [status_of(url, f"/v1/episodes/a/{call}", "{}") for call in ("check", "act")] == [404, 404]
    with served("habit", token="t" * 16) as url:
        assert [status_of(url, Authorization=f"Bearer {letter * 16}") for letter in "tu"] == [200, 401]
        assert "Put it in COOPERA_POLICY_TOKEN" in run("refused", url, status=2).err
        monkeypatch.setenv("COOPERA_POLICY_TOKEN", "t" * 16)
        run("served", url)
    run("here", "habit")
    assert records("served") == records("here")
    assert "t" * 16 not in Path("served/manifest.json").read_text()


def reply(body, status=200):
    content = (body if isinstance(body, str) else json.dumps(body)).encode()
    return b"HTTP/1.1 %d X\r\nContent-Length: %d\r\n\r\n%s" % (status, len(content), content)


@contextlib.contextmanager
def scripted(**replies):
    """A server that answers as a policy with no offers would, but for the calls that are named."""
    usual = {
        "policy": reply({"protocol": 1, "name": "Odd", "source_hash": "1", "added_later": 1}),
        "start": reply({"saves": True}),
        "act": reply({"offers": [{"item": "mug", "added_later": 1}]}),
        "save": reply({"files": {}}),
    }

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            content = (usual | replies).get(self.path.rpartition("/")[2], reply({}))
            with contextlib.suppress(OSError):
                self.wfile.write(reply(" " * 999)[:-900] if content == "trickle" else content)
                while content == "trickle":
                    self.wfile.write(b" ")
                    time.sleep(0.1)

        do_GET = do_POST = answer

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.mark.parametrize(
    ("replies", "cause"),
    [
        ({"act": reply("<html>")}, "reply to act cannot be used: it is not JSON: b'<html>'"),
        ({"act": reply({"offer": []})}, "'offers' is missing"),
        ({"act": reply({"offers": [{"item": 3}]})}, "item: input should be a valid string"),
        ({"act": reply({"offers": [], "usage": {"calls": -1}})}, "calls: input should be greater"),
        ({"act": reply("[" * 10_000)}, "it is not JSON"),
        ({"act": b"SSH-2.0\r\n\r\n"}, "broke off during act: illegal status line"),
        ({"act": b""}, "broke off during act"),
        ({"act": reply({"offers": []})[:-3]}, "without sending complete message body"),
        ({"act": b"HTTP/1.1 200 X\r\nContent-Length: 99999999999\r\n\r\n"}, "larger than the limit"),
        ({"act": "trickle"}, "did not answer act within 1 s"),
        ({"learn": reply("\x1b[2JBad gateway", 502)}, "status 502:  [2JBad gateway"),
        ({"save": reply({"files": {"../../../../escaped": ""}})}, "not a relative path within the checkpoint"),
        ({"save": reply({"files": {"state": "?"}})}, "'state' is not in base64"),
    ],
    ids=lambda value: value[:25] if isinstance(value, str) else "",
)
def test_a_server_that_sends_junk_stops_the_run_with_the_cause_and_resume_goes_on(replies, cause):
    timeout = 1 if "trickle" in replies.values() else 60
    with scripted(**replies) as url:
        said = run("cut", url, *BRIEF, "--call-timeout", timeout, status=1).err
    assert (cause in said, f"coopera resume cut --policy {url}" in said) == (True, True), said
    with scripted() as url:
        assert coopera("resume", "cut", "--policy", url, "--call-timeout", 60).status == 0
    assert [len(part) for part in records("cut")] == [4, 2]
    assert not Path("escaped").exists()


@pytest.mark.parametrize("greeting", [reply("Not found", 404), reply({"protocol": 2}), reply("<html>")], ids=range(3))
def test_a_server_of_something_else_is_named_before_anything_is_written(greeting):
    with scripted(policy=greeting) as url:
        assert "does not speak version 1" in run("run", url, status=2).err
    assert not Path("run").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "--policy", "127.0.0.1:8470"], "--policy http://127.0.0.1:8470"),
        (["run", "--policy", "http://me:secret@127.0.0.1:8470"], "may hold no password"),
        (["run", "--policy", "http://127.0.0.1:port"], "must look like http://HOST:PORT"),
        (["run", "--policy", "habit", "--call-timeout", 0], "call_timeout: input should be greater than 0"),
        (["run", "--policy", "mine.py:Saver", "--isolated", "--arg", "mots=1"], "It takes: most."),
        (["serve-policy", "mine.py:Savre"], "no subclass of coopera.Policy named 'Savre'"),
        (["serve-policy", "ceiling"], "cannot be served"),
    ],
    ids=range(7),
)
def test_bad_input_gets_one_message(arguments, message):
    result = coopera(*arguments, *((*BRIEF, "--out", "run") if arguments[0] == "run" else ()))
    assert (result.status, result.err.count("\n"), Path("run").exists()) == (2, 1, False), result.err
    assert message in result.err
    assert "secret" not in result.err


def test_a_checkpoint_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "weights").open("wb") as file:
        file.truncate(checkpoints.MAX_CHECKPOINT_BYTES + 1)  # sparse
    with pytest.raises(CooperaError, match="limited to 500,000,000 bytes"):
        checkpoints.pack(tmp_path)


@pytest.mark.parametrize("hosting", ["--no-isolated", "--isolated"])
def test_a_policys_directory_and_output_are_its_own(hosting):
    command = [sys.executable, "-m", "coopera", "run", *map(str, BRIEF), "--policy", "mine.py:Rowdy", hosting]
    result = subprocess.run([*command, "--out", "run", "--json"], capture_output=True, text=True)
    assert json.loads(result.stdout)["hours"] == 4, result.stderr
    assert [result.stderr.count(words) for words in ("from a subprocess", "from C", "at exit")] == [4, 4, 1]
    assert {hour.candidates[0].offer.item for hour in records("run")[0]} == {"elsewhere"}
    assert (os.listdir("elsewhere"), Path("run/nights/day-02/policy/state").exists()) == ([], True)


def test_in_edition_1_each_person_has_draws_of_their_own():
    for person in ("aiko", "amara"):
        run(person, "mine.py:Everything", *QUICK, "--edition", 1, "--human", person, "--days", 1, "--hours", 9)
    assert len({records(person)[0][0].notes.details["told"][1] for person in ("aiko", "amara")}) == 2
