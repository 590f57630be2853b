"""The hand games as numbers."""
