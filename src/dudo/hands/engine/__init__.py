"""The rules of the hand games, with no I/O."""
