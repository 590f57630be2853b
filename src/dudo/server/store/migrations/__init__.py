"""Numbered changes of schema, a file for each database. A released one is never edited."""

from importlib.resources import files

from dudo.server.store.base import StoreError

LATEST = 6


def pending(database: str, version: int) -> list[tuple[int, str]]:
    """The number and the script of each migration that a database of this version lacks."""
    if version > LATEST:
        raise StoreError(
            f"it was written by a newer Dudo (schema {version}; this one knows {LATEST})"
        )
    return [
        (number, (files(__name__) / f"{number}.{database}.sql").read_text("utf-8"))
        for number in range(version + 1, LATEST + 1)
    ]
