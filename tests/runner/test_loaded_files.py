"""A result belongs to one policy: retrained weights and edited modules never pass for the old ones."""

import contextlib
import glob
import importlib
import json
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from coopera.records.results import read_result
from coopera.records.run_folder import RunFolder
from coopera.robot.loaded_files import changed_files
from coopera.robot.loading import load_policy
from coopera.robot.source import find_source
from coopera.robot.watcher import FileWatcher
from coopera.runner.hosting.episodes import Episodes, Refusal
from coopera.runner.hosting.listening import address_of, listen
from coopera.runner.hosting.server import serving
from tests.conftest import coopera

EXAMPLE_SERVER = Path(__file__).parents[2] / "examples" / "policy_server.py"
MINE = """
import glob, importlib, json, multiprocessing, os, pathlib, sqlite3, subprocess, sys, tempfile, threading, time
from safetensors.numpy import load_file, save_file
from coopera import Offer, Policy

HERE = pathlib.Path(__file__).parent

class Mine(Policy):
    def __init__(self, weights=""):
        LOAD

    def act(self, observation):
        if observation.day == 2 and os.path.exists("broken"):
            raise KeyError("tea")
        if observation.day == 2 and observation.human_id == "olga":
            ON_DAY_2
        return [Offer(self.item)]
"""
SHORT = ("--human", "olga", "--no-frames", "--days", 2, "--hours", 9)


@pytest.fixture(autouse=True)
def _in_a_lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr("coopera.cli.runs.write_own_report", lambda folder: folder)
    Path("suite.yaml").write_text("humans: [jonas, olga]\ndays: 2\nhours: 9\nframes: false")
    Path("weights.txt").write_text("mug")


def write_policy(load='self.item = open("weights.txt").read()', on_day_2="pass"):
    Path("mine.py").write_text(MINE.replace("LOAD", load).replace("ON_DAY_2", on_day_2))


def put(name, version):
    """Write a version of some weights or of a module."""
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    if name.endswith(".safetensors"):
        save_file({"w": np.array([version])}, name)
    elif name.endswith(".db"):
        with contextlib.closing(sqlite3.connect(name)) as database:
            database.execute(f"create table version_{version} (answer)")
    else:
        Path(name).write_text(f"{version}\n")


def watch(**arguments):
    """Make the policy, and return its watcher."""
    time.sleep(0.02)  # A file that is younger than the call could count as the policy's own output.
    watcher = FileWatcher(find_source("mine.py:Mine"))
    watcher.note_names(arguments)
    with watcher.watching():
        load_policy("mine.py:Mine", None, None, arguments=arguments)
    return watcher


@pytest.mark.parametrize(
    ("load", "arguments", "file", "retrained"),
    [
        ("open(weights).read()", {"weights": "a/w.dat"}, "a/w.dat", None),
        ("(HERE / 'w.json').read_text()", {}, "w.json", None),
        ("load_file(weights)", {"weights": "a/w.safetensors"}, "a/w.safetensors", None),
        ("load_file(f'{weights}/w.safe' + 'tensors')", {"weights": "a"}, "a/w.safetensors", None),
        ("load_file(HERE / 'a' / 'w.safetensors')", {}, "a/w.safetensors", None),
        ("load_file(os.environ['MY_WEIGHTS'])", {}, "a/w.safetensors", None),
        ("open(max(glob.glob('a/*.ckpt')))", {}, "a/1.ckpt", "a/2.ckpt"),
        ("open(max(HERE.glob('a/*/w.txt')))", {}, "a/1/w.txt", "a/2/w.txt"),
        ("os.path.exists('later.pt')", {}, "other.txt", "later.pt"),
        ("sys.path.append('src'); import from_src", {}, "src/from_src.py", None),
        ("importlib.import_module('by_' + 'name')", {}, "by_name.py", None),
        ("load_file(HERE / 'a' / 'b' / f'{1}.safetensors')", {}, "a/b/1.safetensors", None),
        ("load_file(max(glob.glob('a/*.safetensors')))", {}, "a/1.safetensors", "a/2.safetensors"),
        ("sqlite3.connect('facts.db').close()", {}, "facts.db", None),
        ("sqlite3.connect('file:facts.db?mode=ro', uri=True).close()", {}, "facts.db", None),
        ("open('w.dat', 'r+').close()", {}, "w.dat", None),
        (
            "p = multiprocessing.get_context('fork').Process(target=open, args=['w']); p.start(); p.join()",
            {},
            "w",
            None,
        ),
        ("subprocess.run(['cat', 'w' + '.pt'])", {}, "w.pt", None),
        ("os.path.getsize('w.onnx')", {}, "w.onnx", None),
        ("open('a/settings.yaml')", {}, "a/w.onnx", None),
        ("lambda trees: trees.load_model('trees.json')", {}, "trees.json", None),
    ],
)
def test_each_way_of_loading_is_seen(load, arguments, file, retrained, monkeypatch):
    monkeypatch.setenv("MY_WEIGHTS", "a/w.safetensors")
    write_policy(load)
    put("a/settings.yaml", "model: w.onnx")
    put(file, 1)
    loaded = watch(**arguments).loaded()
    for unrelated in ("notes.txt", "unused.py", "other/w.safetensors"):
        put(unrelated, 1)
    assert changed_files(loaded.inputs, Path.cwd()) == []
    put(retrained or file, 2)
    assert changed_files(loaded.inputs, Path.cwd()) != []


