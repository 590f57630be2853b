"""The showdown as it plays out on the table, with motion on and the page's clock in hand."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import as_guest
from tests.server.guests import Guest, begin, open_table

LIFTS = """seats => Object.fromEntries(seats.map((seat) => [
    seat.querySelector(".name").textContent, parseFloat(seat.style.getPropertyValue("--lift"))]))"""


@pytest.fixture
def me(phone):
    me = phone(reduced_motion="no-preference")
    me.page.clock.install()
    return me


def until_the_call(me):
    """The page fetches the showdown's code only as its time passes."""
    expect(me(".awaited, .showdown").first).to_be_attached()
    me.page.clock.run_for(50)
    expect(me(".untold")).to_be_attached()
    me.page.clock.run_for(50)
    expect(me(".untold .tally")).to_be_visible()
    me.page.clock.run_for(50)


def doubted(server, me, *hands, bid, pace="normal", **rules):
    """Ann bids, Bob doubts by his own socket, and the page's time stands at the call."""
    ann, me, *_ = as_guest(server, me, *hands, **rules)
    ann.do("settings", settings={"pace": pace})
    ann.do("start")
    ann.bid(*bid)
    me.at(ann.view["step"])
    me.stop_time()
    Guest(server, me.code, me.token).move("doubt")
    until_the_call(me)
    return ann


def until_the_verdict(me):
    """What the count said on the way, and how many milliseconds that took."""
    said, elapsed = [], 0
    while me(".untold").count():
        said.append(me(".progress").inner_text())
        me.page.clock.run_for(100)
        elapsed += 100
    return list(dict.fromkeys(said)), elapsed


def test_the_count_runs_up_and_nothing_gives_the_verdict_away_before_its_time(server, me):
    doubted(server, me, [4, 2], [1, 3], [4, 5], bid=(4, 4), next_starter="winner")
    expect(me(".verdict .outcome")).to_have_css("opacity", "0")
    expect(me(".go-on")).to_have_text(me.words("go-on.unknown"))
    assert (me(".change").count(), me.page.title()) == (0, "Dudo")

    said, elapsed = until_the_verdict(me)
    assert said == [f"needs {number} more" for number in ("four", "three", "two", "one")]
    assert 3_000 < elapsed < 4_000
    expect(me(".catcher")).to_have_text("3")
    expect(me(".seat:has(.change.loss) .name")).to_have_text("Ann")
    me.page.clock.run_for(100)
    expect(me.page).to_have_title("● Your turn · Dudo")


def test_cups_lift_in_turn_round_the_table_and_the_bidders_last(server, me):
    doubted(server, me, [2], [3], [4], [5], bid=(2, 4))
    lifts = me(".seat").evaluate_all(LIFTS)
    assert sorted(lifts, key=lifts.get) == ["Bob", "Cy", "Dee", "Ann"]
    assert len(set(lifts.values())) == 4


def test_a_crowd_takes_no_longer_and_every_die_is_counted(server, me):
    host, second, *_ = begin(server, count=20)
    me.page.goto(f"/t/{host.code}#seat={second.token}")
    host.bid(30, 4)
    me.at(host.view["step"])
    me.stop_time()
    second.move("doubt")
    until_the_call(me)
    me.page.clock.run_for(3_330)
    expect(me(".untold .catcher")).to_have_text(str(host.view["last"]["count"]))
    assert until_the_verdict(me)[1] <= 200


def test_the_fast_pace_shortens_it(server, me):
    doubted(server, me, [2, 2], [3, 3], bid=(1, 2), pace="fast")
    assert 1_500 < until_the_verdict(me)[1] < 2_400


def test_a_tap_skips_to_the_verdict_even_over_the_button(server, me):
    doubted(server, me, [2, 2], [3, 3], bid=(1, 2))
    me.page.clock.run_for(600)
    me(".go-on").click(force=True)
    expect(me(".verdict .outcome")).to_have_css("opacity", "1")
    expect(me(".catcher")).to_have_text("2")


def test_a_screen_reader_hears_the_verdict_at_once_and_goes_on_with_one_press(server, me):
    doubted(server, me, [2, 2], [3, 3], bid=(1, 2))
    expect(me(".narrator")).to_contain_text("You lose a die.")
    me.page.clock.run_for(600)
    me.page.keyboard.press("Space")
    expect(me(".showdown")).to_have_count(0)


def test_with_reduced_motion_there_is_no_wait(server, phone):
    ann, me = as_guest(server, phone(), [2, 2], [3, 3])
    ann.do("start")
    ann.bid(1, 2)
    me.make(".doubt")
    assert me(".untold").count() == 0
    expect(me(".verdict .outcome")).to_have_css("opacity", "1")


def test_a_last_die_has_its_suspense_and_the_winner_is_stamped_only_at_the_end(server, me):
    doubted(server, me, [2], [3], bid=(1, 2))
    me.sees("last-die")
    assert me(".moment, .seat.out").count() == 0
    until_the_verdict(me)
    expect(me(".moment")).to_have_text("Ann wins!")
    expect(me(".seat.out .name")).to_have_text("Bob")


def test_an_exact_calza_and_a_palifico_get_their_moments(server, phone):
    ann, me, cy = as_guest(server, phone(), [2, 2], [3, 3], [4, 4])
    ann.do("start")
    ann.bid(2, 2)
    me.make(".calza")
    expect(me(".moment")).to_have_text(me.words("spot-on"))
    me.go_on()
    me.bid(6, 6)
    cy.move("doubt")
    me.at(cy.view["step"])
    me.go_on()
    expect(me(".moment")).to_have_text(me.words("palifico-moment"))


def test_a_quick_rematch_does_not_give_the_winner_away(server, me):
    ann = doubted(server, me, [2], [3], bid=(1, 2))
    ann.do("start")
    expect(me("[role=log]:has(.news)")).to_have_css("opacity", "0")
    until_the_verdict(me)
    expect(me("[role=log]:has(.news)")).to_have_css("opacity", "1")


def test_in_a_crowd_the_player_who_goes_out_stays_in_sight_for_it(server, phone):
    host = open_table(server, dice=1)
    me = phone().join(host.code, "Bob")
    for _ in range(98):
        host.do("add-bot")
    host.do("start")
    host.bid(100, 6)
    me.make(".doubt")
    expect(me(".seat.out:has(.change) .name")).to_have_text("Ann")
