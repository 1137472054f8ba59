# Raise `version` with any change to it, or to the data that it uses.
format: 1
version: 1
description: Three test people, each for four days in four homes, and then for a day in a fifth.
edition: 1
humans: [delphine, ximena, zainab]
only_recorded: true
type: 2
unseen: home
engine: mujoco
