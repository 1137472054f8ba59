"""The program that env_speed.py runs on each side. It uses only what the release has too, and prints its figures."""

from __future__ import annotations

import json
import sys
import time
import zlib
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

import coopera


def offers(steps: int) -> dict[str, float]:
    """Time edition 1, also in `FixedSize`. A trained agent makes about four offers an hour."""
    env = gymnasium.make("coopera/Assist-v1", frames=False)
    env.reset(seed=0)
    figures = {"cpu_seconds_to_the_first_observation": time.process_time()}
    env.action_space.seed(0)
    figures["first_steps_a_second"] = _rate(env, env.action_space.sample, steps // 10)
    figures["later_steps_a_second"] = _rate(env, env.action_space.sample, steps // 2)
    wrapped, dice = coopera.FixedSize(env), np.random.default_rng(0)
    bits = len(wrapped.encoding.choices)
    figures["wrapped_with_four_offers"] = _rate(wrapped, lambda: dice.random(bits) < 4 / bits, steps // 5)
    figures["wrapped_with_half_of_all_items"] = _rate(wrapped, lambda: dice.random(bits) < 0.5, steps // 50)
    moving = gymnasium.make("coopera/Assist-v1", frames=False, type=1)
    moving.action_space.seed(0)
    figures["first_steps_of_type_1_a_second"] = _rate(moving, moving.action_space.sample, steps // 25)
    env.reset(seed=0)
    day = [env.step(wrapped.encoding.offers(dice.random(bits) < 0.1)) for _ in range(13)]
    verdicts = [hour.verdicts for *_, info in day if info for hour in info["feedback"].hours]
    shown = [(sorted(observation.items()), reward) for observation, reward, *_ in day]
    return figures | {"checksum": zlib.crc32(repr((shown, verdicts)).encode())}


def skills(steps: int) -> dict[str, float]:
    """Time edition 2 with random actions that the mask allows. It speeds up as more of the homes' paths are known."""
    env = gymnasium.make("coopera/Assist-v2", frames=False)
    env.action_space.seed(0)
    masks = env.get_wrapper_attr("action_masks")

    def act() -> Any:
        return env.action_space.sample(masks())

    return {
        "first_skills_a_second": _rate(env, act, steps),
        "later_skills_a_second": _rate(env, act, steps, seed=1),
        "later_skills_wrapped": _rate(coopera.FixedSize(env), act, steps // 2, seed=2),
    }


def _rate(env: gymnasium.Env[Any, Any], act: Callable[[], Any], steps: int, seed: int = 0) -> float:
    """Return the steps a CPU-second, resets included."""
    start = time.process_time()
    env.reset(seed=seed)
    for _ in range(steps):
        if env.step(act())[2]:
            env.reset()
    return steps / (time.process_time() - start)


if __name__ == "__main__":
    print(json.dumps({"offers": offers, "skills": skills}[sys.argv[1]](int(sys.argv[2]))))
