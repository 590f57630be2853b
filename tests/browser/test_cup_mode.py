"""The phone as a cup, with no table."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def me(phone):
    me = phone()
    me.page.goto("/cup")
    return me


def lifted(me):
    me.tap("lift-cup")
    faces = me(".under .dice").get_attribute("aria-label").split(", ")
    me.tap("cover-cup")
    return faces


def test_dice_are_rolled_peeked_at_dropped_and_kept_over_a_reload(me):
    me(".cup-settings summary").click()
    me.page.get_by_label(me.words("option-dice")).select_option("3")
    me.tap("roll")
    expect(me(".under .die")).to_have_count(0)
    me(".holder").hover()
    me.page.mouse.down()
    expect(me(".under .die")).to_have_count(3)
    me.page.mouse.up()
    expect(me(".under .die")).to_have_count(0)
    faces = lifted(me)
    me.tap("drop-die")
    assert len(lifted(me)) == 2
    me.tap("take-back")
    me.page.reload()
    assert lifted(me) == faces
    me.sees("roll-count", count=1)


def test_every_roll_is_counted_and_needs_no_network(me):
    me.context.set_offline(True)
    for count in (1, 2):
        me.tap("roll")
        me.sees("roll-count", count=count)
        me.page.wait_for_timeout(650)


def test_a_banknotes_serial_number_becomes_the_dice(me):
    me(".cup-settings summary").click()
    me.tap("banknote")
    me("#serial").fill("аб")
    me.tap("banknote.take")
    me.sees("banknote.wrong", most=20)
    me("#serial").fill(" аБ 40 17 ")
    me.tap("banknote.take")
    assert lifted(me) == ["four", "zero", "one", "seven"]


def test_where_the_browser_trusts_the_page_it_reloads_offline_and_rolls_by_a_shake(server, phone):
    me = phone(host="localhost")
    me.page.goto("/cup")
    me.page.evaluate(
        """navigator.serviceWorker.controller ||
        new Promise((done) => navigator.serviceWorker.oncontrollerchange = () => done())"""
    )
    server.stop()
    me.page.reload()
    me(".cup-settings summary").click()
    me.page.get_by_label(me.words("shake-to-roll")).click()
    me.page.wait_for_timeout(300)
    me.page.evaluate(
        """for (const x of [20, -20, 20, -20, 20])
        dispatchEvent(new DeviceMotionEvent("devicemotion", {acceleration: {x}}))"""
    )
    me.sees("roll-count", count=1)
