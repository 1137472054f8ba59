"""Draws people from real distributions of traits and time use, each with tastes of their own."""
