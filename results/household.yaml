# Raise `version` with any change to it, or to the data that it uses.
format: 1
version: 1
description: The people and days of `standard`, three to a home, who take turns and are not named. The same days are run again with names given.
edition: 1
split: test
count: 15
only_recorded: true
type: 2
days: 10
engine: mujoco
household: unnamed
