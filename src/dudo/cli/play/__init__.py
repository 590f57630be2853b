"""A game of any kind in the terminal."""
