"""Registers our task and its actions with habitat-lab. An action plays a whole skill, or raises SkillError."""

from __future__ import annotations

from typing import Any

import numpy as np
from gym import spaces
from habitat.core.embodied_task import EmbodiedTask, SimulatorTaskAction
from habitat.core.registry import registry
from habitat.core.simulator import Observations

from coopera.home.geometry import Pose
from coopera.sim.habitat.world import HabitatWorld
from coopera.sim.skills import Skills


@registry.register_task(name="CooperaTask-v0")
class CooperaTask(EmbodiedTask):
    """A task with one episode that never ends. Set `skills.world` after the reset."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self.skills = Skills()
        super().__init__(*args, **kwargs)

    def reset(self, episode: Any) -> Any:
        self._sim.reset()
        self._is_episode_active = True
        return Observations({})

    def step(self, action: dict[str, Any], episode: Any) -> Any:
        """Play one action. The usual physics step is skipped, because every body is kinematic."""
        return self._step_single_action(action["action"], action, episode)

    def item(self, object_id: int) -> str:
        assert isinstance(self.skills.world, HabitatWorld)
        return next(item for item, thing in self.skills.world.objects.items() if thing.object_id == object_id)

    def _check_episode_is_active(self, *args: Any, **kwargs: Any) -> bool:
        return True


class _Skill(SimulatorTaskAction):
    """An action that plays one of Fetch's skills. Its points and yaws are in the home's frame."""

    @property
    def action_space(self) -> Any:
        return spaces.Dict(self.arguments())

    def step(self, *args: Any, task: CooperaTask, **arguments: Any) -> Any:
        assert isinstance(task.skills.world, HabitatWorld)
        try:
            self.play(task, **arguments)
        finally:
            task.skills.world.sync()
        return Observations({})  # with None, the env would draw every sensor at every step

    def arguments(self) -> dict[str, Any]:
        return {}

    def play(self, task: CooperaTask, **arguments: Any) -> None:
        raise NotImplementedError


def _numbers(count: int) -> Any:
    return spaces.Box(-np.inf, np.inf, (count,), np.float64)


@registry.register_task_action
class NavigateAction(_Skill):
    def arguments(self) -> dict[str, Any]:
        return {"goal": _numbers(3)}

    def play(self, task: CooperaTask, **arguments: Any) -> None:
        task.skills.navigate(Pose(*arguments["goal"]))


@registry.register_task_action
class MoveEEAction(_Skill):
    def arguments(self) -> dict[str, Any]:
        return {"target": _numbers(4)}

    def play(self, task: CooperaTask, **arguments: Any) -> None:
        x, y, z, yaw = arguments["target"]
        task.skills.move_ee((x, y, z), yaw)


@registry.register_task_action
class PickObjIdAction(_Skill):
    def arguments(self) -> dict[str, Any]:
        return {"object_id": spaces.Discrete(2**31 - 1)}

    def play(self, task: CooperaTask, **arguments: Any) -> None:
        task.skills.pick(task.item(arguments["object_id"]))


@registry.register_task_action
class PlaceObjIdAction(PickObjIdAction):
    def play(self, task: CooperaTask, **arguments: Any) -> None:
        task.skills.place(task.item(arguments["object_id"]))


@registry.register_task_action
class ResetEEAction(_Skill):
    def play(self, task: CooperaTask, **arguments: Any) -> None:
        task.skills.reset_arm()
