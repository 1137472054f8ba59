"""Exports recorded days as a data set for supervised learning."""
