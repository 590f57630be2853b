"""Every screen fits a small phone in each language, and axe-core finds nothing on it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hands.test_cup_mode import surely
from tests.browser.hands.test_hints import facing
from tests.browser.hands.test_review import poker_game
from tests.browser.phone import empty_table
from tests.server.guests import Guest, join, play_out, recover

AXE = (Path(__file__).parents[1] / "web/node_modules/axe-core/axe.min.js").read_text("utf-8")
FINDINGS = """async () => (await axe.run()).violations.map(
    ({id, nodes}) => `${id}: ${nodes.map((node) => node.html + node.failureSummary).join()}`)"""
# What sticks out of the screen, scrolls sideways, or has spilled out of its button.
OVERFLOWING = """() => [...document.querySelectorAll("html, body *:not(svg *, option)")]
    .filter((element) => element.checkVisibility() && !element.closest(".unseen"))
    // Mia's ladder is meant to scroll.
    .filter((element) => !element.closest(".ladder .numbers"))
    .filter((element) => {
        const { overflowX } = getComputedStyle(element);
        const bounded = overflowX === "auto" || element.matches("html, button, .button");
        const spills = bounded && element.scrollWidth > element.clientWidth + 1;
        return spills || element.getBoundingClientRect().right > innerWidth + 1;
    }).map((element) => element.outerHTML.slice(0, 150))"""
SMALL = (320, 568)
AWKWARD_NAMES = ["W" * 40, "👨‍👩‍👧‍👦🎲🎲🎲🎲🎲", "عبد الرحمن بن عبد الله", "Z̴̧̢͙͚̈́͊a̷̡̛̦l̵̢̛g̶o"]


def learning_hand_games(me):
    for rules in ("mexicali&pass_unseen=true&top_hand=double", "poker-dice"):
        game = rules.partition("&")[0]
        me.page.goto(f"/guide?preset={rules}")
        expect(me(".example").first).to_be_visible()
        me("details").evaluate_all("all => all.forEach((details) => { details.open = true })")
        yield f"{game}'s guide"
        me.tap("guide-lesson")
        expect(me(".lesson")).to_be_visible()
        yield f"{game}'s lesson"
        me.page.goto(f"/cup?preset={rules}")
        me.tap("cup-action.roll")
        me(".cup-settings summary").click()
        yield f"{game}'s cup"
        me(".cup-settings summary").click()
        if game == "poker-dice":
            surely(me, "pick")
            me("button.own").last.click()
            yield "picking dice in the cup"
            me.tap("cup-action.reroll", count=1)
        surely(me, "hand-on")
        yield f"{game}'s cup, handed on"
        me.tap("cup-action.lift")
        expect(me(".cup-question .primary")).to_be_enabled()
        yield f"{game}'s cup, asking"
        me(".cup-question .primary").click()
        yield f"{game}'s cup, lifted"


def screens(world, server, me):
    """Walk through the product, and name each screen as it is reached."""
    me.page.goto("/")
    yield "home"
    me(".home .quiet").first.click()
    me("[data-option=sides] summary").click()
    yield "rules editor"
    me.page.goto("/cup")
    me(".cup-settings summary").click()
    yield "cup"
    me.page.goto("/odds")
    me(".dice-keys button").first.click()
    expect(me(".odds-chart")).to_be_visible()
    yield "calculator"
    me.page.goto("/odds/mia")
    expect(me(".odds-chart")).to_be_visible()
    yield "Mia's odds"
    me.page.goto("/odds/poker")
    for face in (5, 5, 5, 2, 1):
        me(".dice-keys button").nth(face - 1).click()
    me.tap("poker-odds.all", count=15)
    yield "poker's odds"
    me.page.goto(f"/g/{poker_game(server)}")
    expect(me(".decisions")).to_be_visible()
    yield "poker's review"
    facing(server, me, "poker-dice", "444", [5, 5, 5, 2, 1])
    yield "poker's hints"
    me.make(".accept")
    for place in (0, 4):
        me("button.own").nth(place).click()
    yield "hints for a re-roll"
    me.tap("suggest")
    expect(me(".speech b")).to_be_visible()
    yield "poker's suggestion"
    me.page.evaluate("localStorage.removeItem('dudo.seats')")
    me.page.goto("/guide")
    expect(me(".example").first).to_be_visible()
    me("details").evaluate_all("all => all.forEach((details) => { details.open = true })")
    yield "guide"
    me.tap("guide-lesson")
    me.tap("suggest")
    expect(me(".speech b")).to_be_visible()
    yield "lesson"
    yield from learning_hand_games(me)
    me.page.goto("/t/NONE")
    me.sees("refusal-no-such-table")
    yield "no such table"

    rules = {"reroll": True, "show_and_reroll": True, "passing": "paso", "seating": "roll"}
    code = empty_table(server, dice=2, palifico="choice", forfeit="W" * 80, **rules)
    me.page.goto(f"/t/{code}")
    expect(me("#name")).to_be_visible()
    yield "join"
    me.join(code, "Ann")
    guests = [Guest(server, code, me.token), *(join(server, code, name) for name in AWKWARD_NAMES)]
    me.sees("players", count=5)
    yield "lobby"
    me(".handicaps summary").click()
    me(".handicaps select").nth(1).select_option(index=9)
    guests[0].until(lambda table: table["players"][1]["handicap"])
    yield "handicaps"
    me(".handicaps select").nth(1).select_option(index=1)
    guests[0].until(lambda table: not table["players"][1]["handicap"])
    recover(server, code, 0)
    me.sees("recovery-asked.own")
    yield "recovery"
    me.tap("recovery-refuse.own")
    me.page.goto(f"/t/{code}#seat={guests[1].token}&member=1")
    me.sees("seat-offer")
    yield "another's link"
    me.tap("seat-offer.stay", name="Ann")
    world.dice.load([1, 2, 3, 4, 5])
    me.tap("start")
    me.sees("draw-seats")
    yield "opening"
    for page in ("rules", "invite", "the-players", "rename", "devices"):
        me.menu(page)
        yield page
        me.close_sheets()
    me.menu()
    yield "menu"
    me.close_sheets()
    me.bid(10, 6)
    yield "waiting"
    guests[1].move("doubt")
    expect(me(".showdown")).to_be_visible()
    yield "showdown"
    me.go_on()
    yield "palifico"
    me.menu("history")
    expect(me(".history .showdown")).to_be_visible()
    yield "history"
    me.close_sheets()
    me.at(play_out(guests)["step"])
    me.go_on()
    yield "result"
    me.page.goto(f"/g/{guests[0].table['game_id']}")
    expect(me(".decisions")).to_be_visible()
    yield "review"
    me.page.goto(f"/t/{code}/screen")
    expect(me(".winner")).to_be_visible()
    yield "big screen"
    guests[0].do("end")
    me.sees("scan-to-join")
    yield "big screen lobby"
    yield from hand_games(world, server, me)


def hand_games(world, server, me):
    code = empty_table(server, preset="mia", specials=True, forfeit="W" * 80, lives=10)
    me.join(code, "Ann")
    ann, rival = Guest(server, code, me.token), join(server, code, AWKWARD_NAMES[0])
    me.sees("players", count=2)
    yield "Mia's lobby"
    me.tap("start")
    me.claim("65")
    yield "Mia, waiting"
    rival.move("doubt")
    expect(me(".one-cup")).to_be_visible()
    yield "Mia's showdown"
    ann.do("end")
    me("input[name=game][value=poker-dice]").click()
    world.dice.load([6, 1], [5, 5, 2, 2, 1])
    me.sees("rules-are", rules=me.words("preset-poker-dice"))
    me.tap("start")
    me(".pick-loose").click()
    yield "poker, re-rolling"
    me.tap("hand-order.button")
    yield "order of hands"


@pytest.mark.parametrize(
    ("language", "size"),
    [("en", SMALL), ("ru", SMALL), ("es", SMALL), ("ru", (568, 320)), ("en", (1366, 650))],
)
def test_nothing_overflows_and_axe_finds_nothing(world, server, phone, language, size):
    me, faults = phone(language=language, size=size), {}
    for screen in screens(world, server, me):
        faults[screen] = me.page.evaluate(OVERFLOWING)
        if language == "en":
            me.page.evaluate(f"if (!window.axe) {{ {AXE} }}")
            faults[screen] += me.page.evaluate(FINDINGS)
    faults = {screen: found for screen, found in faults.items() if found}
    assert not faults, json.dumps(faults, ensure_ascii=False, indent=1)


@pytest.mark.parametrize("players", [20, 100])
def test_a_crowd_leaves_the_bid_and_the_controls_in_sight(world, server, phone, players):
    me = phone(size=(360, 640)).join(empty_table(server, dice=10, sides=20), "Ann")
    host = Guest(server, me.code, me.token)
    for _ in range(players - 1):
        host.do("add-bot", level="odds")
    me.tap("start")
    me.bid(players, 17)
    for part in (".standing", ".seat.on-turn", ".turn", ".doubt", ".bid"):
        expect(me(part)).to_be_in_viewport(ratio=0.9)
    assert me.page.evaluate(OVERFLOWING) == []
    world.wait(3)
    expect(me(".outcome, .standing:not(.from-bottom)")).to_be_in_viewport()


def test_a_hundred_players_leave_the_cup_and_the_claim_in_sight(server, phone):
    me = phone(size=(360, 640)).join(empty_table(server, preset="poker-dice"), "Ann")
    host = Guest(server, me.code, me.token)
    for _ in range(99):
        host.do("add-bot", level="odds")
    me.tap("start")
    me.claim("full-house 66655")
    for part in (".standing", ".seat.on-turn .the-cup", ".turn", ".doubt"):
        expect(me(part)).to_be_in_viewport(ratio=0.9)
    assert me.page.evaluate(OVERFLOWING) == []
