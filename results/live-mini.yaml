# Raise `version` with any change to this file, or to the data that it uses.
format: 1
version: 1
description: For models that are dear to call. Edition 2's five dev people for three days each, or 195 hours.
edition: 2
split: dev
count: 5
only_recorded: true
type: 2
days: 3
engine: mujoco
