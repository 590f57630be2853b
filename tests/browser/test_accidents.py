"""Taps that come twice, and news that comes at an awkward moment."""

from playwright.sync_api import expect

from tests.browser.phone import seated

# As an iPhone sends them: two touches on one spot, each counted as a first click.
TAP_TWICE = """async ({x, y, width, height}) => {
    const at = {clientX: x + width / 2, clientY: y + height - 8, bubbles: true, cancelable: true};
    const hit = [];
    for (const _ of [1, 2]) {
        const target = document.elementFromPoint(at.clientX, at.clientY);
        hit.push(target.closest("button").className);
        target.dispatchEvent(new PointerEvent("pointerdown", {...at, pointerType: "touch"}));
        const click = new MouseEvent("click", {...at, detail: 1});
        target.dispatchEvent(Object.defineProperty(click, "timeStamp", {value: 1e9}));
        await new Promise((done) => setTimeout(done, 500));
    }
    return hit;
}"""


def test_a_double_tap_confirms_nothing(server, phone):
    me, bob = seated(server, phone(), count=2)
    me.menu()
    assert me.page.evaluate(TAP_TWICE, me.button("leave").bounding_box())[1] == "danger"
    assert not bob.table["players"][0]["left"]


def test_a_double_tap_or_enter_makes_no_opening_bid(server, phone):
    me, bob = seated(server, phone(), [2, 2], [3, 3], palifico="choice")
    me.bid(4, 6)
    bob.move("doubt")
    expect(me(".go-on")).to_be_focused()
    me.page.wait_for_timeout(600)
    me.page.keyboard.down("Enter")
    expect(me(".choice button").first).to_be_focused()
    me.page.keyboard.down("Enter")
    me.page.keyboard.up("Enter")
    me(".choice .primary").hover()
    assert bob.view["phase"] == "choice"
    assert "bid" in me.page.evaluate(TAP_TWICE, me(".choice .primary").bounding_box())[1]
    assert (bob.view["palifico"], bob.view["bid"]) == (True, None)


def test_a_recovery_can_be_answered_over_an_open_menu_and_a_cancelled_one_goes(server, phone):
    me, bob = seated(server, phone(), count=2)
    bob.close()
    me.menu()
    guest = phone()
    guest.page.goto(f"/t/{me.code}")
    guest.tap("lost-seat.recover", name="Bob")
    expect(me(".recovery")).to_be_visible()
    guest.tap("cancel")
    expect(me(".recovery")).to_have_count(0)
    guest.tap("lost-seat.recover", name="Bob")
    me.tap("recovery-refuse")
    guest.sees("recovery-refused")


def test_a_showdown_from_before_the_lobby_does_not_open_the_next_game(server, phone):
    me, bob = seated(server, phone(), count=2)
    me.bid(1, 2)
    bob.move("doubt")
    me.menu("end-game", "confirm")
    me.tap("start")
    expect(me(".game")).to_have_attribute("data-game", "2")
    assert me(".showdown").count() == 0


def test_a_guest_takes_over_from_a_host_who_never_starts(world, server, phone):
    me, bob = seated(server, phone(), count=2)
    me.menu("the-players")
    me.tap("manage", name="Bob")
    me.tap("make-host")
    bob.until(lambda table: table["host"] == 1)
    bob.do("end")
    world.wait(60)
    me.page.reload()
    me.tap("take-over")
    expect(me(".start")).to_be_enabled()


def test_a_showdown_does_not_turn_into_the_bid_button_by_itself(world, server, phone):
    me = phone()
    me.page.clock.install()
    me, bob = seated(server, me, [2] * 5, [3] * 5)
    me.bid(1, 2)
    bob.move("doubt")
    bob.bid(1, 3)
    me.at(bob.view["step"])
    me.page.clock.run_for(12_000)
    expect(me(".go-on")).to_have_text(me.words("go-on.your-turn"))
