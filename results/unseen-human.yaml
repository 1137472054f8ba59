# Raise `version` with any change to it, or to the data that it uses.
format: 1
version: 1
description: In each home, two test people take turns for nine days. The third, whom the robot has never seen, comes on the tenth.
edition: 1
split: test
count: 15
only_recorded: true
type: 2
unseen: human
engine: mujoco
