"""Runs a policy in a process of its own: as the child of a run, or behind `coopera serve-policy`."""
