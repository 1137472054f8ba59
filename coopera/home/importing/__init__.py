"""Turns a scene of a Habitat dataset in HSSD's layout into a home file. It needs no Habitat."""
