import pytest

from dudo import Calza, Doubt, Pass
from tests.engine.staging import bid, counts, deal_twos, dealt, lose_a_die, play, refusal


def test_a_free_pass_moves_the_turn_and_leaves_the_bid_its_bidders():
    game = play(dealt("22", "33", "44", passing="free"), "1x6", Pass())
    assert (game.turn, game.view(None).bid.player, game.view(None).paso) == (2, 0, None)
    assert [each.move for each in game.view(None).moves] == [bid("1x6"), Pass()]
    assert counts(play(game, Doubt())) == (1, 2, 2)


def test_a_free_pass_may_not_hand_the_turn_to_the_bidder():
    game = play(dealt("22", "33", "44", passing="free"), "1x6", Pass())
    assert refusal(game, 2, Pass()).code == "pass-to-bidder"
    game = play(dealt("22", "33", passing="free"), "1x6")
    assert refusal(game, 1, Pass()).code == "pass-to-bidder"


@pytest.mark.parametrize("passing", ["free", "paso"])
def test_each_player_passes_once_a_round_on_their_turn_while_a_bid_stands(passing):
    game = dealt(*["22222"] * 4, passing=passing)
    assert refusal(game, 0, Pass()).code == "no-bid"
    assert refusal(play(game, "1x6"), 2, Pass()).code == "not-your-turn"
    play(game, Pass(), Pass(), "2x6", "3x6")
    assert refusal(game, 1, Pass()).code == "pass-used"
    assert Pass() in play(deal_twos(play(game, Doubt())), "1x6").legal_moves(1)


def test_passing_needs_the_option():
    assert refusal(play(dealt("2", "3", "4"), "1x6"), 1, Pass()).code == "pass-off"


def after_paso(cup, **options):
    """Player 0 bids one six, which is exactly right, and player 1 calls paso."""
    return play(dealt("62222", cup, "33333", passing="paso", **options), "1x6", Pass())


@pytest.mark.parametrize("cup", ["12345", "44444", "22555", "11144"])
def test_doubting_an_honest_paso_costs_the_doubter(cup):
    game = play(after_paso(cup), Doubt())
    assert (counts(game), game.view(None).last.verdict) == ((5, 5, 4), "paso-true")
    assert (game.view(None).last.paso, deal_twos(game).turn) == (1, 2)


@pytest.mark.parametrize("cup", ["22345", "44445", "22335", "14444", "12255"])
def test_doubting_a_false_paso_costs_the_passer_and_ones_are_no_jokers_in_it(cup):
    game = play(after_paso(cup), Doubt())
    assert (counts(game), game.view(None).last.verdict) == ((5, 4, 5), "paso-false")
    assert deal_twos(game).turn == 1


@pytest.mark.parametrize(
    ("cup", "left", "winner"), [("44444", (5, 5, 4), 1), ("44445", (5, 4, 5), 2)]
)
def test_a_doubted_paso_costs_one_die_whatever_the_options(cup, left, winner):
    game = after_paso(cup, loss="difference", exact="all-others", next_starter="winner")
    assert counts(play(game, Doubt())) == left
    assert deal_twos(game).turn == winner


def test_a_doubt_challenges_the_latest_paso_even_from_the_bidder():
    game = play(after_paso("44445"), Pass())
    assert (game.turn, game.view(0).paso, game.view(0).legal.can) == (0, 2, ("doubt", "pass"))
    assert game.view(0).legal.raises[6] == 2
    assert counts(play(game, Doubt())) == (4, 5, 5)


def test_a_bid_puts_the_paso_to_rest():
    game = play(after_paso("44445"), "2x6")
    assert game.view(None).paso is None
    assert counts(play(game, Doubt())) == (5, 5, 4)


def test_calza_after_a_paso_still_refers_to_the_bid():
    game = play(after_paso("44445", calza="turn", calza_cap=False), Calza())
    assert counts(game) == (5, 5, 6)


@pytest.mark.parametrize("cup", ["2222", "222222"])
def test_a_paso_needs_exactly_five_dice(cup):
    game = play(dealt(cup, cup, passing="paso"), "1x6")
    assert refusal(game, 1, Pass()).code == "paso-five-dice"


def test_shown_dice_are_not_among_the_five():
    game = dealt("222222", "222222", passing="paso", show_and_reroll=True)
    play(deal_twos(play(game, bid("1x6", show="2"))), "2x6", Pass(), Doubt())
    assert game.view(None).last.verdict == "paso-true"


def test_there_is_no_paso_in_palifico():
    game = dealt("22222", "22222", passing="paso", palifico="auto")
    for _ in range(4):
        lose_a_die(game, 0)
    assert refusal(play(deal_twos(game), "1x2"), 1, Pass()).code == "paso-palifico"
