"""The game as text, in each language: catalogs, and the reading and telling of moves."""
