"""What a player sees and can tap during a game."""

import json

import pytest
from playwright.sync_api import expect

from dudo import Game
from tests.browser.phone import seated


def values(inputs):
    return inputs.evaluate_all("inputs => inputs.map(input => Number(input.value))")


def test_only_legal_bids_are_offered_and_a_face_picks_its_least(server, phone):
    me, bob = seated(server, phone(), [1, 2, 2, 5, 6], [3] * 5)
    assert values(me("input[name=face]:enabled")) == [2, 3, 4, 5, 6]
    expect(me(".doubt")).to_be_disabled()
    me.bid(2, 2)
    bob.bid(4, 5)
    for face, least, lit in ((6, 4, 2), (2, 5, 3), (1, 2, 1)):
        me(f"input[name=face][value='{face}']").click()
        assert values(me("input[name=quantity]:checked")) == [least]
        assert min(values(me("input[name=quantity]"))) == least
        expect(me(".own.lit")).to_have_count(lit)
    expect(me(".trail li")).to_have_count(2)
    expect(me(".calza")).to_contain_text(me.words("calza-note.nothing"))


def test_each_reads_in_their_own_language_with_right_plurals(server, phone):
    me, bob = seated(server, phone(language="ru"), [2] * 5, [3] * 5)
    me.bid(1, 5)
    expect(me(".standing")).to_contain_text("одна пятёрка")
    bob.bid(4, 5)
    expect(me(".standing")).to_contain_text("четыре пятёрки")
    expect(me(".bid")).to_contain_text("Пять пятёрок")
    me.menu()
    me.page.get_by_role("button", name="Español").click()
    me.page.reload()
    expect(me(".standing")).to_contain_text("cuatro cincos")


def test_controls_do_not_shift_when_someone_else_moves(server, phone):
    me, bob, cy = seated(server, phone(), count=3, show_and_reroll=True, passing="free")

    def places():
        me.at(bob.view["step"])
        return [me(control).bounding_box() for control in (".doubt", ".calza", ".faces", ".bid")]

    before = places()
    me.bid(1, 2)
    assert places() == before
    bob.bid(2, 2, show=bob.view["dice"][:3])
    assert places() == before
    cy.move("pass")
    assert places() == before


def test_a_calza_is_not_applied_to_a_bid_that_came_under_the_finger(server, phone):
    me, bob, cy, _ = seated(server, phone(), count=4)
    me.bid(1, 2)
    bob.bid(2, 2)
    expect(me(".calza")).to_be_enabled()
    me(".calza").hover()
    me.page.mouse.down()
    cy.bid(9, 2)
    me.at(cy.view["step"])
    me.page.mouse.up()
    me.sees("refusal-stale", move="bid", name="Cy")
    assert cy.view["last"] is None


def test_a_double_tap_makes_one_move(server, phone):
    me, bob = seated(server, phone(), count=2)
    me(".bid").dblclick()
    bob.until(lambda table: table["view"]["bid"])
    me.at(bob.view["step"])
    expect(me(".toast")).to_have_count(0)


def test_a_blind_round_announces_itself_and_hides_my_dice(server, phone):
    me, bob = seated(server, phone(), [2, 2], [3, 3], blind_last_die=True, palifico="off")
    me.bid(2, 2)
    bob.move("doubt")
    me.at(bob.view["step"])
    me.go_on()
    me.sees("blind-round")
    expect(me(".own .unknown")).to_have_count(2)
    expect(me(".seat .counters .lost")).to_have_count(1)


@pytest.mark.parametrize(
    ("rules", "hand", "drawn"),
    [
        ({"pieces": "stars"}, [1, 2], ".star"),
        ({"pieces": "banknotes", "sides": 10}, [10, 2], ".paper text:text-is('0')"),
        ({"sides": 20}, [17, 2], "text:text-is('17')"),
    ],
)
def test_stars_banknotes_and_many_sided_dice_are_drawn(server, phone, rules, hand, drawn):
    me, _ = seated(server, phone(), hand, [2, 2], **rules)
    expect(me(f".hand {drawn}")).to_have_count(1)


def test_no_showdown_is_skipped_because_the_others_moved_on(world, server, phone):
    me, bob, cy = seated(server, phone(), [2] * 5, [3] * 5, [4] * 5)
    me.bid(1, 2)
    bob.bid(15, 6)
    cy.move("doubt")
    bob.bid(14, 5)
    cy.move("doubt")
    me.at(cy.view["step"])
    expect(me(".verdict")).to_contain_text("fifteen sixes")
    expect(me(".verdict")).to_contain_text("fourteen fives")


