"""Implements `Engine` with a two-agent habitat.Env, which habitat_configs/coopera.yaml configures."""

from __future__ import annotations

import copy
import gc
import gzip
import json
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, cast

import habitat
import habitat_sim
import numpy as np
from habitat.datasets.rearrange.rearrange_dataset import RearrangeEpisode
from numpy.typing import NDArray

from coopera.home.floor import FETCH_RADIUS
from coopera.home.geometry import Array, Pose
from coopera.home.model import Home
from coopera.paths import data_folder
from coopera.sim.dressing import Dressing
from coopera.sim.engine import Depth, Engine, Image, Point, Quality, Shot, Snapshot
from coopera.sim.habitat.assets import Assets
from coopera.sim.habitat.cameras import HabitatCameras
from coopera.sim.habitat.kinematics import Kinematics
from coopera.sim.habitat.navmesh import navmesh_settings
from coopera.sim.habitat.retargeting import HumanoidRetargeter
from coopera.sim.habitat.shells import Shells
from coopera.sim.habitat.task import CooperaTask
from coopera.sim.habitat.urdf import UrdfTree
from coopera.sim.habitat.world import HabitatWorld
from coopera.sim.plan_cache import PlanCache


def create(device: str) -> Engine:
    gc.freeze()  # otherwise every full garbage collection visits all that Habitat has imported
    return cast(Engine, HabitatEngine(int(device)))


