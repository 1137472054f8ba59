"""Times `coopera evaluate` on the dev people, side by side with the release."""

from __future__ import annotations

import json
import shutil
import sys
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from coopera.runner import known_hours
from scripts.benchmarks.sides import Cost, Side, Sides, Size, compared, same


def evaluation(policy: str, size: Size, *, same_scores: bool = True) -> dict[str, Any]:
    """Evaluate a policy on two workers with an empty cache, and again with the cache that this leaves.

    A changed policy finds the frames in the cache, but not its own hours. So this checkout is also timed without those.
    """
    with Sides() as sides:
        evaluate = partial(_evaluated, sides.suite(size), [policy])
        cold, warm = (sides.each(partial(evaluate, out)) for out in ("cold", "warm"))
        shutil.rmtree(sides.now.cache / known_hours.CACHE)
        changed = warm[0], evaluate("changed", sides.now)
        megabytes = _bytes_on_disk(sides.now.folder / "warm") / 1e6
    rows = partial(_rows, same_scores=same_scores)
    figures = rows("empty_cache", *cold) | rows("warm_cache", *warm) | rows("warm_but_no_hour_known", *changed)
    return figures | {"megabytes_on_disk": megabytes}


def evaluation_without_frames(size: Size) -> dict[str, Any]:
    with Sides() as sides:
        return _rows("habit", *sides.each(partial(_evaluated, sides.suite(size), ["habit", "--no-frames"], "out")))


class _Evaluation(NamedTuple):
    cost: Cost
    scores: dict[str, Any]


def _evaluated(suite: Path, arguments: list[str], out: str, side: Side) -> _Evaluation:
    cost = side.coopera("evaluate", *arguments, "--suite", suite, "--workers", 2, "--out", out)
    print(f"  {side.folder.name}, {out}: {cost.cpu_seconds:.1f} CPU-seconds, {cost.gigabytes:.2f} GB", file=sys.stderr)
    return _Evaluation(cost, json.loads((side.folder / out / "result.json").read_text())["scores"])


def _rows(name: str, before: _Evaluation, now: _Evaluation, *, same_scores: bool = True) -> dict[str, float]:
    if same_scores:
        same(before.scores, {key: now.scores[key] for key in before.scores})
    return compared(name, before.cost, now.cost) | {f"{name}_gigabytes": now.cost.gigabytes}


def _bytes_on_disk(folder: Path) -> int:
    """A file that has several names counts once."""
    return sum({status.st_ino: status.st_size for status in map(Path.stat, folder.rglob("*"))}.values())
