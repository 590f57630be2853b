"""The page's frames a second as Chromium counts them, with the CPU slowed four times."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from typing import Any
from urllib.request import urlopen

from playwright.sync_api import Browser, Page, sync_playwright
from websockets.sync.client import connect

from benchmarks.server.measuring import dudo
from scripts.programs import chromium

SLOWDOWN = 4
ROUNDS = 4
SCREENS = {"phone": (390, 760), "television": (1280, 720)}
FRAMES = "disabled-by-default-devtools.timeline.frame"
NOTE_STALLS = """window.stalls = [];
new PerformanceObserver((seen) => stalls.push(...seen.getEntries().map((each) => each.duration)))
    .observe({ type: "long-animation-frame" });"""


class Table:
    """Programs at every seat. Each bids one more four than the last, until one is told to doubt."""

    def __init__(self, port: int, players: int) -> None:
        self.url = f"http://127.0.0.1:{port}"
        rules = {"preset": "perudo", "first_player": "first-seat"}
        opened = self._post("/api/tables", {"name": "Ann", "rules": rules})
        self.code = opened["code"]
        route = f"/api/tables/{self.code}/players"
        others = (self._post(route, {"name": f"Guest {seat}"}) for seat in range(1, players))
        self.tokens = [each["token"] for each in (opened, *others)]
        self._view = self._send(0, {"type": "start"})

    def bid(self) -> None:
        standing = self._view["bid"] or {"quantity": len(self.tokens)}
        self._move({"type": "bid", "quantity": standing["quantity"] + 1, "face": 4})

    def doubt(self) -> None:
        self._move({"type": "doubt"})

    def _move(self, move: object) -> None:
        request = {"type": "move", "game": 1, "step": self._view["step"], "move": move}
        self._view = self._send(self._view["turn"], request)

    def _post(self, route: str, body: object) -> Any:
        with urlopen(self.url + route, json.dumps(body).encode()) as answer:
            return json.load(answer)

    def _send(self, player: int, request: object) -> Any:
        address = f"{self.url.replace('http', 'ws')}/api/tables/{self.code}/live"
        with connect(address, proxy=None) as socket:
            for message in ({"type": "hello", "token": self.tokens[player]}, request):
                socket.send(json.dumps(message))
            socket.send('{"type": "ping"}')
            *_, latest = iter(lambda: json.loads(socket.recv()), {"type": "pong"})
            return latest["view"]


class Meter:
    def __init__(self, browser: Browser, page: Page) -> None:
        self._browser, self._page = browser, page
        self.frames: dict[str, Counter[str]] = defaultdict(Counter)
        self.stalls: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def during(self, phase: str) -> Iterator[None]:
        self._page.evaluate("stalls.length = 0")
        self._browser.start_tracing(page=self._page, categories=[FRAMES])
        yield
        events = json.loads(self._browser.stop_tracing())["traceEvents"]
        self.frames[phase].update(event["name"] for event in events)
        self.stalls[phase].append(self._page.evaluate("Math.max(0, ...stalls)"))


def measure(browser: Browser, table: Table, screen: str) -> Meter:
    width, height = SCREENS[screen]
    with browser.new_context(viewport={"width": width, "height": height}) as context:
        page = context.new_page()
        page.add_init_script(NOTE_STALLS)
        place = f"#seat={table.tokens[1]}" if screen == "phone" else "/screen"
        page.goto(f"{table.url}/t/{table.code}{place}")
        page.locator(".middle").click()  # It lets the page make its sounds.
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        meter = Meter(browser, page)
        for _ in range(ROUNDS):
            with meter.during("bids"):
                for _ in range(3):
                    table.bid()
                    page.wait_for_timeout(1_000)
            with meter.during("showdown"):
                table.doubt()
                page.wait_for_timeout(5_000)
            if screen == "phone":
                page.locator(".go-on").click()
            page.locator(".reveal").wait_for(state="detached")
            page.wait_for_timeout(1_000)
        return meter


def main() -> None:
    with dudo() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        for screen in SCREENS:
            for players in (6, 20):
                meter = measure(browser, Table(server.port, players), screen)
                for phase, frames in meter.frames.items():
                    drawn = frames["DrawFrame"] / (frames["DrawFrame"] + frames["DroppedFrame"])
                    print(
                        f"{screen:10} {players:2} players, {phase:8} {drawn:6.1%} of frames drawn,"
                        f" {60 * drawn:4.1f} a second;"
                        f" longest wait for the script {median(meter.stalls[phase]):3.0f} ms",
                        flush=True,
                    )


if __name__ == "__main__":
    main()
