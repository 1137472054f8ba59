# The protocol for reporting. Raise `version` with any change to it, or to the data that it uses.
format: 1
version: 1
description: Edition 2's 15 test people, each for ten days of type 2 at home. They talk, and Fetch is timed.
edition: 2
split: test
count: 15
only_recorded: true
type: 2
days: 10
engine: mujoco
