import contextlib
import functools
import gc
import io
import os
import re
import shutil
import signal
import sys
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path

import pytest
import typer.main

from coopera.cli.main import main
from coopera.errors import InputError
from coopera.home.loading import home_ids, load_home
from coopera.models import image_encoder
from coopera.models.roles import Models
from coopera.paths import cache_folder
from coopera.present.report import page, plots
from coopera.robot.policy import take_reported_usage
from coopera.runner import known_hours
from coopera.runner.sweep.local import LocalExecutor
from coopera.sim.engine import Appearance
from coopera.sim.engines import find_habitat
from coopera.sim.execution.simulated import SimulatedExecutor
from tests.fakes import HashEmbedder, HashModel, PixelEncoder, save_tiny_llama

DATA = Path(__file__).parent / "data"
LONGEST = {"runs", "survival", "sweep", "servers", "evaluate", "playing", "promises", "bodies", "contract", "engines"}
gc.set_threshold(50_000)  # with torch imported, collections are slow
# A background job ignores Ctrl-C, and so would the commands that the tests start and interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def no_plot(figure, file_format):
    """Drawing is most of a short run's time."""
    return b""


@pytest.fixture(scope="session", autouse=True)
def _isolated(tmp_path_factory):
    """Keep out of the user's cache, and draw the quick plain look unless a test asks for the other."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COOPERA_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("COOPERA_FURNITURE", "none")
        patch.setenv("COOPERA_DEVICE", "cpu")  # Exact answers need float32. The tests marked `gpu` ask for the card.
        servers = [name for name in os.environ if re.fullmatch(r"OPENAI_.*|COOPERA_.*_(URL|KEY)", name)]
        for name in ("COOPERA_HABITAT_FETCH", "COOPERA_HABITAT_HUMANOID", *servers):
            patch.delenv(name, raising=False)
        patch.setenv("COLUMNS", "120")
        patch.setenv("RAY_worker_niceness", "0")  # else Ray's workers starve beside the other tests
        patch.setattr(page, "encoded", no_plot)
        patch.setattr(os, "fsync", lambda file: None)  # only a power cut would tell the difference
        patch.setattr(typer.main, "get_command", functools.cache(typer.main.get_command))  # else built for each call
        yield


@pytest.fixture(autouse=True)
def _no_usage_of_earlier_tests():
    take_reported_usage()


@pytest.fixture(autouse=True)
def _no_hours_of_earlier_tests():
    """A test that expects the engine to work must not find its hours in the cache."""
    shutil.rmtree(cache_folder(known_hours.CACHE), ignore_errors=True)


@pytest.fixture(scope="module")
def real_plots():
    """Have reports draw their plots."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(page, "encoded", plots.encoded)
        yield


def pytest_collection_modifyitems(items):
    """Begin with the longest files, so that no core is left with one of them at the end."""
    items.sort(key=lambda item: item.path.stem.removeprefix("test_") not in LONGEST)


def pytest_runtest_setup(item):
    if item.get_closest_marker("habitat"):
        try:
            find_habitat()
        except InputError as error:
            pytest.skip(str(error))


def put_in_fakes(patch):
    """Fake every role but the classifier, which tests point at a tiny real model."""
    for role in ("human", "judge", "vision", "listener"):
        patch.setattr(Models, role, HashModel())
    patch.setattr(Models, "embedder", HashEmbedder())
    patch.setattr(image_encoder, "ImageEncoder", PixelEncoder)


@contextlib.contextmanager
def faked_models():
    with pytest.MonkeyPatch.context() as patch:
        put_in_fakes(patch)
        yield


def faked_main():
    """The command line, for a process that a test starts."""
    page.encoded = no_plot
    with faked_models():
        main()


@pytest.fixture
def fake_models(monkeypatch):
    """With a patcher of its own, a test's later patch would be undone last, and so put a fake back for good."""
    put_in_fakes(monkeypatch)


@pytest.fixture
def runs_in_this_process(monkeypatch):
    """Have a sweep or an evaluation make its runs here, where the fake models are."""

    def submit(executor, work, reservation):
        future = Future()
        future.set_result(work())
        return future

    monkeypatch.setattr(LocalExecutor, "submit", submit)
    for name in ("OMP_NUM_THREADS", "LP_NUM_THREADS"):  # A task sets them, and this puts them back afterwards.
        monkeypatch.setenv(name, "1")


@pytest.fixture(scope="session")
def tiny_llama(tmp_path_factory):
    folder = tmp_path_factory.mktemp("llama")
    save_tiny_llama(folder)
    return folder


@pytest.fixture(scope="session")
def homes():
    return {name: load_home(name, edition=0) for name in home_ids(edition=0)}


@pytest.fixture(scope="session")
def studio():
    return load_home(str(DATA / "studio.yaml"), edition=0)


def begun(engine, home, station, **appearance):
    """Load a home, and begin an hour with the human at a station."""
    executor = SimulatedExecutor(engine)
    executor.load(home, Appearance(**appearance))
    executor.begin_hour(home.layout, station)
    return executor


@dataclass
class Result:
    status: int
    out: str
    err: str


def coopera(*arguments):
    """Run the command line in this process."""
    out, err = io.StringIO(), io.StringIO()
    with pytest.MonkeyPatch.context() as patch, contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        patch.setattr(sys, "argv", ["coopera", *map(str, arguments)])
        patch.setattr("signal.signal", lambda *_: None)
        with pytest.raises(SystemExit) as ended:
            main()
    return Result(ended.value.code or 0, out.getvalue(), err.getvalue())


SHORT = ("--edition", 0, "--days", 2, "--hours", "9-10", "--home", DATA / "studio.yaml", "--engine", "mujoco")


QUICK = ("--edition", 0, "--judge", "none", "--no-frames")


@pytest.fixture(scope="session")
def finished_run(tmp_path_factory):
    """Two short days of the habit policy. Copy it before changing it."""
    folder = tmp_path_factory.mktemp("finished") / "run"
    with faked_models(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(page, "encoded", plots.encoded)  # whichever module asks for it first
        result = coopera("run", *SHORT, "--policy", "habit", "--out", folder)
    assert result.status == 0, result.err
    return folder
