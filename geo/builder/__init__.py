"""Converts open data into geo/data/, with a module for each source. Never runs in a game."""
