"""Makes the weights of `master`. See docs/bots.md."""
