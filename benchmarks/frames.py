"""The page's frames a second against bots, with the CPU slowed four times, beside a still page."""

import json
from collections import defaultdict
from urllib.request import Request, urlopen

from playwright.sync_api import Browser, sync_playwright

from benchmarks.server.measuring import dudo
from scripts.programs import chromium

SLOWDOWN = 4
SHOWDOWNS = 4
PHONE, TELEVISION = (390, 760), (1280, 720)
LATE = 25
"""Milliseconds. A frame that comes later than this has missed its turn at 60 a second."""

RECORD = """() => {
    window.frames_ = [];
    let before;
    const has = (selector) => document.querySelector(selector);
    const frame = (now) => {
        const phase = has(".reveal") ? "showdown" : has(".ring") ? "play" : "still";
        if (before) frames_.push([phase, now - before]);
        before = now;
        requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
}"""
# In the page, since Playwright's own polling would be slowed too, and count against it.
PLAY = """() => {
    const tap = (selector) => document.querySelector(selector)?.click();
    setInterval(() => {
        tap(".my-turn .bid");
        tap(".my-turn:has(.bid:disabled) .doubt");
    }, 1000);
    setInterval(() => {
        if (document.querySelector(".reveal:not(.untold)")) setTimeout(tap, 1200, ".go-on");
    }, 500);
}"""
SEEN = """(wanted) => new Promise((done) => setInterval(() => {
    if (JSON.parse(localStorage["dudo.showdown-seen"] ?? "{}").round >= wanted) done();
}, 500))"""


def measure(browser: Browser, url: str, players: int, far: bool) -> dict[str, list[float]]:
    """The milliseconds between frames, by what was on the screen."""
    table = {"name": "Ann", "bots": ["Bot"] * (players - 1), "start": True}
    with urlopen(Request(f"{url}/api/tables", json.dumps(table).encode())) as answer:
        seat = json.load(answer)
    width, height = TELEVISION if far else PHONE
    with (
        browser.new_context(viewport={"width": width, "height": height}) as context,
        browser.new_context(reduced_motion="reduce") as players_own,
    ):
        page = context.new_page()
        player = players_own.new_page() if far else page
        player.goto(f"{url}/t/{seat['code']}#seat={seat['token']}")
        if far:
            page.goto(f"{url}/t/{seat['code']}/screen")
        page.locator(".middle").click()  # It lets the page make its sounds.
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        player.evaluate(PLAY)
        page.evaluate(RECORD)
        page.evaluate(SEEN, SHOWDOWNS)
        frames = page.evaluate("frames_")
        player.goto("about:blank")
        page.goto(f"{url}/cup")
        page.wait_for_timeout(2_000)
        page.evaluate(RECORD)
        page.wait_for_timeout(3_000)
        gaps = defaultdict(list)
        for phase, gap in frames + page.evaluate("frames_"):
            gaps[phase].append(gap)
        return gaps


def rate(gaps: list[float]) -> float:
    return 1000 * len(gaps) / sum(gaps)


def main() -> None:
    with dudo() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        for players, far in ((6, False), (20, False), (6, True), (20, True)):
            gaps = measure(browser, f"http://127.0.0.1:{server.port}", players, far)
            for phase in ("play", "showdown"):
                late = sum(gap > LATE for gap in gaps[phase]) / len(gaps[phase])
                print(
                    f"{'television' if far else 'phone':10} {players:2} players, {phase:8}"
                    f" {rate(gaps[phase]):4.1f} a second,"
                    f" {rate(gaps[phase]) / rate(gaps['still']):.2f} of a still page's;"
                    f" {late:5.1%} late, the longest {max(gaps[phase]):3.0f} ms",
                    flush=True,
                )


if __name__ == "__main__":
    main()
