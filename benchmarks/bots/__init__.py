"""The figures of docs/bots.md for Dudo. `make bench-bots` prints them."""
