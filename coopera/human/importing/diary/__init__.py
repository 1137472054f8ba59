"""The steps from a file of timed activities to stretches of time, and where each was spent."""
