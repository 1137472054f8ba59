"""Describes homes: the catalogue, rooms, item states and predicates. Nothing here needs an engine or a model."""
