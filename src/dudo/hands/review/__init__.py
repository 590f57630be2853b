"""Coaching in the hand games: hints during a game, and its review afterwards."""
