"""Hints, the guide, the calculator and the review."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import seated
from tests.server.guests import Guest, begin

SURE_DOUBT = re.compile(r"^Dudo! .+ loses a die .+; doubting, less than 1 in 10\.")


def test_hints_follow_the_finger_and_a_suggestion_gives_its_reason(server, phone):
    me, bob = seated(server, phone(), [4, 4], [2, 3], calza="off")
    expect(me(".chance")).to_have_count(0)
    me.menu("the-players")
    me.page.get_by_label(me.words("hints")).check()
    me.close_sheets()
    for quantity, chance in ((2, "100%"), (3, "56%"), (4, "11%")):
        me(f"input[name=quantity][value='{quantity}']").check()
        expect(me(".bid .chance")).to_have_text(chance)
    me.bid(1, 4)
    bob.bid(3, 5)
    expect(me(".standing .chance")).to_have_text("true: 0%")
    me.tap("suggest")
    expect(me(".speech")).to_have_text(SURE_DOUBT)
    me.tap("hide-dice")
    expect(me(".chance")).to_have_count(0)


def hinted(server, me, *hands, **rules):
    me, bob = seated(server, me, *hands, **rules)
    Guest(server, me.code, me.token).do("settings", settings={"hints": True})
    return me, bob


def test_the_yellow_button_offers_the_hints_bid(server, phone):
    me, _ = hinted(server, phone(), [4, 4, 4, 2, 3], [5] * 5, show_and_reroll=True)
    me("input[name=face][value='6']").click()
    me("input[name=quantity]").last.click()
    me.tap("suggest")
    named = me(".speech b").inner_text().split(",")[0].strip(". ")
    expect(me(".bid")).to_contain_text(named)


def test_hidden_dice_keep_the_hint_hidden_and_say_how_to_show_one(server, phone):
    me, bob = hinted(server, phone(), [4, 4], [2, 3], show_and_reroll=True)
    me.bid(1, 4)
    bob.bid(3, 5)
    me.tap("hide-dice")
    me.sees("your-dice.unhide-to-show")
    me.tap("suggest")
    expect(me(".speech")).to_have_text(me.words("suggest.covered"))
    assert me(".advised").count() == 0
    me.peek()
    expect(me(".speech")).to_have_text(SURE_DOUBT)
    expect(me(".doubt.advised")).to_be_visible()


def test_back_from_the_guides_links_returns_to_the_same_place(phone):
    me = phone()
    me.page.goto("/guide")
    me("[data-option=calza] summary").click()
    for link, back in (("Odds", lambda: me.tap("back")), ("Cacho", me.page.go_back)):
        me.page.get_by_role("link", name=link, exact=True).scroll_into_view_if_needed()
        top = me.page.evaluate("scrollY")
        me.page.get_by_role("link", name=link, exact=True).click()
        expect(me(".guide")).to_have_count(0)
        back()
        expect(me("[data-option=calza]")).to_have_attribute("open", "")
        assert me.page.evaluate("scrollY") == top > 0


def test_the_guide_that_a_table_opens_closes_back_to_the_table(server, phone):
    me, _ = seated(server, phone(), count=2)
    me.menu()
    with me.context.expect_page() as opened:
        me.page.get_by_role("link", name=me.words("guide")).click()
    expect(opened.value.locator(".example").first).to_be_visible()
    with opened.value.expect_event("close"):
        opened.value.evaluate("setTimeout(() => document.querySelector('.icon').click())")


def test_the_chosen_level_sits_at_the_table(server, phone):
    me = phone()
    me.page.goto("/")
    me("input[name=level][value=master]").check()
    me.tap("play-bots")
    expect(me(".seat")).to_have_count(3)
    members = server.table(me.page.url.split("/")[-1]).members.values()
    assert [member.level for member in members] == [None, "master", "master", "master"]


def test_the_calculator_charts_the_chances_and_never_rounds_to_certainty(phone):
    me = phone(language="ru")
    me.page.goto("/odds")
    for face in (6, 6, 2, 3, 4):
        me(".dice-keys button").nth(face - 1).click()
    me.sees("odds-screen.expected", expected="7", total=20)
    expect(me(".bar").first).to_have_text("98%")
    me.page.get_by_label(me.words("odds-screen.wild")).uncheck()
    me.sees("odds-screen.expected", expected="4,5", total=20)
    me.page.reload()
    expect(me(".bar").first).to_have_text("100%")
    expect(me(".bar").nth(2)).to_have_text("74%")
    expect(me(".bar").last).to_have_text("<1%")


def test_the_calculator_shows_no_old_chances_tries_again_and_clears(phone):
    me, hanging = phone(), []
    me.page.goto("/odds")
    expect(me(".odds-chart")).to_be_visible()
    me.page.route("**/api/odds", lambda route: hanging.append(route))
    me(".dice-keys button").nth(5).click()
    me.sees("loading")
    expect(me(".odds-chart")).to_be_hidden()
    hanging.pop().abort()
    me.sees("no-connection")
    me.page.unroute("**/api/odds")
    me.sees("odds-screen.expected", expected="7.3", total=20)
    me.tap("odds-screen.clear")
    me.sees("odds-screen.expected", expected="6.7", total=20)


@pytest.mark.parametrize("path", ["/odds", "/g/none", "/cup"])
def test_every_page_has_the_language_switch(phone, path):
    me = phone()
    me.page.goto(path)
    me.page.get_by_role("button", name="Русский", include_hidden=True).wait_for(state="attached")
    me("details").evaluate_all("all => all.forEach((details) => { details.open = true })")
    me.page.get_by_role("button", name="Русский").click()
    expect(me("html")).to_have_attribute("lang", "ru")


def test_a_finished_game_is_reviewed_by_a_link_without_the_tables_code(server, phone):
    me, bob = seated(server, phone(), [2, 3], [4, 4], palifico="off")
    me.bid(2, 6)
    server.world.dice.load([5], [3, 3])
    bob.move("doubt")
    me.at(bob.view["step"])
    me.go_on()
    me.bid(3, 5)
    bob.move("doubt")
    me.at(bob.view["step"])
    me.go_on()
    expect(me(".winner h2")).to_be_focused()
    link = me.page.get_by_role("link", name=me.words("review")).get_attribute("href")

    friend = phone()
    friend.page.goto(link)
    friend.sees("wins", name="Bob")
    expect(friend(".decisions li").first).to_contain_text("11%bluff")
    friend.button("review-screen.later").press("Enter")
    expect(friend.button("review-screen.later")).to_be_disabled()
    expect(friend.button("review-screen.later")).to_be_focused()
    expect(friend(".verdict")).to_contain_text("three fives")
    expect(friend(".winning-chart svg").first).to_have_attribute("aria-label", "50%, 23%, 0%")
    friend.sees("review-screen.bluffing", bluffs=2, claims=2, caught=2)
    assert me.code not in link + friend.page.content()


def test_the_spanish_review_has_one_name_for_each_mark(server, phone):
    ann, bob = begin(server, [2, 2], [2, 2], palifico="off")
    ann.bid(1, 2)
    bob.move("doubt")
    me = phone(language="es")
    me.page.goto(f"/g/{ann.table['game_id']}")
    expect(me(".decisions .mistake")).to_have_text("duda precipitada")
    expect(me(".tallies")).to_contain_text("Dudas precipitadas: 1. Dudas omitidas: 0.")
