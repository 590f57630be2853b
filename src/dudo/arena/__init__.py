"""Bots against each other: a match is many games among the same entrants."""