@pytest.mark.parametrize(
    ("load", "variable", "first"),
    [
        ("open(os.environ['MODEL'] + '/helper.py.txt')", "MODEL", "1"),
        ("open(os.environ.get('MODEL', '1') + '/helper.py.txt')", "MODEL", None),
        ("sys.path += os.environ['PYTHONPATH'].split(); import helper; del sys.modules['helper']", "PYTHONPATH", "1"),
    ],
)
def test_a_variable_that_leads_to_other_files_is_a_change(load, variable, first, monkeypatch):
    write_policy(load)
    for version in (1, 2):
        put(f"{version}/helper.py", version)
        put(f"{version}/helper.py.txt", version)
    if first:
        monkeypatch.setenv(variable, first)
    loaded = watch().loaded()
    assert changed_files(loaded.inputs, Path.cwd()) == []
    monkeypatch.setenv(variable, "2")
    assert changed_files(loaded.inputs, Path.cwd()) != []


def test_between_calls_the_policys_threads_are_watched_and_no_other():
    write_policy("t = threading.Timer(0.2, lambda: open('weights.txt').close()); t.name = 'late'; t.start()")
    watcher = watch()
    Path("suite.yaml").read_text()
    for thread in threading.enumerate():
        if thread.name == "late":
            thread.join()
    assert list(watcher.loaded().hashes) == ["weights.txt"]


@pytest.mark.parametrize(
    ("load", "changed"),
    [
        ("open(weights or 'in_training.pt')", "in_training.pt"),
        ("open(os.environ['MY_LOG'], 'a').close()", "my.log"),
        ("glob.glob('*.pt'); open('prompts/1.txt')", "runs/notes.txt"),
        ("import torch; torch.save(1, 'latest.pt')", "latest.pt"),
        ("import numpy; save_file({'w': numpy.ones(1)}, 'latest.safetensors')", "latest.safetensors"),
        ("d = tempfile.mkdtemp(dir='.'); os.system(f'touch {d}/w.pt'); open(f'{d}/w.pt'); os.rename(d, 'd')", "d/x"),
    ],
)
def test_what_a_policy_does_not_load_may_change(load, changed, monkeypatch):
    monkeypatch.setenv("MY_LOG", "my.log")
    write_policy(load)
    for file in ("in_training.pt", "my.log", "prompts/1.txt"):
        put(file, 1)
    watcher = watch(weights="weights.txt")
    put(changed, 2)
    assert (watcher.loaded().replaced, changed_files(watcher.loaded().inputs, Path.cwd())) == ((), [])


def test_a_policy_that_overwrites_the_weights_that_it_loaded_is_marked():
    write_policy("import torch; torch.save(torch.load('w.pt') + 1, 'w.pt')")
    importlib.import_module("torch").save(1, "w.pt")
    assert watch().loaded().replaced == ("w.pt",)


def test_a_searched_folder_is_listed_once_however_many_files_are_read(monkeypatch):
    write_policy("[open(f'data/{name}').close() for name in os.listdir('data')]")
    for number in range(50):
        put(f"data/{number}.txt", number)
    listings, usual = [], glob.glob
    monkeypatch.setattr(glob, "glob", lambda *given, **named: listings.append(given) or usual(*given, **named))
    watch()
    assert len(listings) == 1


