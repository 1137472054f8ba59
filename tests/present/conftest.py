import contextlib
import json
import shutil
import threading

import pytest

from coopera.human.planning.menu import Menu
from coopera.human.profile import PLAYER, human_ids, load_human
from coopera.human.recorded import recorded_days
from coopera.human.retrieval import Retriever
from coopera.present.studies.playing import PlayingPage
from coopera.records.formats import Cast
from coopera.records.matching_study import design_study
from coopera.records.run_folder import RunFolder
from coopera.records.settings import make_settings
from coopera.runner.recording import Progress
from tests.browser import HOSTILE, chromium, hosted
from tests.fakes import HashEmbedder


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@contextlib.contextmanager
def planning(path, home, collaboration=2, port=0):
    """Serve the screens on which a player plans one hour, with no run behind them. Yield the address."""

    def plan():
        while not over.is_set() and (intention := page.intend(1, 9)):
            if page.choose(intention, Menu(intention, home, home.layout, collaboration, Retriever(HashEmbedder()))):
                return

    settings = make_settings(edition=1, judge="player", humans="player", type=collaboration)
    over = threading.Event()
    page = PlayingPage(path, settings, Cast(homes=(home,), humans=(PLAYER,)), Progress())
    page.began(RunFolder(path), [])
    threading.Thread(target=plan, daemon=True).start()
    with hosted(page, port) as address:
        yield address
    over.set()
    page.end("Stopped", "")


def candidate(item, accept, approved, **more):
    done = {"executed": accept, "predicate": accept, "approved": approved}
    return {"offer": {"item": item, "accept": accept}, "item": item, **done, **more}


@pytest.fixture
def run(finished_run, tmp_path):
    """Four hours, each of which needs a mug, a book, a pen and a plate, and has the same four candidates."""
    folder = shutil.copytree(finished_run, tmp_path / "run #1", ignore=shutil.ignore_patterns("report"))
    records = [json.loads(line) for line in (folder / "hours.jsonl").read_text().splitlines()]
    for record in records:
        record["intention"] = f"plan {record['day']}-{record['hour']}"
        for task, item in zip(record["tasks"][1:], ("mug", "book", "pen", "plate"), strict=True):
            task.update(item=item, text=f"use the {item}", needed=True)
        record["candidates"] = [
            candidate("mug", True, True),
            candidate("book", True, True, predicate=False, failure="The shelf is too high."),
            candidate("pen", False, False),
            candidate("hammer", False, False),
        ]
        scores = [{"probability": probability} for probability in (0.91, 0.72, 0.33, 0.04)]
        record["notes"] = {"summary": "a secret guess", "details": {"tasks": scores}}
    records[-1]["intention"] = records[-1]["notes"]["summary"] = HOSTILE
    (folder / "hours.jsonl").write_text("".join(f"{json.dumps(record)}\n" for record in records))
    return folder


@pytest.fixture(scope="session")
def design():
    """The matching study of the recorded days."""
    days = [day for day in recorded_days(edition=0) if day.type == 2]
    return design_study({name: load_human(name, edition=0).profile for name in human_ids(edition=0)}, days)
