import pytest

from dudo import Doubt, IllegalMove
from dudo.engine.state import StandingBid
from tests.engine.staging import counts, deal_twos, dealt, lose_a_die, play, refusal

CUPS = "55123", "52346", "12346"  # Three fives and two ones.


def doubted(bid, **options):
    """Player 0 bids, and player 1 doubts."""
    return play(dealt(*CUPS, **options), bid, Doubt())


def test_a_bid_that_falls_short_costs_the_bidder_a_die():
    assert counts(doubted("6x5")) == (4, 5, 5)


@pytest.mark.parametrize("bid", ["2x5", "5x5"])
def test_a_bid_that_is_met_costs_the_doubter_a_die(bid):
    assert counts(doubted(bid)) == (5, 4, 5)


@pytest.mark.parametrize(
    ("bid", "wild", "count"), [("1x5", True, 5), ("1x5", False, 3), ("1x1", True, 2)]
)
def test_wild_ones_count_for_every_face_but_only_once_for_their_own(bid, wild, count):
    assert doubted(bid, wild_ones=wild).view(None).last.count == count


@pytest.mark.parametrize(("bid", "verdict"), [("6x5", "short"), ("5x5", "exact"), ("4x5", "met")])
def test_the_verdict_compares_the_count_with_the_bid(bid, verdict):
    assert doubted(bid).view(None).last.verdict == verdict


@pytest.mark.parametrize(
    ("bid", "left"),
    [("8x5", (2, 5, 5)), ("3x5", (5, 3, 5)), ("5x5", (5, 4, 5)), ("15x5", (0, 5, 5))],
)
def test_losing_the_difference_costs_at_least_one_die_and_at_most_all(bid, left):
    game = doubted(bid, loss="difference")
    assert counts(game) == left
    assert game.view(None).last.changes == tuple(held - 5 for held in left)


@pytest.mark.parametrize(
    ("exact", "left"), [("doubter", (5, 4, 5)), ("all-others", (5, 4, 4)), ("gift", (6, 4, 5))]
)
def test_what_an_exact_bid_costs(exact, left):
    assert counts(doubted("5x5", exact=exact)) == left
    assert counts(doubted("4x5", exact=exact)) == (5, 4, 5)


@pytest.mark.parametrize(("bid", "loser", "winner"), [("6x5", 0, 1), ("5x5", 1, 0), ("4x5", 1, 0)])
@pytest.mark.parametrize("exact", ["doubter", "all-others", "gift"])
def test_the_loser_or_the_winner_starts_the_next_round(bid, loser, winner, exact):
    assert deal_twos(doubted(bid, exact=exact)).turn == loser
    assert deal_twos(doubted(bid, exact=exact, next_starter="winner")).turn == winner


def test_a_player_who_is_out_is_passed_over():
    game = deal_twos(lose_a_die(dealt("2", "2", "2", "2"), 1))
    assert (counts(game), game.turn) == ((1, 0, 1, 1), 2)
    assert play(game, "1x2", "1x3", "1x4").turn == 2
    assert refusal(game, 1, Doubt()).code == "player-out"
    assert game.view(1).dice is None


def test_the_last_player_with_dice_wins():
    game = lose_a_die(dealt("2", "2"), 0)
    assert (game.winner, game.turn, game.view(0).phase) == (1, None, "over")
    assert refusal(game, 1, "1x2").code == "game-over"
    assert refusal(game, game.turn, "1x2").code == "game-over"
    assert game.legal_moves(1) == []
    with pytest.raises(IllegalMove, match="the game is over"):
        game.roll([[], [2]])


def test_an_exact_bid_can_put_all_the_others_out_at_once():
    assert play(dealt("5", "2", "3", exact="all-others"), "1x5", Doubt()).winner == 0


def test_there_is_nothing_to_doubt_before_the_opening_bid():
    assert refusal(dealt(*CUPS), 0, Doubt()).code == "no-bid"


def test_only_the_player_on_turn_doubts():
    assert refusal(play(dealt(*CUPS), "1x2"), 2, Doubt()).code == "not-your-turn"


def test_a_showdown_clears_the_round_and_explains_itself():
    view = doubted("6x5").view(2)
    assert (view.phase, view.turn, view.to_roll) == ("roll", None, (4, 5, 5))
    assert (view.bid, view.dice, view.moves, view.shown) == (None, None, (), ((), (), ()))
    last = view.last
    assert (last.round, last.call, last.caller, last.bid) == (1, "doubt", 1, StandingBid(0, 6, 5))
    assert last.dice == ((5, 5, 1, 2, 3), (5, 2, 3, 4, 6), (1, 2, 3, 4, 6))
    assert (len(last.moves), last.paso, last.palifico, last.wild) == (1, None, False, True)
