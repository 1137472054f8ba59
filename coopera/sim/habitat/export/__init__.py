"""Writes homes and agents in the formats that Habitat reads."""
