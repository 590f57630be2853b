"""Dudo as numbers, one game at a time and in batches."""
