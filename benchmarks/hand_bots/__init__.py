"""The hand games' figures in docs/bots.md: who wins, what can be exploited, and how fast."""
