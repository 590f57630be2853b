"""Where tables' logs are kept."""

from pathlib import Path

from platformdirs import user_data_path

from dudo.server.store.base import Store, StoreError
from dudo.server.store.sqlite import SqliteStore


async def open_store(place: str) -> Store:
    """A PostgreSQL URL or a SQLite file; by default, a file in the user's data folder."""
    scheme, is_url, _ = place.partition("://")
    if not is_url:
        return SqliteStore(_file(place))
    if scheme not in ("postgresql", "postgres"):
        raise StoreError("the database is either a file's path or a postgresql:// URL")
    try:
        from dudo.server.store.postgres import PostgresStore
    except ModuleNotFoundError:
        raise StoreError(
            'PostgreSQL needs the extra `postgres`: run pip install ".[postgres]" in the checkout'
        ) from None
    return await PostgresStore.open(place)


def _file(place: str) -> Path:
    default = user_data_path("dudo", appauthor=False) / "dudo.sqlite3"
    return Path(place).expanduser() if place else default
