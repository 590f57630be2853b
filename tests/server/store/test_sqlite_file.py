import sqlite3
from contextlib import closing

import pytest

from dudo.server.store.base import StoreError
from dudo.server.store.sqlite_file import APPLICATION_ID, SqliteFile
from tests.server.guests import begin


def test_a_second_server_on_the_same_file_is_refused(world):
    with pytest.raises(StoreError, match="another Dudo server is using"):
        SqliteFile(world.database)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 999", "newer Dudo"),
        ("CREATE TABLE recipes (name)", "another program"),
    ],
)
def test_a_file_that_is_not_ours_to_change_is_refused_untouched(tmp_path, script, cause):
    path = tmp_path / "other.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        SqliteFile(path)
    assert path.read_bytes() == before


def test_the_documented_backup_is_whole_while_the_server_runs(world, server, tmp_path):
    ann, *_ = begin(server)
    ann.bid(2, 3)
    before, backup = ann.view, tmp_path / "backup.sqlite3"
    with closing(sqlite3.connect(world.database)) as db:
        db.execute("VACUUM INTO ?", [str(backup)])
    world.database = backup
    assert ann.again(world.restart(server)).view == before
