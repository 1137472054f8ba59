# @package _global_
# The two-agent habitat.Env that `--engine habitat` runs. The engine fills in the scene, the device and the
# agents' files. docs/engines.md describes it.
defaults:
  - /habitat: habitat_config_base
  - /habitat/task: task_config_base
  - /habitat/simulator/agents@habitat.simulator.agents.agent_0: agent_base
  - /habitat/simulator/agents@habitat.simulator.agents.agent_1: agent_base
  - /habitat/simulator/sim_sensors@habitat.simulator.agents.agent_0.sim_sensors.head_rgb_sensor: head_rgb_sensor
  - /habitat/simulator/sim_sensors@habitat.simulator.agents.agent_1.sim_sensors.third_rgb_sensor: third_rgb_sensor
  - _self_

habitat:
  environment:
    max_episode_steps: 0  # no limit: one simulator serves a whole run
    max_episode_seconds: 0

  task:
    type: CooperaTask-v0
    actions:
      agent_0_navigate: {type: NavigateAction}
      agent_0_move_ee: {type: MoveEEAction}
      agent_0_pick: {type: PickObjIdAction}
      agent_0_place: {type: PlaceObjIdAction}
      agent_0_reset_ee: {type: ResetEEAction}

  simulator:
    type: RearrangeSim-v0
    kinematic_mode: true
    step_physics: false
    update_articulated_agent: false  # it would hold Fetch's head and torso still
    needs_markers: false
    default_agent_navmesh: false
    habitat_sim_v0:
      enable_physics: true
      enable_hbao: false  # ambient occlusion looks better, and is six times slower without a GPU
    agents_order: [agent_0, agent_1]
    agents:
      agent_0:
        articulated_agent_type: FetchRobot
        radius: 0.38
        joint_start_noise: 0.0
        sim_sensors:
          head_rgb_sensor: {width: 1024, height: 768}
      agent_1:
        articulated_agent_type: KinematicHumanoid
        radius: 0.22
        joint_start_noise: 0.0
        sim_sensors:
          third_rgb_sensor: {width: 640, height: 480}
