"""Games from the first link to the rematch, through the real server."""

from playwright.sync_api import expect

from tests.browser.phone import empty_table, play_plainly
from tests.server.guests import Guest, join


def test_three_phones_finish_a_game_with_every_kind_of_move(world, server, phone):
    rules = {"passing": "paso", "reroll": True, "show_and_reroll": True, "palifico": "choice"}
    code = empty_table(server, loss="difference", forfeit="<b>Sing</b>", **rules)
    ann = phone().join(code, "Ann")
    bob = phone(language="ru").join(code, "Боря")
    cy = phone(language="es").join(code, "<i>Cy</i>")
    phones, watcher = [ann, bob, cy], Guest(server, code, None)

    def ready(player):
        player.at(watcher.view["step"])
        player.go_on()
        return player

    world.dice.load([2, 2, 3, 3, 3], [1, 2, 3, 4, 5], [6] * 5, [2, 2, 3, 3, 3], [2, 3, 3, 3])
    ann.tap("start")
    ann.make("button[aria-label=Re-roll]")
    ann("button.own").first.click()
    ann.bid(3, 2)
    ready(bob).make(".pass")
    ready(cy).sees("paso-stands", name="Боря")
    world.dice.load([2] * 5, [3] * 5, [4] * 4)
    cy.make(".doubt")
    ann.sees("verdict-paso-true")
    ann.sees("forfeit", name="<i>Cy</i>", forfeit="<b>Sing</b>")

    ready(cy).bid(4, 4)
    world.dice.load([2] * 5, [3] * 5, [4] * 4)
    ready(bob).make(".calza")
    ann.sees("gains-nothing", name="Боря")

    ready(bob).bid(4, 6)
    ready(cy).make(".doubt")
    expect(bob(".outcome")).to_contain_text("Вы теряете 4 кубика.")
    ready(bob).make(".choice .primary")
    ready(ann).sees("palifico-round")
    bob.bid(1, 3)
    expect(ready(cy)("input[name=face]:enabled")).to_have_count(1)
    cy.make(".calza")

    while (view := watcher.view)["phase"] != "over":
        player = ready(phones[view["turn"]])
        if view["phase"] == "bidding" and not view["bid"]:
            player.bid(sum(view["counts"]), 6)
        else:
            play_plainly(player, view)

    for player in phones:
        player.at(view["step"])
        expect(player(".showdown")).to_be_visible()
        player.go_on()
        expect(player(".winner")).to_be_visible()
    phones[view["winner"]].sees("own-wins")
    events = server.http.get(f"/api/tables/{code}/record").json()["events"]
    kinds = {"roll", "bid", "doubt", "calza", "pass", "reroll", "palifico"}
    assert {event["type"] for event in events} == kinds
    assert any("show" in event for event in events)
    ann.tap("rematch")
    expect(cy(".game")).to_have_attribute("data-game", "2")


def test_one_tap_starts_a_game_against_bots_and_a_loser_skips_to_the_result(world, phone):
    me = phone()
    me.page.goto("/?preset=bluff&first_player=first-seat")
    world.dice.load([2] * 20)
    me.tap("play-bots")
    me.bid(20, 6)
    world.wait(3)
    me.sees("own-is-out")
    me.go_on()
    me.tap("skip")
    expect(me(".showdown")).to_be_visible()
    me.go_on()
    expect(me(".winner h2")).to_contain_text("wins!")


def test_the_printed_link_plays_against_bots_at_once(phone):
    me = phone()
    me.page.goto("/bots")
    expect(me(".seat")).to_have_count(3)
    me.sees("draw-starter")


def test_from_the_link_to_the_first_bid_takes_a_name_and_three_taps(server, phone):
    code, me = empty_table(server), phone()
    me.page.goto(f"/t/{code}")
    expect(me("#name")).to_be_focused()
    me.page.keyboard.type("Ann")
    me.tap("join")
    expect(me(".lobby")).to_be_visible()
    bob = join(server, code, "Bob")
    me.tap("start")
    me.make(".bid")
    assert bob.view["bid"]["player"] == 0


def test_a_whole_game_by_keyboard_is_announced_to_a_screen_reader(world, server, phone):
    code, me = empty_table(server, dice=1), phone()
    keys = me.page.keyboard

    def press(selector):
        expect(me(selector)).to_be_enabled()
        for _ in range(30):
            if me(f"{selector}:focus").count():
                return keys.press("Enter")
            keys.press("Tab")
        raise AssertionError(f"the keyboard cannot reach {selector}")

    me.join(code, "Ann")
    bob = join(server, code, "Bob")
    world.dice.load([3], [4])
    press(".start")
    expect(me(".narrator")).to_contain_text("Your dice: three.")
    expect(me("input[name=face]:checked")).to_be_focused()
    keys.press("ArrowRight")
    keys.press("Enter")
    expect(me(".narrator")).to_contain_text("Ann: one four.")
    bob.bid(2, 4)
    expect(me(".narrator")).to_have_text("Bob: two fours. Your turn")
    press(".doubt")
    expect(me(".narrator")).to_contain_text(
        "the table has one four. The doubt was right. Bob loses"
    )
    me.page.wait_for_timeout(600)
    press(".go-on")
    me.sees("own-wins")
