"""Carries out an hour's tasks and offers, with an engine or without one. `executor.Executor` is the interface."""
