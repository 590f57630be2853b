"""Players who are out guess each claim in secret, and score when its cups are lifted."""

import itertools
import logging

import pytest

from dudo import Bid, Doubt
from dudo.server.limits import Limits
from tests.server.guests import Guest, begin, join, open_table, play_out, recover, seat_of
from tests.server.harness import repeatable_world

RULES = {"loss": "difference", "palifico": "off", "calza": "anyone", "calza_limit": "none"}
HANDS = [2, 2, 3, 3, 3], [2, 4, 4, 5, 6], [3, 4, 4, 4, 6]
"""Three twos and four threes. The first hand is a paso, and the second is not."""


def ann_is_out(server, **rules):
    """Bob opens the second round, in which he, Cy and Dee hold `HANDS`."""
    guests = ann, bob, *_ = begin(server, *[[2] * 5] * 4, **RULES | rules)
    ann.bid(5, 6)
    server.world.dice.load(*HANDS)
    bob.move("doubt")
    return guests


def try_guess(guest, holds, **instead):
    table = guest.table
    claim = {"game": table["game"], "claim": table["guesses"]["claim"]}
    return guest.ask("guess", holds=holds, **claim | instead)


def guess(guest, holds):
    assert try_guess(guest, holds) is None


def own(guest):
    guesses = guest.table["guesses"]
    return guesses["claim"], guesses["mine"]


def score(guest):
    guesses = guest.table["guesses"]
    return guesses["last"], guesses["right"][0], guesses["scored"][0]


def test_there_are_no_guesses_until_somebody_is_out_nor_in_the_rematch(server):
    guests = ann, *_ = begin(server, dice=1)
    assert ann.table["guesses"] is None
    play_out(guests)
    nothing = {"claim": None, "mine": None, "last": [], "right": [0] * 3, "scored": [0] * 3}
    assert ann.table["guesses"] == nothing
    ann.do("start")
    assert ann.table["guesses"] is None


def test_only_a_player_who_is_out_is_offered_the_claim_and_may_guess(server):
    ann, bob, cy, _ = ann_is_out(server)
    late, spectator = join(server, ann.code, "Late"), Guest(server, ann.code, None)
    assert own(ann) == (None, None)
    bob.bid(1, 2)
    claim, _ = own(ann)
    assert claim is not None
    assert [own(guest) for guest in (cy, late, spectator)] == [(None, None)] * 3
    refusals = [try_guess(guest, True, claim=claim) for guest in (cy, late, spectator)]
    assert refusals == ["not-out", "not-out", "no-seat"]
    assert open_table(server).ask("guess", game=0, claim=claim, holds=True) == "not-started"


@pytest.mark.parametrize("call", ["doubt", "calza"])
@pytest.mark.parametrize(("quantity", "held"), [(2, True), (3, True), (4, False)])
def test_the_latest_guess_is_judged_by_whether_the_bid_is_met(server, call, quantity, held):
    ann, bob, cy, _ = ann_is_out(server)
    bob.bid(quantity, 2)
    guess(ann, False)
    guess(ann, True)
    assert own(ann)[1] is True
    cy.move(call)
    assert score(ann) == score(cy) == ([{"player": 0, "right": held}], int(held), 1)
    assert own(ann) == (None, None)


def test_a_guess_at_a_bid_that_is_raised_is_never_judged(server):
    ann, bob, cy, dee = ann_is_out(server)
    bob.bid(1, 2)
    guess(ann, True)
    first, _ = own(ann)
    cy.bid(2, 2)
    assert own(ann)[0] != first
    assert own(ann)[1] is None
    assert try_guess(ann, True, claim=first) == "stale"
    dee.move("doubt")
    assert score(ann) == ([], 0, 0)


def test_the_score_adds_up_and_last_is_of_the_latest_showdown_alone(server):
    guests = ann, *_ = ann_is_out(server)
    for guessed in (True, False, None):
        guests[ann.view["turn"]].bid(1, 2)
        if guessed is not None:
            guess(ann, guessed)
        server.world.dice.load([2] * (sum(ann.view["counts"]) - 1))
        guests[ann.view["turn"]].move("calza")
    assert score(ann) == ([], 1, 2)


def test_a_guess_that_comes_after_the_showdown_or_the_game_is_stale(server):
    guests = ann, bob, cy, _ = ann_is_out(server)
    bob.bid(1, 2)
    claim, _ = own(ann)
    cy.move("doubt")
    assert try_guess(ann, True, claim=claim) == "stale"
    play_out(guests)
    assert try_guess(ann, True, claim=claim) == "stale"
    ann.do("start")
    assert ann.ask("guess", game=1, claim=claim, holds=True) == "stale"


def test_a_free_pass_and_a_reroll_leave_the_claim_and_the_guess_standing(server):
    ann, bob, cy, dee = ann_is_out(server, passing="free", reroll=True)
    bob.bid(2, 2)
    guess(ann, True)
    before = own(ann)
    cy.move("pass")
    dee.move("reroll")
    assert own(ann) == before
    dee.move("doubt")
    assert score(ann)[1:] == (1, 1)


@pytest.mark.parametrize(("bids", "held"), [(1, False), (3, True)])
def test_a_paso_is_a_claim_of_its_own(server, bids, held):
    ann, *playing = ann_is_out(server, passing="paso")
    turns = itertools.cycle(playing)
    for quantity in range(1, bids + 1):
        next(turns).bid(quantity if held else 1, 6)
    guess(ann, not held)
    next(turns).move("pass")
    assert own(ann)[1] is None
    guess(ann, True)
    next(turns).move("doubt")
    assert score(ann) == ([{"player": 0, "right": held}], int(held), 1)


