"""Suites: fixed sets of runs on which every policy gets one comparable result."""
