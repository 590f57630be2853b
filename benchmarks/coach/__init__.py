"""The figures of docs/judge.md. `make bench-coach` prints them."""
