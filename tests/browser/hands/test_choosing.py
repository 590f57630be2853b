"""Picking the game: at home, in the lobby, and by a link."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import empty_table
from tests.browser.words import PageWords
from tests.server.guests import Guest


def test_the_host_switches_games_and_nobody_leaves(server, phone):
    host, guest = phone(size=(320, 568)), phone(language="es")
    code = empty_table(server, dice=3)
    host.join(code, "Ann")
    guest.join(code, "Bob")
    expect(guest("input[name=game]")).to_have_count(0)
    expect(host(".games")).to_be_in_viewport(ratio=1)
    host("input[name=game][value=poker-dice]").click()
    expect(guest(".house-rules h2")).to_have_text("Mentiroso")

    host.tap("change-rules")
    expect(host("[data-option=specials] summary")).to_contain_text("Matters only with “Two dice”")
    host("[data-option=lives] summary").click()
    host("input[name=lives][value='1']").click()
    host.tap("done")
    host.tap("start")
    expect(guest(".seat .lives")).to_have_attribute("aria-label", "1 vida")

    guest.menu()
    guest.page.get_by_role("button", name="Русский").click()
    guest.words = PageWords("ru")
    guest.close_sheets()
    guest.sees("hand-order.button")

    Guest(server, code, host.token).do("end")
    for game, title in [
        ("mia", "Mia"),
        ("poker-dice", "Poker dice, 1 change"),
        ("perudo", "Perudo, 2 changes"),
    ]:
        host(f"input[name=game][value={game}]").click()
        expect(host(".house-rules h2")).to_have_text(title)
    host.tap("start")
    expect(guest(".own-cup .die")).to_have_count(3)


def test_a_game_picked_at_home_is_played_against_bots_and_remembered(phone):
    me = phone()
    me.page.goto("/")
    me("input[name=game][value=mexicali]").click()
    me.tap("play-duel")
    expect(me(".top-bar .total")).to_have_text("Mexicali")
    me.page.goto("/")
    expect(me("input[name=game]:checked")).to_have_value("mexicali")


@pytest.mark.parametrize(
    ("query", "game", "rules", "problems"),
    [
        ("preset=mia&lives=5", "mia", {"lives": 5, "pass_unseen": True}, []),
        ("hands=mia", "mia", {"pass_unseen": False, "first_player": "first-seat"}, []),
        ("hands=poker&lives=11&calza=on-turn", "poker-dice", {"lives": 3}, ["lives", "calza"]),
        ("preset=perudo&hands=poker", "perudo", {"dice": 5}, ["hands"]),
    ],
)
def test_a_link_with_rules(phone, query, game, rules, problems):
    me = phone()
    me.page.goto(f"/?{query}")
    expect(me("input[name=game]:checked")).to_have_value(game)
    expect(me(".rules-summary")).to_be_visible()
    assert [told.rpartition(" ")[2] for told in me(".problem").all_inner_texts()] == problems
    assert me(".problem").filter(has_text="another game").count() == bool(problems)
    with me.page.expect_response("**/api/tables") as opened:
        me.tap("start-table")
    assert opened.value.status == 201
    assert rules.items() <= opened.value.request.post_data_json["rules"].items()