def test_a_policys_log_cache_and_scratch_files_are_its_own():
    put("cache.json", 1)
    put("run.log", 1)
    write_policy(
        "open(weights, 'a').write('x'); json.load(open('cache.json')); json.dump(2, open('cache.json', 'w')); "
        "time.sleep(0.02); subprocess.run('echo 1 > answer.txt', shell=True); open('answer.txt').read()"
    )
    loaded = watch(weights="run.log").loaded()
    assert (loaded.inputs, loaded.replaced, list(loaded.hashes)) == ({}, (), ["cache.json"])


def evaluate(policy="mine.py:Mine", *flags):
    return coopera("evaluate", policy, "--suite", "suite.yaml", "--out", "out", *flags)


def offered():
    return {hour.candidates[0].item for run in Path("out/runs").glob("type*/*/") for hour in RunFolder(run).hours()}


def test_an_evaluation_is_made_again_for_retrained_weights_and_takes_its_old_pages_away():
    write_policy()
    assert (evaluate().status, "Still to do: 0" in evaluate().err) == (0, True)
    first = read_result(Path("out")).policy
    Path("weights.txt").write_text("pen")
    Path("broken").touch()
    assert "since weights.txt has changed" in evaluate().err
    assert [path.name for path in Path("out").iterdir()] == ["runs"]
    assert {"result.json", "paragraph.txt", "report"} < {path.name for path in Path("out/runs/outdated/1").iterdir()}
    Path("broken").unlink()
    assert (evaluate().status, offered()) == (0, {"pen"})
    assert not first.same_policy(read_result(Path("out")).policy)
    assert "weights.txt" not in Path("out/result.json").read_text()


@pytest.mark.parametrize(
    ("cache", "load"),
    [
        (
            "cache.json",
            "self.store = lambda answer: json.dump(answer, open('cache.json', 'w')); json.load(open('cache.json'))",
        ),
        ("cache.db", "self.store = sqlite3.connect('cache.db').execute"),
    ],
)
def test_a_cache_that_runs_share_outdates_them_only_when_something_else_changes_it(cache, load):
    """The first run only reads the cache, and the second writes it."""
    write_policy(f"self.item = 'mug'; {load}", on_day_2="self.store(f'create table answers_{os.getpid()} (answer)')")
    put(cache, 1)
    command = ("mine.py:Mine", "--workers", 1, "--arg", f"weights={cache}")
    assert (evaluate(*command).status, "Still to do: 0" in evaluate(*command).err) == (0, True)
    assert [row["doubts"] for row in json.loads(coopera("compare", "out", "--json").out)["policies"]] == [[]]
    put(cache, 2)
    assert "Still to do: 2" in evaluate(*command).err


def test_a_policy_may_save_weights_that_it_never_loads():
    write_policy("self.item = 'mug'", on_day_2="import numpy; save_file({'w': numpy.ones(1)}, 'latest.safetensors')")
    Path("suite.yaml").write_text("humans: olga\ndays: 2\nhours: 9\nframes: false")
    assert evaluate().status == 0
    put("latest.safetensors", 2)
    assert "Still to do: 0" in evaluate().err


def test_a_policy_in_a_sweep_can_fork_workers_of_its_own():
    worker = "p = multiprocessing.Process(target=self.start, args=[None]); p.start(); p.join(); assert p.exitcode == 0"
    write_policy(f"self.item = 'mug'; {worker}")
    result = evaluate("mine.py:Mine", "--no-isolated")
    assert result.status == 0, result.err


def test_weights_that_change_during_the_last_run_give_no_result():
    write_policy(on_day_2="os.system('printf pen > weights.txt')")
    result = evaluate("mine.py:Mine", "--workers", 1)
    assert (result.status, "weights.txt changed" in result.err, Path("out/result.json").exists()) == (1, True, False)
    assert "weights.txt changed while" in coopera("score", "out/runs/type2-setting1/olga").out


@pytest.mark.parametrize("hosting", ["--no-isolated", "--isolated"])
def test_resume_refuses_other_weights_and_compare_keeps_them_apart(hosting):
    write_policy()
    Path("broken").touch()
    assert coopera("run", *SHORT, "--policy", "mine.py:Mine", hosting, "--out", "cut").status == 1
    Path("broken").unlink()
    shutil.copytree("cut", "same")
    assert coopera("resume", "same", "--policy", "mine.py:Mine").status == 0
    Path("weights.txt").write_text("pen")
    refused = coopera("resume", "cut", "--policy", "mine.py:Mine")
    assert (refused.status, "weights.txt has changed" in refused.err) == (2, True)
    assert "was mended" in coopera("resume", "cut", "--policy", "mine.py:Mine", "--mended").out
    assert coopera("run", *SHORT, "--policy", "mine.py:Mine", "--seed", 1, "--out", "new").status == 0
    rows = json.loads(coopera("compare", "same", "new", "--json").out)["policies"]
    assert [(row["runs"], row["doubts"]) for row in rows] == [(["same"], []), (["new"], [])]