class HabitatEngine:
    """Each of Fetch's skills is a step of the env.

    Calls that read the state or move the human go to the task's `Skills`.
    """

    def __init__(self, device: int) -> None:
        """`device` is a CUDA device, or -1 for whatever EGL offers, which includes software rendering."""
        self._device = device
        self._env: Any = None

    def __getattr__(self, name: str) -> Any:
        task: CooperaTask = self._env.task
        return getattr(task.skills, name)

    def check(self) -> dict[str, str]:
        if not habitat_sim.built_with_bullet:
            raise ImportError("habitat-sim was built without Bullet")
        config, agent = habitat_sim.SimulatorConfiguration(), habitat_sim.AgentConfiguration()
        config.gpu_device_id, config.requires_textures = self._device, False
        agent.sensor_specifications = [habitat_sim.CameraSensorSpec()]
        # A depth sensor starts much faster than a colour one.
        agent.sensor_specifications[0].sensor_type = habitat_sim.SensorType.DEPTH
        habitat_sim.Simulator(habitat_sim.Configuration(config, [agent])).close()
        return {"habitat-sim": habitat_sim.__version__, "habitat-lab": habitat.__version__}

    def save_navmesh(self, dataset: str, scene: str, file: str) -> None:
        """Write the navmesh of an exported scene, which says where Fetch can drive."""
        config, agent = habitat_sim.SimulatorConfiguration(), habitat_sim.AgentConfiguration(sensor_specifications=[])
        config.scene_dataset_config_file, config.scene_id = dataset, f"scenes/{scene}.scene_instance.json"
        config.enable_physics, config.create_renderer, config.requires_textures = True, False, False
        with habitat_sim.Simulator(habitat_sim.Configuration(config, [agent])) as sim:
            if not sim.recompute_navmesh(sim.pathfinder, navmesh_settings(FETCH_RADIUS)):
                raise RuntimeError(f"Habitat could make no navmesh for {scene}.")
            sim.pathfinder.save_nav_mesh(file)

    def load(self, home: Home, assets: Assets) -> None:
        kinematics = Kinematics(UrdfTree(Path(assets.fetch)))
        retargeter = HumanoidRetargeter(UrdfTree(Path(assets.humanoid)), assets.belly)
        if self._env is not None and self._assets.without_humanoid() == assets.without_humanoid():
            self._world.change_human(assets.humanoid, retargeter)
            self._cameras.change_human()
        else:
            self._start(home, assets, kinematics, retargeter)
        self._assets: Assets = assets

    def _start(self, home: Home, assets: Assets, kinematics: Kinematics, retargeter: HumanoidRetargeter) -> None:
        if self._env is not None:
            self._env.close()
        episodes = Path(assets.episodes)
        config = copy.deepcopy(_config())
        with habitat.config.read_write(config):
            simulator = config.habitat.simulator
            simulator.habitat_sim_v0.gpu_device_id = self._device
            simulator.additional_object_paths = [assets.stand_ins, assets.clutter]
            simulator.agents.agent_0.articulated_agent_urdf = assets.fetch
            simulator.agents.agent_1.articulated_agent_urdf = assets.humanoid
            simulator.agents.agent_1.motion_data_path = assets.humanoid_motion
        dataset = habitat.Dataset()  # RearrangeDatasetV0 would write a data/ folder into the working directory
        stored = json.loads(gzip.decompress(episodes.read_bytes()))["episodes"]
        dataset.episodes = [RearrangeEpisode(**episode) for episode in stored]
        dataset.episodes[0].scene_dataset_config = str(episodes.parents[1] / dataset.episodes[0].scene_dataset_config)
        self._env = _started(config, dataset, lit_by_image=assets.own_agents)
        sim = self._env.sim
        shells = Shells(sim, Path(assets.stand_ins))
        self._world = self._env.task.skills.world = HabitatWorld(home, sim, kinematics, retargeter, shells)
        if not assets.own_agents:  # a user's file may change without its name changing, so its plans are not stored
            self._world.plans = PlanCache.on_disk(home, (habitat_sim.__version__, assets.fetch))
        self._cameras = HabitatCameras(sim, self._world)

    def navigate(self, goal: Pose) -> None:
        self._step("agent_0_navigate", goal=(goal.x, goal.y, goal.yaw))

    def move_ee(self, point: Point, yaw: float) -> None:
        self._step("agent_0_move_ee", target=(*point, yaw))

    def pick(self, item: str) -> None:
        self._step("agent_0_pick", object_id=self._world.objects[item].object_id)

    def place(self, item: str) -> None:
        self._step("agent_0_place", object_id=self._world.objects[item].object_id)

    def reset_arm(self) -> None:
        self._step("agent_0_reset_ee")

    def look(self) -> str:
        return self._assets.look

    def renderer(self) -> str:
        return f"habitat {habitat_sim.__version__} {self._device} {self._assets}"

    def dress(self, dressing: Dressing) -> None:
        """This does not change the clothes. The caller does that, by loading another humanoid."""
        self._cameras.dress(dressing)

    def render(self, snapshot: Snapshot, shot: Shot | None, size: Sequence[int], quality: Quality = "draft") -> Image:
        return self._cameras.render(snapshot, shot, size, quality)

    def depth(self, snapshot: Snapshot, size: Sequence[int]) -> Depth:
        return self._cameras.depth(snapshot, size)

    def segmentation(self, snapshot: Snapshot, size: Sequence[int]) -> NDArray[np.uint16]:
        return self._cameras.segmentation(snapshot, size)

    def camera_pose(self, snapshot: Snapshot) -> Array:
        return self._cameras.camera_pose(snapshot)

    def _step(self, action: str, **arguments: object) -> None:
        self._env.step({"action": action, "action_args": arguments})


@cache
def _config() -> Any:
    return habitat.get_config(str(data_folder("habitat_configs") / "coopera.yaml"))


def _started(config: Any, dataset: Any, *, lit_by_image: bool) -> Any:
    """Create the env, and reset it.

    Image-based lighting takes many seconds to prepare without a GPU, and only a user's own agents need it. The only way
    to turn it off is to have a data/default.pbr_config.json in the working directory, as habitat_configs/ does.
    """
    here = Path.cwd()
    try:
        os.chdir(here if lit_by_image else data_folder("habitat_configs"))
        env = habitat.Env(config, dataset)
        env.reset()
    finally:
        os.chdir(here)
    return env
