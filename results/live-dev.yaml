# Raise `version` with any change to this file, or to the data that it uses.
format: 1
version: 1
description: For tuning. Edition 2's five dev people, each for ten days of type 2 in their own home.
edition: 2
split: dev
count: 5
only_recorded: true
type: 2
days: 10
engine: mujoco
