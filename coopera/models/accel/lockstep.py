"""Runs many jobs through one local model at once, without the jobs knowing of each other.

Writing a token means reading every weight, which takes as long for one row as for a dozen. So each job runs as a
coroutine that pauses at every linear layer, and the rows of all that wait there are multiplied together.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

import torch
from greenlet import getcurrent, greenlet

_Layer = Callable[[torch.Tensor], torch.Tensor]


class _Job(greenlet):
    pass


@dataclass(frozen=True)
class _Request:
    depth: int
    layer: _Layer
    rows: torch.Tensor


def share_layers(model: torch.nn.Module) -> None:
    for depth, module in enumerate(model.modules()):
        if isinstance(module, torch.nn.Linear):
            module.forward = partial(_in_turn, depth, module.forward)  # type: ignore[method-assign]


def _in_turn(depth: int, layer: _Layer, inputs: torch.Tensor) -> torch.Tensor:
    job = getcurrent()
    if not isinstance(job, _Job) or job.parent is None:
        return layer(inputs)
    outputs: torch.Tensor = job.parent.switch(_Request(depth, layer, inputs.reshape(-1, inputs.shape[-1])))
    return outputs.view(*inputs.shape[:-1], -1)


def wait_until(condition: Callable[[], bool]) -> None:
    job = getcurrent()
    if isinstance(job, _Job) and job.parent is not None and not condition():
        job.parent.switch(condition)


@torch.inference_mode()  # the jobs share one thread, so one that leaves this mode must not end it for the others
def run_together(jobs: Iterable[Callable[[], None]], at_once: int) -> None:
    queue, waiting, idle = deque(jobs), dict[_Job, _Request](), dict[_Job, Callable[[], bool]]()

    def resume(job: _Job, *outputs: torch.Tensor) -> None:
        request = job.switch(*outputs)
        if isinstance(request, _Request):
            waiting[job] = request
        elif not job.dead:
            idle[job] = request

    while queue or waiting or idle:
        if ready := next((job for job, condition in idle.items() if condition()), None):
            del idle[ready]
            resume(ready)
            continue
        if queue and len(waiting) + len(idle) < at_once:
            resume(_Job(queue.popleft()))
            continue
        # Run the deepest layer first. A job that begins a pass then waits until the others can begin theirs with it.
        layer = max(waiting.values(), key=lambda request: request.depth).layer
        group = {job: waiting.pop(job).rows for job in list(waiting) if waiting[job].layer is layer}
        results = layer(torch.cat(list(group.values()))).split([len(rows) for rows in group.values()])
        for job, outputs in zip(group, results, strict=True):
            resume(job, outputs)


def self_check() -> None:
    layer, rows, outputs = torch.nn.Linear(4, 2).requires_grad_(False), torch.randn(3, 1, 4), list[torch.Tensor]()
    share_layers(layer)
    run_together([partial(lambda row: outputs.append(layer(row)), row) for row in rows], at_once=2)
    torch.testing.assert_close(torch.stack(outputs), layer(rows))
