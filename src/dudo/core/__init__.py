"""What all games share, and no game's rules: standard library only, with no I/O and no clock."""
