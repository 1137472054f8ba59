"""Times day 2 of a run of the method, making every model call both as COOPERA does and as the plain loop does."""

from __future__ import annotations

import contextlib
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import torch

from coopera.env.assist import EpisodeEnv
from coopera.env.spaces import to_observation
from coopera.models.accel import speed_up
from coopera.models.device import best_device, weight_dtype
from coopera.models.roles import Models
from coopera.models.weights import find_weights
from coopera.records.run_folder import RunFolder
from coopera.robot.method import filters
from coopera.robot.perception.weights import weights
from coopera.runner.harness import PolicyHarness
from scripts.benchmarks.plain_loop import PlainClassifier, PlainEncoder, PlainModel


class _Race:
    """Makes each model call on both sides, `ours` and `plain`.

    It keeps each side's time, the largest difference between their answers, and a count of our arithmetic operations.
    """

    def __init__(self) -> None:
        self.entered: set[str] = set()
        """The methods that are being compared now. Any other is called only on our side."""
        self.seconds, self.operations = Counter[tuple[str, str]](), 0
        self.gaps: dict[str, float] = {}

    def call(self, ours: Any, plain: Any, method: str, *arguments: Any, **options: Any) -> Any:
        if method not in self.entered:
            return getattr(ours, method)(*arguments, **options)
        with self._timed("ours", method), self._counted() if method == "probabilities" else contextlib.nullcontext():
            answer = getattr(ours, method)(*arguments, **options)
        with self._timed("plain", method):
            other = getattr(plain, method)(*arguments, **options)
        self.gaps[method] = max(self.gaps.get(method, 0), float(np.abs(np.subtract(answer, other)).max()))
        return answer

    @contextlib.contextmanager
    def lap(self, totals: dict[str, float]) -> Iterator[None]:
        """Time a `with` block for each side. A side's time is the whole block's, less the other side's model calls."""
        before, start = self.seconds.copy(), time.perf_counter()
        yield
        wall, spent = time.perf_counter() - start, self.seconds - before
        for side in totals:
            totals[side] += wall - sum(seconds for (whose, _), seconds in spent.items() if whose != side)

    @contextlib.contextmanager
    def _timed(self, side: str, method: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.seconds[side, method] += time.perf_counter() - start  # type: ignore[assignment]

    def _counted(self) -> contextlib.AbstractContextManager[Any]:
        def count(module: Any, inputs: Any, output: Any) -> None:
            if isinstance(module, torch.nn.Linear):
                self.operations += 2 * output.numel() * module.in_features

        return torch.nn.modules.module.register_module_forward_hook(count)


class _Twins:
    """Stands in for a model, and passes each call on to the race."""

    def __init__(self, race: _Race, ours: Any, plain: Any) -> None:
        self._call = partial(race.call, ours, plain)

    def __getattr__(self, method: str) -> Callable[..., Any]:
        return partial(self._call, method)


def speed(run: RunFolder, hours: int) -> dict[str, Any]:
    """Compare the two sides over `hours` whole hours. The filter alone is compared in the other hours too.

    The day's first hour is not timed, because it fills both sides' caches.
    """
    settings, race = run.manifest.settings.model_copy(update={"days": 2}), _Race()
    models: Any = Models(settings.models)
    classifier = PlainClassifier(models.locate("classifier"), run.checkpoint(1), filters.adapter(0))
    encoder = _Twins(race, models.image_encoder(weights().encoder), PlainEncoder(find_weights(weights().encoder)))
    models.image_encoder = lambda name: encoder
    models.judge = _Twins(race, models.judge, PlainModel(models.locate("judge")))
    models.classifier = _Twins(race, models.classifier, classifier)
    models.cached = partial(getattr, models)  # no answer may come from the disk cache
    robot = PolicyHarness(settings, models)
    robot.start()
    robot.load(run.checkpoint(1))
    env = EpisodeEnv(settings, run.cast, models, done=[record for record in run.hours() if record.day == 1])
    hour, rate, done, info = {"ours": 0.0, "plain": 0.0}, 0.0, 0, dict[str, Any]()
    with env:
        observation, _ = env.reset()
        while not info:
            whole = 0 < done <= hours
            race.entered = {"probabilities", "score", "encode"} if whole else {"probabilities"} if done else set()
            with race.lap(hour) if whole else contextlib.nullcontext():
                observation, *_, info = env.step(robot.act(to_observation(observation), env.briefing)[0])
            done, rate = done + 1, max(rate, _matmul_rate())
    filtering = {side: race.seconds[side, "probabilities"] / (done - 1) for side in hour}
    timed = min(hours, done - 1)
    parts = {
        "filter": filtering,
        "judge": {side: race.seconds[side, "score"] / timed for side in hour},
        "encoder": {side: race.seconds[side, "encode"] / timed for side in hour},
        "hour": {side: hour[side] / timed for side in hour},
    }
    return {
        **{f"{name}_speedup": part["plain"] / part["ours"] for name, part in parts.items()},
        "matmul_share": race.operations / race.seconds["ours", "probabilities"] / rate,
        "matmul_gflops": rate / 1e9,
        **{f"{name}_seconds_{side}": part[side] for name, part in parts.items() for side in part},
        "largest_gap_in_probability": race.gaps["probabilities"],
        "largest_gap_in_log_likelihood": race.gaps["score"],
    }


@torch.no_grad()
def _matmul_rate(size: int = 1024) -> float:
    """Return the best FLOP/s that a large matrix product reaches, with torch's own linear layer or with ours."""
    device = best_device()
    dtype = weight_dtype()
    size *= 1 if device == "cpu" else 8
    layers = [torch.nn.Linear(size, size, bias=False, device=device, dtype=dtype) for _ in range(2)]
    if device == "cpu":
        speed_up(layers[1])
    rows, times = torch.randn(size, size, device=device, dtype=dtype), []
    for layer in layers * 5:
        start = time.perf_counter()
        layer(rows)[0, 0].item()
        times.append(time.perf_counter() - start)
    return 2 * size**3 / min(times)
