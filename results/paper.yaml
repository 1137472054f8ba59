# Each setting has its usual days: 5, 5, 9 and 9. Raise `version` with any change to it, or to the data that it uses.
format: 1
version: 1
description: The paper's four settings in both types, with edition 1's 15 test people.
edition: 1
split: test
count: 15
only_recorded: true
types: [1, 2]
settings: [1, 2, 3, 4]
engine: mujoco
