"""Phones lock, networks change and servers restart. The page's clock is in the test's hand."""

import shutil

import pytest
from playwright.sync_api import expect

from dudo.server.page import BUILT, Page
from tests.browser.phone import seated
from tests.server.guests import seat_of

# The socket of a phone that has slept: it looks open, sends nothing and hears nothing.
DEADENABLE = """
    const Real = WebSocket, sockets = [];
    window.WebSocket = class extends Real {
        constructor(url) { super(url); sockets.push(this); }
    };
    window.deaden = () => sockets.forEach((socket) => {
        socket.onmessage = socket.onclose = null;
        socket.send = () => {};
    });"""


@pytest.fixture
def asleep(server, phone):
    """A phone whose socket died, and whose time stands still, while Bob raised its bid."""
    me = phone()
    me.context.add_init_script(DEADENABLE)
    me.page.clock.install()
    me, bob, _ = seated(server, me, count=3)
    me.bid(1, 2)
    me.stop_time()
    me.page.evaluate("deaden()")
    bob.bid(2, 2)
    expect(me(".standing")).to_contain_text("one two")
    return me


def is_back(me):
    me.page.clock.resume()
    expect(me(".standing")).to_contain_text("two twos", timeout=5_000)
    return True


@pytest.mark.parametrize(
    "event",
    [
        "document.dispatchEvent(new Event('visibilitychange'))",
        "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))",
        "dispatchEvent(new Event('online'))",
    ],
)
def test_a_dead_socket_is_replaced_on_waking(asleep, event):
    asleep.page.evaluate(event)
    assert is_back(asleep)


def test_a_dead_socket_is_replaced_within_two_seconds_of_a_tap(asleep):
    asleep.page.evaluate("dispatchEvent(new Event('pointerdown'))")
    assert asleep.opens_a_socket_within(1_500)
    assert is_back(asleep)


def test_a_dead_socket_is_replaced_within_thirty_seconds_by_itself(asleep):
    assert asleep.opens_a_socket_within(25_000)
    assert is_back(asleep)


def test_a_restart_is_announced_and_a_tap_made_meanwhile_is_never_played(world, server, phone):
    me, bob = seated(server, phone(), count=2)
    server.stop()
    me.sees("reconnecting")
    me(".bid").click()
    me.sees("not-sent")
    bob = bob.again(world.serve(port=server.port))
    expect(me(".reconnecting")).to_have_count(0)
    assert bob.view["moves"] == []
    me.bid(1, 2)


def test_a_reload_and_a_second_tab_keep_the_seat(server, phone):
    me, bob = seated(server, phone(), count=2)
    first, me.page = me.page, me.context.new_page()
    me.page.goto(first.url)
    me.bid(1, 2)
    expect(first.locator(".standing")).to_contain_text("one two")
    first.close()
    me.page.reload()
    bob.bid(2, 2)
    me.bid(3, 2)
    assert seat_of(bob.table, 0)["present"]


def test_a_seat_moves_to_another_device(server, phone):
    me, _ = seated(server, phone(), count=2)
    me.menu("move-seat")
    link = me.copied("move-seat.copy")
    me.page.close()
    tablet = phone()
    tablet.page.goto(link)
    tablet.bid(1, 2)
    assert "seat=" not in tablet.page.url


def test_a_lost_seat_is_claimed_and_its_dice_stay_hidden(server, phone):
    me, bob = seated(server, phone(), count=2)
    bob.close()
    private_tab = phone()
    private_tab.page.goto(f"/t/{me.code}")
    private_tab.tap("lost-seat.claim", name="Bob")
    me.sees("claim-asked", name="Bob")
    me.tap("claim-agree")
    private_tab.sees("your-dice.claimed")
    expect(private_tab(".own .unknown")).to_have_count(5)


def test_the_operators_link_agrees_to_a_claim(server, phone):
    me, _ = seated(server, phone(), count=2)
    me.page.close()
    laptop, same_person = phone(), phone()
    laptop.page.goto(f"/t/{me.code}#operator={server.node.operator_key}")
    same_person.page.goto(f"/t/{me.code}")
    same_person.tap("lost-seat.claim", name="Ann")
    laptop.tap("claim-agree")
    same_person.bid(1, 2)


def test_a_page_left_open_over_an_upgrade_reloads_itself(world, server, phone, tmp_path):
    me, _ = seated(server, phone(), count=2)
    newer = shutil.copytree(BUILT, tmp_path / "newer")
    for path in (newer / "version", newer / "index.html"):
        path.write_text(path.read_text("utf-8").replace(server.node.page.version, "new"), "utf-8")
    world.restart(server, page=Page(newer))
    expect(me("meta[name=page-version]")).to_have_attribute("content", "new")
    me.bid(1, 2)


def test_tapping_does_not_keep_a_slow_link_from_connecting(asleep):
    asleep.page.evaluate(
        """() => {
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) {
                setTimeout(() => send.call(this, text), 1500);
            };
            setInterval(() => dispatchEvent(new Event("pointerdown")), 300);
        }"""
    )
    asleep.page.clock.resume()
    expect(asleep(".standing")).to_contain_text("two twos")
