"""Speed tricks, each with a plain path that gives the same answers.

`linear` and `lockstep` rely on the insides of torch, which any release may change. So each must import and pass its
`self_check` before its first use. If it does not, the plain path takes over.
"""

from __future__ import annotations

import importlib
import logging
import os
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from coopera.errors import first_line


def trick(name: str) -> Any:
    """Return the module of a trick that works here, or None. COOPERA_ACCEL=0 turns them all off."""
    return None if os.environ.get("COOPERA_ACCEL") == "0" else _checked(name)


@cache
def _checked(name: str) -> Any:
    import torch

    try:
        module = importlib.import_module(f"{__name__}.{name}")
        with torch.inference_mode(False), torch.enable_grad(), torch.random.fork_rng(devices=[]):
            module.self_check()
    except Exception as error:  # a changed private API can raise anything
        logging.getLogger("coopera").warning("Running without the speed-up `%s`: %s", name, first_line(error))
        return None
    return module


def speed_up(model: Any, *, bfloat16: bool = False) -> None:
    """Make a frozen model's linear layers faster on a CPU. The plain path leaves torch's own."""
    if linear := trick("linear"):
        linear.speed_up(model, bfloat16=bfloat16)


def share_layers(model: Any) -> None:
    """Let the jobs of `run_together` share this model's passes."""
    if lockstep := trick("lockstep"):
        lockstep.share_layers(model)


def wait_until(condition: Callable[[], bool]) -> None:
    """Pause a job of `run_together` until another job has made `condition` true."""
    if lockstep := trick("lockstep"):
        lockstep.wait_until(condition)


def run_together(jobs: Iterable[Callable[[], None]], at_once: int) -> None:
    """Run jobs that call local models, in shared passes. The plain path runs them one after another."""
    from coopera.models.device import explaining_full_gpu

    if lockstep := trick("lockstep"):
        with explaining_full_gpu():  # the shared passes run outside any one job
            lockstep.run_together(jobs, at_once)
    else:
        for job in jobs:
            job()
