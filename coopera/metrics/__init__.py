"""Counts, scores, intervals and comparisons, all computed from records alone."""
