"""What the page fetches, and when."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import HOST, Phone
from tests.browser.profile import Profile
from tests.browser.words import PageWords
from tests.server.guests import open_table

BUDGET = 100_000
HAND_GAMES_BUDGET = 130_000


def catalogs_fetched(me):
    names = me.page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    return re.findall(r"/words-(\w+)-", " ".join(names))


def test_from_a_link_to_the_first_bid_is_within_the_budget(browser, server, proxy, tmp_path):
    """Every byte that comes down the wire, with headers and the socket's. Russian's words are the
    longest, and a browser fetches the most where it trusts the page.
    """
    ann, profile = open_table(server), Profile(browser, tmp_path / "profile")
    server.reach.public_url = "https://dice.test"  # With an address, the lobby has a QR code.
    me = Phone(profile, proxy, language="ru", host="localhost", reduced_motion="no-preference")
    with me.context:
        me.join(ann.code, "Боря")
        server.world.dice.load([1, 2, 3, 4, 5], [2, 2, 3, 3, 6])
        ann.do("start")
        ann.bid(1, 2)
        me.at(ann.view["step"])
        me.page.wait_for_timeout(1_000)
        assert proxy.carried["answers"] <= BUDGET

        # The rest is fetched as soon as the bid is made, and so is there when the link is not.
        with me.page.expect_response("**/assets/menu-*"):
            me.make(".bid")


def test_from_a_link_to_the_first_claim_is_within_its_budget(browser, server, proxy, tmp_path):
    """Measured in the same way. A hand game's code, styles and words come on top of the page's."""
    ann, profile = open_table(server, preset="poker-dice"), Profile(browser, tmp_path / "profile")
    server.reach.public_url = "https://dice.test"
    me = Phone(profile, proxy, language="ru", host="localhost", reduced_motion="no-preference")
    with me.context:
        me.join(ann.code, "Боря")
        ann.do("start")
        ann.play_on()
        me.at(ann.view["step"])
        me.page.wait_for_timeout(1_000)
        assert proxy.carried["answers"] <= HAND_GAMES_BUDGET


def test_a_game_that_cannot_be_fetched_is_waited_for(server, phone):
    ann, me = open_table(server, preset="mia"), phone()
    me.page.route("**/assets/hands-en-*", lambda route: route.abort())
    me.page.route("**/api/bots", lambda route: route.abort())
    me.page.goto(f"/t/{ann.code}")
    me.sees("no-connection")
    me.page.unroute_all()
    me.sees("preset-mia")


@pytest.mark.parametrize(("locale", "language"), [("ru", "ru"), ("es-PE", "es"), ("de", "en")])
def test_only_the_readers_words_are_fetched_and_they_do_not_wait_for_the_script(
    browser, server, locale, language
):
    with browser.new_context(locale=locale) as context:
        page = context.new_page()
        page.goto(f"http://{HOST}:{server.port}/cup")
        expect(page.get_by_text(PageWords(language)("roll"), exact=True)).to_be_visible()
        fetched = page.evaluate(
            """performance.getEntriesByType("resource")
            .filter((each) => each.name.includes("/words-"))
            .map((each) => [each.name.split("-")[1], each.initiatorType])"""
        )
    assert fetched == [[language, "link"]]


def test_nothing_is_drawn_until_the_words_come(phone):
    me, held = phone(language="ru"), []
    me.page.route("**/assets/words-*", lambda route: held.append(route))
    me.page.goto("/", wait_until="domcontentloaded")
    expect(me("html")).to_have_attribute("lang", "ru")
    expect(me("#app")).to_be_empty()
    me.page.unroute("**/assets/words-*")
    me.sees("cup-mode")


def test_another_language_is_fetched_when_chosen_and_kept_over_a_reload(phone):
    me = phone()
    me.page.goto("/")
    me.page.get_by_role("button", name="Español").click()
    me.words = PageWords("es")
    me.sees("cup-mode")
    assert catalogs_fetched(me) == ["en", "es"]
    me.page.reload()
    me.sees("cup-mode")


def test_with_no_network_the_language_waits_and_the_cup_still_opens(phone):
    me = phone()
    me.page.goto("/", wait_until="networkidle")
    me.sees("cup-mode")
    me.context.set_offline(True)
    me.page.get_by_role("button", name="Русский").click()
    me.sees("no-connection")
    expect(me("html")).to_have_attribute("lang", "en")
    me("a[href='/cup']").click()
    me.tap("roll")
    me.context.set_offline(False)
    me.words = PageWords("ru")
    me.sees("roll-count", count=1)


def test_a_link_that_names_a_language_opens_in_the_readers_own(server, phone):
    ann = open_table(server)
    me = phone(language="es")
    me.page.goto(f"/t/{ann.code}?lang=ru")
    me.give_name("Bob")
    expect(me.button("menu")).to_be_visible()
    assert catalogs_fetched(me) == ["es"]


def test_a_screen_on_demand_waits_for_its_styles(phone):
    me, held = phone(), []
    me.page.route("**/assets/later-*.css", lambda route: held.append(route))
    me.page.goto("/odds", wait_until="domcontentloaded")
    me.sees("loading")
    expect(me(".calculator")).to_have_count(0)
    me.page.unroute("**/assets/later-*.css")
    expect(me(".odds-chart")).to_be_visible()
