"""Judging games in the background, and keeping what comes of it."""
