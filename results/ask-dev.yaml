# Raise `version` with any change to it, or to the data that it uses.
format: 1
version: 1
description: For tuning. The people and days of `dev`, with up to two questions an hour, whose cost counts in the headline.
edition: 1
split: dev
count: 5
only_recorded: true
type: 2
days: 10
engine: mujoco
questions: 2
