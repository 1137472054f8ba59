"""Times the Gymnasium envs without frames, in steps a CPU-second, resets included."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

from coopera import FixedSize


def env_speed(steps: int = 3000) -> dict[str, Any]:
    return _offers(steps) | _skills(steps)


def _offers(steps: int) -> dict[str, float]:
    """Time edition 1, also in `FixedSize`. A trained agent makes about four offers an hour."""
    start = time.process_time()
    env = gymnasium.make("coopera/Assist-v1", frames=False)
    results, dice = {"cpu_seconds_to_make": time.process_time() - start}, np.random.default_rng(0)
    wrapped = FixedSize(env)
    env.action_space.seed(0)
    bits = len(wrapped.encoding.choices)
    results["steps_a_second"] = _rate(env, env.action_space.sample, steps)
    results["wrapped_with_four_offers"] = _rate(wrapped, lambda: dice.random(bits) < 4 / bits, steps)
    results["wrapped_with_half_of_all_items"] = _rate(wrapped, lambda: dice.random(bits) < 0.5, steps // 5)
    return results


def _skills(steps: int) -> dict[str, float]:
    """Time edition 2 with random actions that the mask allows. It speeds up as more of a home's paths are known."""
    env = gymnasium.make("coopera/Assist-v2", frames=False, humans="amara")
    env.action_space.seed(0)
    masks = env.get_wrapper_attr("action_masks")

    def act() -> Any:
        return env.action_space.sample(masks())

    return {
        "first_skills_a_second": _rate(env, act, steps),
        "later_skills_a_second": _rate(env, act, steps),
        "later_skills_wrapped": _rate(FixedSize(env), act, steps),
    }


def _rate(env: gymnasium.Env[Any, Any], act: Callable[[], Any], steps: int) -> float:
    start = time.process_time()
    env.reset(seed=0)
    for _ in range(steps):
        if env.step(act())[2]:
            env.reset()
    return steps / (time.process_time() - start)
