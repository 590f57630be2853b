"""What the page keeps in a browser that has taken a seat in the frozen game in play."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.programs import chromium
from tests.browser.phone import Phone
from tests.released.freezing.writing import write_json
from tests.released.frozen import read
from tests.server.process import ServerProcess


def freeze(folder):
    table = read(folder / "databases/sqlite.json")["tables"]["in play"]
    token, greeting = table["greetings"][2]
    with tempfile.TemporaryDirectory() as place, sync_playwright() as playwright:
        database = shutil.copy(folder / "databases/sqlite.sqlite3", place)
        with closing(ServerProcess(database, Path(place, "log"))) as server:
            browser = playwright.chromium.launch(executable_path=chromium())
            phone = Phone(browser, server, host="localhost")
            phone.page.goto(f"/t/{table['code']}#seat={token}")
            phone(".game").wait_for()
            storage = phone.page.evaluate("({...localStorage})")
    kept = {"code": table["code"], "member": greeting["you"], "storage": storage}
    write_json(folder / "browser.json", kept, depth=2)
