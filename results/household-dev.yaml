# Raise `version` with any change to it, or to the data that it uses.
format: 1
version: 1
description: For tuning. As `household`, for five days, with each dev person and the first two train people of their home.
edition: 1
humans: [irina, amara, edgar, jonas, esther, idris, mei, aiko, anders, olga, dmitri, emeka, tomas, gustav, ines]
only_recorded: true
type: 2
days: 5
engine: mujoco
household: unnamed
