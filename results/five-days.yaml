# Raise `version` with any change to it, or to the data that it uses.
format: 1
version: 1
description: The first five days of `standard`, for baselines, ablations and seeds.
edition: 1
split: test
count: 15
only_recorded: true
type: 2
days: 5
engine: mujoco
