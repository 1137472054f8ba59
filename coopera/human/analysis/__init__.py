"""Measures how believable the simulated humans are. docs/humans.md gives the methods and the figures."""