def test_calza_over_a_paso_judges_no_guess(server):
    ann, bob, cy, dee = ann_is_out(server, passing="paso")
    bob.bid(3, 2)
    guess(ann, True)
    cy.move("pass")
    guess(ann, True)
    dee.move("calza")
    assert score(ann) == ([], 0, 0)


def test_a_guess_is_judged_in_the_middle_of_a_skip(world):
    def doubter(rules, view, showdowns):
        return {Doubt() if view.bid else Bid(1, 6): 1}

    ann = open_table(world.serve(bots={"doubter": doubter}), dice=2, **RULES | {"calza": "off"})
    for _ in range(2):
        ann.do("add-bot", level="doubter")
    world.dice.load([2] * 6, [2] * 4)
    ann.do("start")
    ann.bid(2, 6)
    world.wait(13)
    guess(ann, False)
    ann.do("skip")
    world.wait(5)
    assert ann.view["winner"] is not None
    assert score(ann) == ([], 1, 1)


def all_that_others_learn(folder, caplog, monkeypatch, guessed):
    """Ann guesses a bid that is then raised, on two nodes and with the clock running."""
    world = repeatable_world(folder, caplog, monkeypatch)
    server = world.serve()
    ann, bob, cy, dee = ann_is_out(server)
    others = [bob, cy, dee, Guest(server, ann.code, None), Guest(world.serve(), ann.code, None)]
    ann.do("settings", settings={"turn_clock": 30})
    world.wait(0)
    for bidder, quantity in ((bob, 1), (cy, 2)):
        bidder.bid(quantity, 2)
        world.wait(10)
        for holds in guessed:
            guess(ann, holds)
        world.wait(1)
    recover(server, ann.code, 1)
    world.wait(0)
    dee.bid(3, 2)
    world.wait(0)
    bob.move("doubt")
    world.wait(0)

    game = f"/api/games/{ann.table['game_id']}"
    readings = [
        server.http.get(f"{game}/{part}").text for part in ("record", "showdowns", "review")
    ]
    logged = [(record.getMessage(), record.fields) for record in caplog.records]
    commits = server.count("dudo_commit_seconds_count")
    for guest in others:
        guest.catch_up()
    world.close()
    return [guest.heard for guest in others], readings, logged, commits


def test_nobody_else_learns_a_guess_or_that_one_was_made(tmp_path, caplog, monkeypatch):
    caplog.set_level(logging.INFO, "dudo")
    silent, sure, wavering = (
        all_that_others_learn(tmp_path / str(index), caplog, monkeypatch, guessed)
        for index, guessed in enumerate([[], [True], [True, False]])
    )
    assert silent == sure == wavering


def test_whoever_recovers_the_seat_does_not_see_its_guess(server):
    ann, bob, *_ = ann_is_out(server)
    bob.bid(1, 2)
    guess(ann, True)
    claim, _ = own(ann)
    ann.vanish(bob)
    claimant = recover(server, ann.code, 0)
    bob.do("answer-claim", claim=seat_of(bob.table, 0)["claim"], agreed=True)
    assert own(claimant) == (claim, None)


def test_a_guess_moves_no_clock_and_makes_no_move_stale(world, server):
    ann, bob, cy, dee = ann_is_out(server)
    ann.do("settings", settings={"turn_clock": 30})
    world.wait(10)
    bob.bid(1, 2)
    position = cy.position
    guess(ann, True)
    cy.do("move", **position, move={"type": "bid", "quantity": 2, "face": 2})
    world.wait(29)
    guess(ann, True)
    assert ann.table["timers"]["clock_runs_out"] == 1
    world.wait(1)
    assert dee.table["aids"]["made_for_you"]["haste"] == "clock"


def test_a_guess_and_the_score_survive_a_restart(world, server):
    ann, bob, cy, _ = ann_is_out(server)
    bob.bid(1, 2)
    guess(ann, True)
    before = own(ann)
    server = world.restart(server)
    assert own(ann.again(server)) == before
    cy.again(server).move("doubt")
    assert score(ann.again(world.restart(server))) == ([{"player": 0, "right": True}], 1, 1)


def test_a_guess_on_one_node_reaches_the_guessers_tab_on_another_and_scores_there(world, server):
    ann, bob, cy, _ = ann_is_out(server)
    other = world.serve()
    tab, cy = ann.again(other), cy.again(other)
    bob.bid(9, 2)
    guess(ann, False)
    world.wait(0)
    assert own(tab) == own(ann)
    assert own(tab)[1] is False
    cy.move("doubt")
    world.wait(0)
    assert score(ann) == score(cy) == ([{"player": 0, "right": True}], 1, 1)
    assert server.table(ann.code) == other.table(ann.code)


def test_guesses_have_a_limit_of_their_own(world):
    ann, bob, *_ = ann_is_out(world.serve(limits=Limits(minutely_changes=3)))
    bob.bid(1, 2)
    for holds in (True, True, True, False, True):
        guess(ann, holds)
    assert try_guess(ann, False) == "too-many-changes"
    ann.do("rename", name="Anna")
    world.wait(60)
    guess(ann, False)
