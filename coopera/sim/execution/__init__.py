"""Carries out an hour's tasks and offers, in an engine or symbolically. executor.py has the protocol."""
