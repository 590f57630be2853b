"""The rules of the game: standard library only, with no I/O and no clock."""
