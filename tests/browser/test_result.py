"""The podium, what is told of a game, and sharing it."""

from playwright.sync_api import expect

from tests.browser.phone import as_guest
from tests.server.guests import Guest, join


def played(server, me):
    """Cy's false four fours is raised, and Dee, Bob and Cy go out in that order."""
    ann, me, cy, dee = as_guest(server, me, [2], [3], [4], [5], palifico="off")
    bob, load = Guest(server, me.code, me.token), server.world.dice.load
    ann.do("start")
    for guest, bid in ((ann, (1, 2)), (bob, (2, 2)), (cy, (4, 4)), (dee, (4, 6))):
        guest.bid(*bid)
    load([2], [3], [4])
    ann.move("doubt")
    ann.bid(1, 2)
    load([2], [4])
    bob.move("doubt")
    cy.bid(2, 6)
    ann.move("doubt")
    me.at(ann.view["step"])
    me.go_on()
    return ann, me


STORIES = [
    "Boldest bluff that lived: Cy bid four fours, with 1 on the table.",
    "Longest round: round 1, with 4 bids.",
]


def test_the_result_has_every_place_the_evenings_score_and_true_stories(server, phone):
    ann, me = played(server, phone())
    join(server, ann.code, "Eve")
    expect(me(".podium .name")).to_have_text(["Ann", "Cy", "Bob"])
    expect(me(".podium .step > b")).to_have_text(["1", "2", "3"])
    expect(me(".places li")).to_have_text(["4Dee", "–Eve"])
    expect(me(".wins")).to_have_accessible_name("1 win")
    expect(me(".stories li")).to_have_text(STORIES)


def test_a_bid_made_before_a_reroll_is_not_called_a_bluff(server, phone):
    ann, me = as_guest(server, phone(), [6], [6], reroll=True)
    ann.do("start")
    ann.bid(2, 5)
    server.world.dice.load([2])
    me.make("[aria-label=Re-roll]")
    me.bid(2, 6)
    with me.page.expect_response("**/showdowns"):
        ann.move("doubt")
        me.at(ann.view["step"])
        me.go_on()
    assert "bluff" not in me.copied("share-result.copy")


def test_a_game_is_shared_as_a_few_lines_that_do_not_lead_to_the_table(server, phone):
    ann, me = played(server, phone())
    expect(me(".stories li")).to_have_count(2)
    *lines, link = me.copied("share-result.copy").splitlines()
    assert lines[1:] == ["🥇 Ann", "🥈 Cy", "🥉 Bob", "4. Dee", *STORIES]
    assert lines[0].endswith("3 rounds")
    assert link.endswith(f"/g/{ann.table['game_id']}")
