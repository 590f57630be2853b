"""A person with a browser of their own."""

import re

from playwright.sync_api import expect

from tests.browser.words import PageWords
from tests.server.guests import PLAIN, join, open_table, plain_move

HOST = "party.test"
_NETWORK_NOISE = re.compile("Failed to load resource|WebSocket")


class Phone:
    def __init__(self, browser, server, language="en", size=(390, 760), host=HOST, **settings):
        self.server, self.errors = server, []
        self.words = PageWords(language)
        self.context = browser.new_context(
            base_url=f"http://{host}:{server.port}",
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            **{"has_touch": True, "reduced_motion": "reduce", **settings},
        )
        self.context.set_default_timeout(15_000)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", self._note)
        self.page = self.context.new_page()

    def _note(self, message):
        if message.type == "error" and not _NETWORK_NOISE.search(message.text):
            self.errors.append(message.text)

    def __call__(self, selector, **filters):
        return self.page.locator(selector, **filters)

    def button(self, key, **arguments):
        name = self.words(key, **arguments)
        return self.page.get_by_role("button", name=name, exact=True).last

    def tap(self, key, **arguments):
        self.button(key, **arguments).click()

    def sees(self, key, **arguments):
        text = self.page.get_by_text(self.words(key, **arguments))
        expect(text.and_(self(":not(.unseen)")).first).to_be_visible()

    def menu(self, *keys):
        for key in ("menu", *keys):
            self.tap(key)

    def close_sheets(self):
        while sheets := self("dialog[open]").count():
            self.page.keyboard.press("Escape")
            expect(self("dialog[open]")).not_to_have_count(sheets)

    def give_name(self, name):
        self("#name").fill(name)
        self("#name").press("Enter")

    def join(self, code, name):
        self.page.goto(f"/t/{code}")
        self.give_name(name)
        expect(self(".top-bar")).to_be_visible()
        self.code = code
        return self

    @property
    def token(self):
        return self.page.evaluate("JSON.parse(localStorage['dudo.seats'])[0].token")

    def copied(self, key):
        """Tap a button that copies, and return what went to the clipboard."""
        self.page.evaluate(
            "addEventListener('copy', (event) => { window.copied = event.target.value })"
        )
        self.tap(key)
        return self.page.evaluate("window.copied")

    def private_link(self):
        self.menu("devices")
        link = self.copied("move-seat.copy")
        self.close_sheets()
        return link

    def peek(self):
        self(".peek").hover()
        self.page.mouse.down()

    def stop_time(self):
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 2)

    def opens_a_socket_within(self, milliseconds):
        with self.page.expect_websocket(timeout=5_000):
            self.page.clock.run_for(milliseconds)
        return True

    def bid(self, quantity, face):
        self(f"input[name=face][value='{face}']").click()
        wanted = self(f"input[name=quantity][value='{quantity}']")
        while not wanted.count():
            lowest = int(self("input[name=quantity]").first.get_attribute("value"))
            self.tap("pick-quantity.fewer" if quantity < lowest else "pick-quantity.more")
        wanted.click()
        self.make(".bid")

    def claim(self, hand):
        """A hand as its digits. A poker hand also takes its kind: `two-pairs 5522`."""
        *shape, digits = hand.split()
        keys = {"shape": shape[0], "first": digits[0]} if shape else {"hand": digits}
        if shape and len(set(digits)) == 2:
            keys["second"] = digits[-1]
        for name, value in keys.items():
            self(f"input[name={name}][value='{value}']").click()
        self.make(".bid")

    def make(self, control):
        """Tap a move's control, and wait until the move has been played."""
        step = self(".game").get_attribute("data-step")
        self(control).click()
        expect(self(".game")).not_to_have_attribute("data-step", step)

    def at(self, step):
        expect(self(".game")).to_have_attribute("data-step", str(step))

    def go_on(self):
        """Put away the showdowns. The button ignores a tap that comes at once, so tap again."""
        while self(".go-on, .game > .awaited").count():
            self.page.evaluate("document.querySelector('.go-on')?.click()")
            self.page.wait_for_timeout(100)


def empty_table(server, **rules):
    body = {"name": None, "rules": {**PLAIN, **rules}}
    return server.http.post("/api/tables", json=body).json()["code"]


def seated(server, phone, *hands, count=None, **rules):
    """A game that has begun. The phone is Ann, who opens; programs play the other seats."""
    code = empty_table(server, **({"dice": len(hands[0])} if hands else {}), **rules)
    phone.join(code, "Ann")
    others = [
        join(server, code, name) for name in ("Bob", "Cy", "Dee")[: (count or len(hands)) - 1]
    ]
    server.world.dice.load(*hands)
    phone.tap("start")
    expect(phone(".dock.my-turn")).to_be_visible()
    return phone, *others


def as_guest(server, phone, *hands, count=2, **rules):
    """A lobby in which a program, Ann, is the host, and the phone is Bob."""
    ann = open_table(server, **({"dice": len(hands[0])} if hands else {}), **rules)
    phone.join(ann.code, "Bob")
    others = [join(server, ann.code, name) for name in ("Cy", "Dee")[: (len(hands) or count) - 2]]
    server.world.dice.load(*hands)
    return ann, phone, *others


def play_plainly(phone, view):
    move = plain_move(view)
    if move["type"] == "bid":
        phone.bid(move["quantity"], move["face"])
    else:
        phone.make(".doubt" if move["type"] == "doubt" else ".choice .primary")
