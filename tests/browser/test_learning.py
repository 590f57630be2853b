"""What a move cost, at the table and afterwards: the review, progress, tells and puzzles."""

import re

from playwright.sync_api import expect

from tests.browser.phone import seated
from tests.server.clubs.clubs import found
from tests.server.guests import Guest, begin, open_table, play_like, play_own_turns
from tests.server.test_reviews import finish, odds_against_reader, with_a_bad_doubt


def having_played(me, *games):
    me.page.goto("/")
    me.page.evaluate("(games) => { localStorage['dudo.played'] = JSON.stringify(games) }", games)
    return me


def test_the_review_opens_with_my_game_and_a_costly_move_is_a_tap_away(server, phone):
    game, held = finish(*with_a_bad_doubt(server)), []
    me = having_played(phone(), [game, 1])
    me.page.route("**/judged*", lambda route: held.append(route))
    me.page.goto(f"/g/{game}?round=2")
    me.sees("review-judging")
    expect(me(".decisions li").first).to_contain_text("0%bluff")
    # Not `unroute`, which can strand a request that is on its way.
    me.page.route("**/judged*", lambda route: route.continue_())
    for route in held:
        route.continue_()
    me.sees("review-mistakes", count=2)
    expect(me(".dial")).to_have_text(re.compile(r"^\d+%$"))
    expect(me(".winning-chart svg").nth(1)).to_have_attribute("aria-label", "50%, 23%, 0%")

    me(".costliest button", has_text="Round 1: doubting").click()
    expect(me(".alternatives p")).to_contain_text("Doubting loses a die nearly every time;")
    expect(me(".prospects .made")).to_contain_text("Dudo!played100%")
    assert me.copied("review-link").endswith(f"/g/{game}?round=1")
    me.page.get_by_label(me.words("review-whose")).select_option(label="Ann")
    me.sees("review-mistakes", count=0)


def test_a_game_that_is_too_large_says_so(server, phone):
    guests = begin(server, count=13, dice=1)
    guests[0].bid(1, 2)
    guests[1].move("doubt")
    me = phone()
    me.page.goto(f"/g/{guests[0].table['game_id']}")
    me.sees("review-too-large")
    expect(me(".decisions li").first).to_contain_text("%")
    expect(me(".opener, .dial")).to_have_count(0)


def test_a_hint_compares_and_a_mistake_is_pointed_out_until_it_is_switched_off(server, phone):
    me, bob = seated(server, phone(), [6, 6, 6], [2, 3, 4], palifico="off")
    Guest(server, me.code, me.token).do("settings", settings={"hints": True})
    me.bid(1, 5)
    bob.bid(1, 6)
    me.tap("suggest")
    expect(me(".speech")).to_contain_text("Doubting loses a die nearly every time;")
    hinted = me(".speech b").inner_text().strip(". ").lower()
    me.make(".doubt")
    expect(me(".reveal .second-look")).to_contain_text(f"In that round, {hinted} was better.")
    me.go_on()
    expect(me(".coach .second-look")).to_be_visible()
    me.menu()
    me.page.get_by_label(me.words("second-looks")).uncheck()
    expect(me(".second-look")).to_have_count(0)


def test_progress_has_my_accuracy_my_tells_and_my_mistakes_to_practise(server, phone):
    games = [[game, 0] for game in odds_against_reader(server)]
    ann = open_table(server, dice=1)
    ann.do("add-bot", level="reader")
    ann.do("start")
    ann.bid(2, 6)
    server.world.wait(10)
    play_own_turns(ann)
    me = having_played(phone(), [ann.table["game_id"], 0], *games)
    me.page.goto("/games")
    expect(me(".accuracies a")).to_have_count(5)
    expect(me(".records li")).to_have_text("Reader0 : 1")
    expect(me(".card .aside").first).to_contain_text("you make the lowest claim")

    me.page.get_by_role("link", name=me.words("progress.mistakes")).click()
    me(".puzzle-answers button").first.click()
    me.page.get_by_role("link", name=me.words("puzzle-review")).click()
    expect(me(".summary h2")).to_have_text(me.words("review-own"))
    expect(me("main")).not_to_contain_text(me.words("tells"))


def test_the_daily_puzzle_is_everybodys_and_keeps_its_cups_shut_until_it_is_answered(phone):
    me, friend = phone(), phone()
    for each in (me, friend):
        each.page.goto("/")
        each("a[href='/puzzles']").click()
        expect(each(".position li").first).to_be_visible()
    assert me(".position").inner_html() == friend(".position").inner_html()
    shut = me(".position ul [aria-label$=dice], .position ul [aria-label$=die]")
    assert shut.count()
    me(".puzzle-answers button").first.click()
    expect(shut).to_have_count(0)
    expect(me(".solution h3")).to_be_focused()
    expect(me(".prospects .tag")).to_have_count(1)

    me.tap("puzzle-more")
    for number in (1, 2):
        expect(me("h2")).to_contain_text(f"Puzzle {number} of")
        me(".puzzle-answers button").last.click()
        me.page.reload()
    expect(me("main")).to_contain_text(re.compile(r"Solved at the first try: \d of 3"))


def test_a_club_names_the_evenings_sharpest_player_and_charts_a_members_accuracy(server, phone):
    club = found(server, "Ann", "Bob")
    for seed, levels in enumerate([("master", "random")] * 3 + [("random", "reader")] * 2):
        server.world.clock.lead += 24 * 3600 * (seed == 3)
        guests = club.gather(0, 1, dice=2)
        guests[0].do("start")
        play_like(guests, *levels, seed=seed)
    me = phone()
    me.page.goto(f"/c/{club.link}")
    sharpest = me(".club-summary dl > div", has_text=me.words("sharpest"))
    expect(sharpest.locator("dd")).to_have_text("Bob")
    expect(me(".club-summary")).to_contain_text("2 games")
    sharpest.locator("a").click()
    expect(me(".accuracies a")).to_have_count(5)
