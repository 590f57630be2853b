"""The server beside boardgame.io, at scale and on two nodes. docs/performance.md has the method."""
