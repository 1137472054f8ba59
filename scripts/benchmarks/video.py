"""Measures how fast a draft video renders, and whether a longer one takes more memory."""

from __future__ import annotations

import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from coopera.env.episode import load_cast
from coopera.env.hour import finish, play_hour
from coopera.env.judges import by_predicates
from coopera.home.tasks import Task
from coopera.human.days import PlannedHour
from coopera.human.plans import HourPlan, HumanDay
from coopera.present.video.edit import FRAME_RATES
from coopera.present.video.reel import write_video
from coopera.present.video.selection import Selection
from coopera.records.formats import Manifest
from coopera.records.run_folder import RunFolder
from coopera.records.settings import make_settings
from coopera.robot.policy import Offer
from coopera.sim.engines import open_engine
from coopera.sim.execution.simulated import SimulatedExecutor


def video(engine_name: str) -> dict[str, Any]:
    """Render a day of one hour and a day of three, each in a fresh process."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = _scripted_run(Path(scratch, "run"), engine_name, hours_by_day=(1, 3))
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
            short, long = pool.map(_film, [folder.path] * 2, (1, 2))
    return {
        "frames_a_second": long["rate"],
        "speed_over_playback": long["rate"] / FRAME_RATES["draft"],
        "start_up_seconds": long["start_up"],
        "memory_at_three_times_the_length": long["memory"] / short["memory"],
    }


def _film(run: Path, day: int) -> dict[str, float]:
    times, out = [time.perf_counter()], run.with_name(f"{day}.mp4")
    write_video(RunFolder(run), out, Selection(day), on_frame=lambda done, total: times.append(time.perf_counter()))
    memory = sum(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return {
        "rate": (len(times) - 2) / (time.perf_counter() - times[1]),
        "start_up": times[1] - times[0],
        "memory": memory,
    }


def _scripted_run(path: Path, engine_name: str, hours_by_day: tuple[int, ...]) -> RunFolder:
    """Write a run that repeats one hour, so that there is something to render without loading a model."""
    settings = make_settings(engine=engine_name, judge="none", edition=0)
    cast, folder = load_cast(settings), RunFolder(path)
    (home,), (human,) = cast.homes, cast.humans
    tasks = tuple(Task(text=f"use the {item}", item=item, piece="sofa") for item in ("book", "mug", "blanket"))
    with open_engine(engine_name) as engine:
        executor = SimulatedExecutor(engine)
        executor.load(home, human.profile.appearance)
        folder.create(
            Manifest(created="", settings=settings, look=engine.look(), model_revisions={}, packages={}), cast
        )
        for day, hours in enumerate(hours_by_day, start=1):
            lived = HumanDay(human_id=human.id, home_id=home.id, type=2, day=day, model="", seed=0, layout=home.layout)
            for hour in range(9, 9 + hours):
                planned = PlannedHour(
                    human.id, day, HourPlan(hour=hour, intention="read", tasks=tasks), home.layout, "bed"
                )
                next(in_play := play_hour(day, planned, executor, by_predicates))
                folder.add_hour(finish(in_play, [Offer("mug"), Offer("blanket")]), lived)
    return folder
