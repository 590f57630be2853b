"""A tap does what the player meant, once, however the link behaves."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import empty_table, seated
from tests.server.guests import join, seat_of


@pytest.fixture
def answering(server, proxy, phone):
    """Ann, behind a proxy, is to answer Bob's bid."""
    me, bob = seated(server, phone(proxy), [2, 3], [4, 5])
    me.bid(1, 2)
    bob.bid(3, 6)
    me.at(bob.view["step"])
    return me, bob


@pytest.mark.parametrize("lost", [False, True])
def test_a_move_on_a_silent_link_is_shown_on_its_way_and_no_other_is_taken(answering, proxy, lost):
    me, bob = answering
    proxy.hold()
    me(".doubt").click()
    expect(me(".turn")).to_have_text(me.words("on-its-way", move="Dudo!"))
    me.sees("reconnecting.sending")
    expect(me(".bid")).to_be_disabled()
    me(".calza").click(force=True)
    expect(me(".toast")).to_have_text(me.words("barred.sent"))
    if lost:
        proxy.cut()
    proxy.restore()
    expect(me(".call")).to_contain_text("Ann Dudo!")
    assert (bob.view["last"]["round"], bob.view["moves"]) == (1, [])
    expect(me(".reconnecting, .sending")).to_have_count(0)


def test_a_move_that_the_game_has_passed_by_is_dropped(answering, proxy):
    me, bob = answering
    proxy.hold()
    me(".doubt").click()
    me.sees("reconnecting.sending")
    me.server.world.wait(60)
    bob.do("nudge", **bob.position)
    bob.until(lambda table: table["view"]["step"] > 3)
    step = bob.view["step"]
    proxy.cut()
    proxy.restore()
    me.at(step)
    expect(me(".reconnecting, .sending, .toast")).to_have_count(0)


def test_leaving_waits_for_the_server(answering, proxy):
    me, bob = answering
    me.menu("leave")
    proxy.hold()
    me.tap("confirm")
    me.sees("reconnecting.sending")
    assert me.page.url.endswith(me.code)
    proxy.cut()
    proxy.restore()
    expect(me(".home")).to_be_visible()
    assert seat_of(bob.table, 0)["left"]


def test_leaving_a_lobby_goes_home_and_forgets_the_seat(server, phone):
    me = phone().join(empty_table(server), "Ann")
    me.menu("leave", "confirm")
    expect(me(".home")).to_be_visible()
    expect(me.page.get_by_text(me.code)).to_have_count(0)


@pytest.mark.parametrize("held", ["requests", "answers"])
def test_a_bot_is_added_once_whichever_way_the_link_stalls(server, proxy, phone, held):
    me = phone(proxy).join(empty_table(server), "Ann")
    bob = join(server, me.code, "Bob")
    me.sees("players", count=2)
    proxy.hold(held)
    me.tap("add-bot")
    me.sees("reconnecting.sending")
    proxy.restore()
    me.sees("players", count=3)
    expect(me(".reconnecting, .sending")).to_have_count(0)
    assert len(bob.table["players"]) == 3


@pytest.mark.parametrize("gap", [0, 120])
def test_a_double_tap_adds_one_bot_and_rolls_once(server, phone, gap):
    me = phone().join(empty_table(server), "Ann")
    me.button("add-bot").dblclick(delay=gap)
    me.sees("players", count=2)
    me.button("start").dblclick(delay=gap)
    expect(me(".seat")).to_have_count(1)
    me.bid(1, 2)
    assert me(".toast").count() == 0


def test_a_stepper_takes_both_halves_of_a_double_tap(phone):
    me = phone()
    me.page.goto("/odds")
    me.button("pick-quantity.more").dblclick()
    expect(me("#total")).to_have_value("22")


def edit(me):
    me(".home .quiet").first.click()
    me("[data-option=dice] summary").click()
    me("input[name=dice][value='3']").check()


def test_looking_at_presets_loses_no_change_and_a_button_undoes_them(phone):
    me = phone()
    me.page.goto("/")
    edit(me)
    for preset in ("perudo", "cacho", "perudo"):
        me(f"input[name=preset][value={preset}]").click()
    expect(me("input[name=dice]:checked")).to_have_value("3")
    me.sees("rules-changed", preset="Perudo", count=1)
    me.tap("reset-rules", preset="Perudo")
    expect(me("input[name=dice]:checked")).to_have_value("5")


def test_cancel_and_escape_drop_the_draft_and_a_stray_tap_does_not(phone):
    me = phone()
    me.page.goto("/?preset=perudo")
    for cancel in (lambda: me.tap("cancel"), me.close_sheets):
        edit(me)
        me.page.mouse.click(5, 5)
        expect(me("input[name=dice]:checked")).to_have_value("3")
        cancel()
        expect(me.button("rules-are", rules="Perudo")).to_be_visible()


def test_edits_to_a_shared_link_outlast_a_reload(phone):
    me = phone()
    me.page.goto("/?preset=cacho&sides=99")
    edit(me)
    me.tap("done")
    expect(me(".problem")).to_have_count(0)
    me.page.reload()
    me.sees("rules-changed", preset="Cacho", count=1)
