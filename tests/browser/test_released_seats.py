"""A browser that holds a seat from a release comes back to today's page."""

import json
import shutil

import pytest

from tests.released.frozen import NEVER_EXPIRING, RELEASES, read
from tests.server.guests import Guest, seat_of


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_browser_still_holds_its_seat(release, launch, phone, tmp_path):
    then = read(release / "browser.json")
    server = launch(shutil.copy(release / "databases/sqlite.sqlite3", tmp_path), **NEVER_EXPIRING)
    watcher = Guest(server, then["code"], None)
    assert not seat_of(watcher.table, then["member"])["present"]

    me = phone(server)
    me.context.add_init_script(f"Object.assign(localStorage, {json.dumps(then['storage'])})")
    me.page.goto(f"/t/{then['code']}")
    watcher.until(lambda table: seat_of(table, then["member"])["present"])
