"""Phones lock, networks change and servers restart. The page's clock is in the test's hand."""

import shutil

import pytest
from playwright.sync_api import expect

from dudo.server.http.page import BUILT, Page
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


def test_a_page_left_open_over_an_upgrade_reloads_itself(world, server, phone, tmp_path):
    me, _ = seated(server, phone(), count=2)
    newer = shutil.copytree(BUILT, tmp_path / "newer")
    for path in (newer / "version", newer / "index.html"):
        path.write_text(path.read_text("utf-8").replace(server.node.page_version, "new"), "utf-8")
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


def test_in_an_outage_the_page_asks_by_http_before_it_tries_another_socket(world, server, phone):
    me, sockets = phone(), []
    me.page.clock.install()
    me, bob = seated(server, me, count=2)
    me.page.on("websocket", lambda socket: sockets.append(socket))
    server.stop()
    for _ in range(6):
        with me.page.expect_event("requestfailed", lambda request: "/api/bots" in request.url):
            me.page.clock.run_for(4_000)
    assert len(sockets) <= 2
    bob.again(world.serve(port=server.port))
    expect(me(".reconnecting")).to_have_count(0)
    me.bid(1, 2)