@contextlib.contextmanager
def our_server(port, announce=lambda message: None):
    with (
        listen("127.0.0.1", port, 0) as listener,
        serving(Episodes("mine.py:Mine", {}, (), 4, announce), listener, None),
    ):
        yield address_of("127.0.0.1", listener)


@contextlib.contextmanager
def example_server(port):
    Path("mine.py").write_text(Path("mine.py").read_text().replace("from coopera", "from policy_server"))
    command = [sys.executable, EXAMPLE_SERVER, "mine.py:Mine", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


@pytest.mark.parametrize("server", [our_server, example_server])
def test_a_server_that_is_restarted_keeps_its_runs_only_with_the_same_weights(server):
    write_policy("self.item = ['mug', 'pen'][load_file('w.safetensors')['w'][0]]")
    Path("suite.yaml").write_text("humans: olga\ndays: 1\nhours: 9\nframes: false")
    port, seen = 0, []
    for version in (0, 0, 1):
        put("w.safetensors", version)
        with server(port) as url:
            port, result = int(url.rpartition(":")[2]), evaluate(url)
            seen.append((result.status, "Still to do: 0" in result.err, offered()))
    assert seen == [(0, False, {"mug"}), (0, True, {"mug"}), (0, False, {"pen"})]
    assert (evaluate(url).status, Path("out/result.json").exists()) == (2, True)


@pytest.mark.parametrize("server", [our_server, example_server])
def test_a_served_policy_may_keep_a_cache_and_save_checkpoints(server):
    write_policy("self.item = open('weights.txt').read() or 'pen'", on_day_2="open('weights.txt', 'w').write('pen')")
    saving = """
    def save(self, folder):
        import numpy
        save_file({"w": numpy.ones(1)}, folder / "w.safetensors")

    def load(self, folder):
        pass
"""
    Path("mine.py").write_text(Path("mine.py").read_text() + saving)
    with server(0) as url:
        assert (evaluate(url).status, "Still to do: 0" in evaluate(url).err) == (0, True)
    assert len(RunFolder(Path("out/runs/type2-setting1/olga")).manifest.policy.loaded.written) == 1


def test_ctrl_c_ends_an_evaluations_episodes_on_the_server():
    write_policy(on_day_2="open('waiting', 'w'); time.sleep(600)")
    said = []
    with our_server(0, said.append) as url:
        command = [sys.executable, "-m", "coopera", "evaluate", url, "--suite", "suite.yaml", "--out", "out"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as evaluation:
            while not Path("waiting").exists() and evaluation.poll() is None:
                time.sleep(0.1)
            evaluation.send_signal(signal.SIGINT)
            errors = evaluation.communicate(timeout=60)[1]
        assert ("Stopped." in errors, "Traceback" in errors) == (True, False), errors
        assert [sum(word in line for line in said) for word in ("begins", "has ended")] in ([1, 1], [2, 2])


def test_notes_may_hold_nan_and_numpys_numbers():
    notes = "{'loss': float('nan'), 'step': np.int64(3), 'scores': np.ones(2, np.float32)}"
    explain = (
        f"\n    def explain(self):\n        import coopera, numpy as np\n        return coopera.Notes('', {notes})"
    )
    write_policy()
    Path("mine.py").write_text(Path("mine.py").read_text() + explain)
    assert coopera("run", *SHORT, "--policy", "mine.py:Mine", "--out", "run").status == 0
    assert RunFolder(Path("run")).hours()[0].notes.details == {"loss": None, "step": 3, "scores": [1, 1]}


def test_an_end_that_overtakes_its_start_leaves_no_episode_open():
    said = []
    with contextlib.closing(Episodes("idle", {}, (), 1, said.append)) as episodes:
        episodes.answer("one", "end", b"{}")
        with pytest.raises(Refusal, match="ended already"):
            episodes.answer("one", "start", b"{}")
    assert said == []
