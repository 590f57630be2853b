"""Which screen makes the table's sounds."""

from playwright.sync_api import expect

from tests.browser.phone import seated

LISTEN = """window.heard = 0; window.felt = [];
navigator.vibrate = (pattern) => felt.push(pattern.join());
for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const start = prototype.start;
    prototype.start = function (...at) { heard++; start.apply(this, at); };
}"""
TURN, DOUBT = "80,60,80", "140"


def listening(phone):
    phone.context.add_init_script(LISTEN)
    return phone


def test_a_big_screen_that_can_be_heard_takes_all_but_the_turns_cue_from_the_phones(server, phone):
    me, bob, cy = seated(server, listening(phone()), count=3)
    screen = listening(phone(size=(1280, 720)))
    screen.context.add_init_script("localStorage['dudo.muted'] ??= 'true'")
    screen.page.goto(f"/t/{me.code}/screen")
    me.bid(1, 2)
    # The deal's last sound comes most of a second after its first.
    me.page.wait_for_timeout(1_000)

    def sounds_at(move):
        for each in (me, screen):
            each.page.evaluate("heard = felt.length = 0")
        move()
        for each in (me, screen):
            each.at(bob.view["step"])
        me.page.wait_for_timeout(300)
        return me.page.evaluate("[heard > 0, felt]"), screen.page.evaluate("heard > 0")

    assert sounds_at(lambda: bob.bid(2, 2)) == ([True, []], False)
    screen.tap("screen-sound")
    expect(screen.button("screen-sound")).to_have_attribute("aria-pressed", "true")
    server.world.wait(1)
    bob.until(lambda table: table["sound_carried"])
    assert sounds_at(lambda: cy.bid(3, 2)) == ([True, [TURN]], True)
    assert sounds_at(lambda: me.bid(4, 2)) == ([False, []], True)

    screen.tap("screen-sound")
    server.world.wait(1)
    bob.until(lambda table: not table["sound_carried"])
    (heard, felt), on_the_screen = sounds_at(lambda: bob.move("doubt"))
    assert (heard, felt[0], on_the_screen) == (True, DOUBT, False)
