"""What a hand game's table sounds and feels like."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands.test_table import at_table
from tests.browser.test_table_sounds import DOUBT, TURN, listening

LOSS, RARE = "220", "30,40,30,40,30"


def sounded(me, move):
    """Waits for the move to be heard, and gives what was felt by then."""
    me.page.evaluate("heard = felt.length = 0")
    move()
    me.page.wait_for_function("() => heard > 0")
    return me.page.evaluate("felt")


def feels(me, *patterns):
    me.page.wait_for_function("(count) => felt.length >= count", arg=len(patterns))
    assert me.page.evaluate("felt") == list(patterns)


def claimed(server, phone, preset, hand, *rolls, **rules):
    me = listening(phone())
    _, *others = at_table(server, me, preset, *rolls, others=("Bob", "Cy"), **rules)
    me.claim(hand)
    # The deal's last sound comes most of a second after its first.
    me.page.wait_for_timeout(1_000)
    me.page.evaluate("felt.length = 0")
    return me, *others


@pytest.mark.parametrize(
    ("preset", "first", "rerolled", "second", "third"),
    [("mia", "41", None, [5, 1], [6, 1]), ("poker-dice", "pair 22", [1], [3, 3], [4, 4])],
)
def test_each_move_is_heard_and_only_ones_own_turn_is_felt(
    server, phone, preset, first, rerolled, second, third
):
    me, bob, cy = claimed(server, phone, preset, first, [1, 1, 2, 3, 4])
    assert sounded(me, lambda: bob.move("accept")) == []
    if rerolled:
        assert sounded(me, lambda: bob.move("reroll", dice=rerolled)) == []
    assert sounded(me, lambda: bob.move("claim", hand=second)) == []
    assert sounded(me, lambda: cy.move("accept")) == []
    cy.move("claim", hand=third)
    feels(me, TURN)


def test_a_claimant_feels_the_doubt_and_the_lost_life(server, phone):
    me, bob, _ = claimed(server, phone, "mia", "65", [4, 1], next_starter="winner")
    sounded(me, lambda: bob.move("doubt"))
    expect(me(".outcome")).to_have_text("You lose a life.")
    feels(me, DOUBT, LOSS)


def test_a_32_is_felt_by_those_who_pay_for_it(server, phone):
    me, bob, _ = claimed(server, phone, "mexicali", "41", [4, 1], [3, 2])
    bob.move("accept")
    bob.move("show")
    feels(me, RARE)
