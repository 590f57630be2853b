"""Home, joining, and agreeing on the rules."""

import json
import re
import tomllib

from playwright.sync_api import expect

from dudo import Rules
from tests.browser.phone import HOST, empty_table, seated
from tests.server.guests import Guest, gather, join


def test_a_wrong_code_says_so_and_keeps_what_was_typed(server, phone, monkeypatch):
    monkeypatch.setattr("dudo.server.rooms.directory.new_code", lambda: "BCHK3X")
    empty_table(server)
    me = phone()
    me.page.goto("/")
    me("#code").fill("bchk3t")
    me.tap("find-table")
    me.sees("refusal-no-such-table")
    expect(me("#code")).to_have_value("bchk3t")
    me("#code").fill(" всн кзх ")
    me.tap("find-table")
    me.sees("table-named", code="BCHK3X")


def test_a_host_on_localhost_invites_with_an_address_that_phones_can_reach(world, phone):
    server = world.serve(host="0.0.0.0", adapters=lambda: [("wlan0", "192.168.1.5")])
    me = phone(server=server, host="localhost").join(empty_table(server), "Ann")
    expect(me(".qr")).to_be_visible()
    assert me.copied("copy-link") == f"http://192.168.1.5:{server.port}/t/{me.code}"


def test_on_loopback_alone_there_is_no_qr_code(server, phone):
    me = phone(host="localhost").join(empty_table(server), "Ann")
    me.sees("only-this-machine")
    expect(me(".qr")).to_have_count(0)


def test_the_host_adds_reorders_and_removes_players_and_locks_the_table(server, phone):
    me = phone().join(empty_table(server), "Ann")
    bob = join(server, me.code, "Ann")
    me.tap("add-bot")
    me.tap("manage", name="Condor")
    me.tap("seat-earlier")
    expect(me(".roster .name")).to_have_text(["Ann", "Condor", "Ann 2"])
    me.tap("remove")
    me.page.get_by_label(me.words("lock-table")).check()
    bob.until(lambda table: table["settings"]["locked"])
    me.tap("manage", name="Ann 2")
    me.tap("remove")
    me.tap("confirm")
    expect(me(".roster .name")).to_have_text(["Ann"])


def test_the_host_gives_a_handicap_which_everyone_sees_and_the_game_deals(server, phone):
    me = phone().join(empty_table(server), "Ann")
    guest = phone().join(me.code, "Bob")
    me(".handicaps summary").click()
    me(".handicaps").get_by_label("Bob").select_option(label=me.words("dice-count", count=7))
    expect(guest(".roster li").last).to_contain_text(re.compile(r"starts with 7\sdice"))
    expect(guest(".handicaps")).to_have_count(0)
    me.tap("start")
    expect(guest(".in-cup > *")).to_have_count(7)


def test_house_rules_reach_the_guests_and_are_remembered_shared_and_saved(server, phone):
    me = phone().join(empty_table(server), "Ann")
    guest = phone().join(me.code, "Bob")
    me.tap("change-rules")
    me("input[name=preset][value=dudo]").check()
    me("[data-option=palifico] summary").click()
    me("input[name=palifico][value=auto]").check()
    me("[data-option=forfeit] summary").click()
    me("[data-option=forfeit] input").fill('Спеть "Катюшу" \\ 🎤')
    agreed = Rules.preset(
        "dudo", palifico="auto", open_with_ones=False, forfeit='Спеть "Катюшу" \\ 🎤'
    )
    link = me.copied("copy-rules-link")
    with me.page.expect_download() as download:
        me.page.get_by_role("link", name=me.words("save-rules")).click()
    assert Rules.from_dict(tomllib.loads(download.value.path().read_text("utf-8"))) == agreed
    me.tap("done")
    guest.sees("option-palifico.auto")

    for player, address in ((me, "/"), (guest, link)):
        player.page.goto(address)
        player.tap("start-table")
        expect(player("#name")).to_have_value("Ann" if player is me else "Bob")
        assert server.table(player.page.url.split("/")[-1]).rules == agreed.to_dict()


def test_the_rules_can_be_reopened_during_the_game(server, phone):
    me, _ = seated(server, phone(), count=2, reroll=True)
    me.menu("rules")
    me.sees("option-reroll.true")


def test_past_six_players_the_lobby_offers_a_quicker_game(server, phone):
    me = phone().join(empty_table(server), "Ann")
    guests = [join(server, me.code, "Guest") for _ in range(5)]
    me.sees("players", count=6)
    expect(me.button("crowd.fewer-dice")).to_have_count(0)
    join(server, me.code, "Seventh")
    me.tap("crowd.fewer-dice")
    expect(me.button("crowd.fewer-dice")).to_be_disabled()
    me.tap("crowd.difference")
    guests[0].until(lambda table: table["rules"]["loss"] == "difference")
    assert guests[0].table["rules"]["dice"] == 3


def test_a_late_arrival_is_told_of_the_next_game(server, phone):
    ann, *_ = gather(server)
    ann.do("start")
    phone().join(ann.code, "Late").sees("your-seat.waiting")


def test_a_big_screen_takes_no_seat_and_gets_no_hidden_die(world, server, phone):
    screen, frames = phone(size=(1280, 720)), []
    screen.page.goto("/")
    screen.page.get_by_role("button", name=screen.words("big-screen")).click()
    expect(screen(".qr")).to_be_visible()
    code = screen(".code").inner_text()
    screen.join(code, "Ann")
    ann, bob = Guest(server, code, screen.token), join(server, code, "Bob")
    screen.page.goto("about:blank")
    screen.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f))
    )
    screen.page.goto(f"/t/{code}/screen")
    world.dice.load([6, 1])
    ann.do("start")
    ann.bid(2, 3)
    expect(screen(".standing")).to_contain_text("two threes")
    views = [view for frame in frames if (view := json.loads(frame).get("view"))]
    assert {(view["player"], view["dice"]) for view in views} == {(None, None)}
    bob.move("doubt")
    expect(screen(".seat .lifted > *")).to_have_count(10)


def test_the_big_screen_opens_for_an_existing_table_by_its_code(server, phone):
    ann, _ = gather(server, 2)
    screen = phone(size=(1280, 720))
    screen.page.goto("/")
    screen.page.get_by_role("button", name=screen.words("big-screen")).click()
    screen.page.get_by_label(screen.words("have-code.screen")).fill(ann.code.lower())
    screen.tap("find-table.screen")
    expect(screen("main li .name")).to_have_text(["Ann", "Bob"])
    screen.page.goto(f"/t/{ann.code}")
    screen.page.get_by_role("link", name=screen.words("big-screen")).click()
    expect(screen(".code")).to_have_text(ann.code)


def test_home_promises_nothing_that_the_review_or_the_rules_deny(phone):
    me = phone()
    me.page.goto("/")
    expect(me(".levels small")).not_to_contain_text("bluff")
    me(".home .quiet").first.click()
    expect(me(".presets")).to_contain_text("a cousin of Liar's Poker")


def test_the_first_load_is_small_from_one_host_and_cached_by_content(server, phone):
    me, answers = phone(), []
    me.page.on("response", lambda answer: answers.append(answer))
    me.page.goto("/", wait_until="networkidle")
    assert all(answer.url.startswith(f"http://{HOST}:") for answer in answers)
    assert 10_000 < sum(answer.request.sizes()["responseBodySize"] for answer in answers) <= 100_000
    caching = {answer.url.rpartition(".")[2]: answer.headers["cache-control"] for answer in answers}
    assert "immutable" in caching["js"]
    assert "immutable" in caching["css"]
    assert answers[0].headers["cache-control"] == "no-cache"
