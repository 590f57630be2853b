"""SQLite commits to files that are gone without an error. The server has to notice by itself."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.guests import begin

HARMS = {
    "deleted": Path.unlink,
    "emptied": lambda path: os.truncate(path, 0),
    "halved": lambda path: os.truncate(path, path.stat().st_size // 2),
}


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("ending", ["", "-wal"])
def test_no_move_is_acknowledged_once_a_file_is_harmed(launch, tmp_path, ending, harm):
    database = tmp_path / "games.sqlite3"
    server = launch(str(database))
    ann, bob, _ = begin(server)
    HARMS[harm](Path(f"{database}{ending}"))
    for _ in range(3):
        assert ann.try_move("bid", quantity=1, face=2) == "store-failed"
        assert ann.heard[-1]["details"] == {"cause": "files"}
    assert bob.view["bid"] is None
    assert server.http.get("/healthz").status_code == 503
    assert f"{database}{ending} has been" in server.events("the store failed")[0]["cause"]


def test_what_a_deleted_log_held_is_rescued(launch, tmp_path):
    database = str(tmp_path / "games.sqlite3")
    server = launch(database)
    ann, bob, _ = begin(server)
    ann.bid(1, 2)
    before = bob.view
    Path(f"{database}-wal").unlink()
    assert server.http.get("/healthz").status_code == 503
    server.kill()
    assert bob.again(launch(database)).view == before


def test_half_a_log_does_not_ruin_the_games_from_before(launch, tmp_path):
    database = str(tmp_path / "games.sqlite3")
    server = launch(database)
    ann, *_ = begin(server)
    before = ann.view
    server.stop()
    server = launch(database)
    for _ in range(3):
        begin(server)
    HARMS["halved"](Path(f"{database}-wal"))
    server.stop()
    assert ann.again(launch(database)).view == before


@pytest.mark.parametrize("tidying", ["PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM"])
def test_sqlites_own_tidying_is_no_harm(launch, tmp_path, tidying):
    database = str(tmp_path / "games.sqlite3")
    server = launch(database)
    ann, bob, _ = begin(server)
    with closing(sqlite3.connect(database)) as db:
        db.execute(tidying).fetchall()
    ann.bid(1, 2)
    assert server.http.get("/healthz").status_code == 200
    server.kill()
    assert bob.again(launch(database)).view["bid"]["face"] == 2