def test_missed_showdowns_are_in_the_history_and_the_record_downloads(server, phone):
    me, bob, cy = seated(server, phone(), count=3)
    me.bid(1, 2)
    for quantity in (15, 14, 13):
        bob.bid(quantity, 6)
        cy.move("doubt")
        if quantity == 15:
            me.at(cy.view["step"])
            me.go_on()
            me.page.goto("about:blank")
    me.page.goto(f"/t/{me.code}")
    me.tap("missed", count=1)
    me(".history summary").nth(1).click()
    expect(me(".history .verdict")).to_contain_text("fourteen sixes")
    with me.page.expect_download() as download:
        me.page.get_by_role("link", name=me.words("download-record")).click()
    record = json.loads(download.value.path().read_text("utf-8"))
    assert Game.from_record(record).view(None).last.bid.quantity == 13


def test_my_dice_can_be_hidden_from_a_neighbour_and_peeked_at(server, phone):
    me, _ = seated(server, phone(), count=2)
    me.tap("hide-dice")
    expect(me(".own .unknown")).to_have_count(5)
    expect(me(".own.lit")).to_have_count(0)
    me.peek()
    expect(me(".own .unknown")).to_have_count(0)
    me.page.mouse.up()
    expect(me(".own .unknown")).to_have_count(5)


def test_my_turn_sounds_vibrates_and_shows_in_the_title_until_muted(server, phone):
    me = phone()
    me.context.add_init_script(
        """window.alerts = [];
        navigator.vibrate = () => alerts.push("buzz");
        OscillatorNode.prototype.start = () => alerts.push("tone");
        OscillatorNode.prototype.stop = () => {};"""
    )
    me, bob = seated(server, me, count=2)

    def alerts_after_a_lap(quantity):
        me.bid(quantity, 2)
        expect(me.page).to_have_title("Dudo")
        me.page.evaluate("alerts.length = 0")
        bob.bid(quantity + 1, 2)
        expect(me.page).to_have_title("● Your turn · Dudo")
        return set(me.page.evaluate("alerts"))

    assert alerts_after_a_lap(1) == {"buzz", "tone"}
    me.menu()
    me.page.get_by_label(me.words("sound")).uncheck()
    me.close_sheets()
    assert alerts_after_a_lap(3) == set()


def test_a_reaction_takes_one_tap_and_reaches_the_table(server, phone):
    me, bob = seated(server, phone(), count=2)
    me.bid(1, 2)
    me.tap("reactions.wow")
    expect(me(".hand .mood [role=img]")).to_have_accessible_name("Wow")
    assert {"type": "reaction", "member": 0, "emotion": "wow"} in bob.catch_up()


def test_the_turn_clock_and_a_bot_at_a_seat_are_in_plain_sight(world, server, phone):
    me, bob, _ = seated(server, phone(), count=3)
    me.menu("the-players")
    me.page.get_by_label(me.words("turn-clock")).select_option("30")
    me.close_sheets()
    expect(me.page.get_by_role("timer")).to_be_visible()
    bob.do("leave")
    me.sees("seat-left")


def test_after_a_minute_a_button_has_a_bot_make_the_move(world, server, phone):
    me, bob, _ = seated(server, phone(), count=3)
    me.bid(1, 2)
    expect(me.button("nudge")).to_have_count(0)
    world.wait(60)
    me.page.reload()
    me.tap("nudge")
    bob.until(lambda table: table["view"]["turn"] != 1 or table["view"]["last"])


def test_the_host_pauses_and_ends_the_game(server, phone):
    me, bob = seated(server, phone(), count=2)
    me.menu("pause")
    expect(me(".bid")).to_be_disabled()
    me.tap("resume")
    expect(me(".bid")).to_be_enabled()
    me.menu("end-game", "confirm")
    expect(me(".lobby")).to_be_visible()
    assert bob.view is None


def test_a_loss_that_falls_on_everyone_else_is_told_in_one_sentence(server, phone):
    me, bob, _ = seated(server, phone(), [2, 3], [4, 4], [5, 5], exact="all-others")
    me.bid(2, 4)
    bob.move("doubt")
    expect(me(".outcome")).to_have_text("Spot on: everyone but you loses a die.")
