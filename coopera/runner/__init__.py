"""Runs a policy through the environment into a run folder, one run at a time or as a sweep."""
