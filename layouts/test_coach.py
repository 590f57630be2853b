"""The coach's screens fit every phone, whatever the names, and axe-core finds nothing."""

import json

import pytest
from playwright.sync_api import expect

from layouts.test_every_screen import AWKWARD_NAMES, AXE, FINDINGS, OVERFLOWING, SMALL
from tests.browser.phone import seated
from tests.server.clubs.clubs import found
from tests.server.guests import Guest, play_like


def at_a_table(server, me):
    me, bob, cy = seated(server, me, [2, 3, 5, 5, 6], [4, 4, 1, 2, 6], [3, 3, 3, 1, 2])
    Guest(server, me.code, me.token).do("settings", settings={"hints": True})
    me.bid(3, 5)
    bob.bid(4, 4)
    cy.bid(5, 3)
    me.tap("suggest")
    expect(me(".speech")).to_contain_text("10")
    yield "hint"
    me.make(".doubt")
    expect(me(".reveal .second-look")).to_be_visible()
    yield "mistake at the showdown"
    me.go_on()
    expect(me(".coach .second-look")).to_be_visible()
    yield "mistake in the next round"


def afterwards(server, me):
    club, games = found(server, "Ann", *AWKWARD_NAMES[:2]), []
    for seed, rules in enumerate([{"dice": 3}] * 3 + [{"preset": "poker-dice", "lives": 2}]):
        guests = club.gather(0, 1, 2, **rules)
        guests[0].do("start")
        games.insert(0, [play_like(guests, "odds", "reader", "master", seed=seed), 0])
    me.page.goto("/")
    me.page.evaluate("(games) => { localStorage['dudo.played'] = JSON.stringify(games) }", games)
    for name, (game, _) in ("poker dice", games[0]), ("Dudo", games[1]):
        me.page.goto(f"/g/{game}")
        expect(me(".costliest button").first).to_be_visible()
        yield f"review of {name}"
        me(".costliest button").first.click()
        expect(me(".prospects")).to_be_visible()
        yield f"move in {name}"
    me.page.goto("/games")
    expect(me(".accuracies li")).to_have_count(4)
    me.sees("tells")
    yield "progress"
    me.page.goto(f"/c/{club.link}")
    me.sees("sharpest")
    me(".club-summary").scroll_into_view_if_needed()
    yield "evening"
    me(".club-summary a").last.click()
    me(".accuracies").scroll_into_view_if_needed()
    yield "member"
    for shelf in ("daily", "own", "hard&game=poker-dice", "easy&game=mexicali"):
        me.page.goto(f"/puzzles?shelf={shelf}")
        expect(me(".position li").first).to_be_visible()
        yield f"puzzle {shelf}"
        me(".puzzle-answers button").first.click()
        expect(me(".solution")).to_be_visible()
        yield f"solution {shelf}"


@pytest.mark.parametrize("screens", [at_a_table, afterwards])
@pytest.mark.parametrize(("language", "size"), [("ru", SMALL), ("en", (390, 760))])
def test_nothing_overflows_and_axe_finds_nothing(server, phone, pictures, screens, language, size):
    me, faults = phone(language=language, size=size), {}
    for screen in screens(server, me):
        faults[screen] = me.page.evaluate(OVERFLOWING)
        if language == "en":
            me.page.evaluate(f"if (!window.axe) {{ {AXE} }}")
            faults[screen] += me.page.evaluate(FINDINGS)
        if pictures:
            me.page.screenshot(path=pictures / f"coach-{language}-{screen}.png", full_page=True)
    faults = {screen: found for screen, found in faults.items() if found}
    assert not faults, json.dumps(faults, ensure_ascii=False, indent=1)
