import pytest

from dudo import Game, IllegalMove, Rules, RulesError
from tests.engine.staging import deal, deal_twos, play


def waiting(players, **options):
    return Game(Rules(**options), players, auto_roll=False)


def test_by_default_players_sit_as_listed_and_the_first_seat_starts():
    view = deal_twos(waiting(3)).view(None)
    assert (view.order, view.turn, view.draws, view.round) == ((0, 1, 2), 0, (), 1)


def test_players_sit_in_the_order_of_their_rolls_and_the_turn_follows_the_seats():
    game = waiting(3, seating="roll")
    deal(game, "3", "1", "6")
    assert (game.view(None).order, game.round) == ((1, 0, 2), 0)
    deal_twos(game)
    assert [game.turn, play(game, "1x2").turn, play(game, "2x2").turn] == [1, 0, 2]


def test_a_roll_off_orders_players_only_within_their_tie():
    game = waiting(4, seating="roll")
    deal(game, "2", "4", "4", "6")
    assert game.view(None).to_roll == (0, 1, 1, 0)
    deal(game, "", "6", "1", "")
    assert game.view(None).order == (0, 2, 1, 3)


def test_all_ties_roll_at_once_and_a_match_across_ties_is_no_tie():
    game = waiting(4, seating="roll")
    deal(game, "5", "5", "2", "2")
    deal(game, "3", "3", "3", "1")
    assert game.view(None).to_roll == (1, 1, 0, 0)
    deal(game, "2", "1", "", "")
    assert game.view(None).order == (3, 2, 1, 0)


def test_the_highest_roll_starts_and_only_the_leaders_roll_again():
    game = waiting(4, first_player="highest-roll")
    deal(game, "1", "6", "1", "6")
    assert game.view(None).to_roll == (0, 1, 0, 1)
    deal(game, "", "2", "", "3")
    assert deal_twos(game).turn == 3


def test_the_rolls_for_seats_come_first_and_all_draws_are_public():
    game = waiting(2, seating="roll", first_player="highest-roll")
    deal(game, "4", "3")
    deal(game, "5", "2")
    view = deal_twos(game).view(None)
    assert (view.order, view.turn) == ((1, 0), 0)
    assert (view.draws, view.seating_draws) == ((((4,), (3,)), ((5,), (2,))), 1)


@pytest.mark.parametrize("players", [-1, 1, 1001, ["Alone"]])
def test_too_few_or_too_many_players(players):
    with pytest.raises(RulesError, match="a game has 2 to 1000 players, not"):
        Game(Rules(), players)


def test_a_thousand_players_find_seats_with_two_sided_dice():
    game = Game(Rules(sides=2, seating="roll", first_player="highest-roll"), 1000, seed=1)
    assert sorted(game.view(None).order) == list(range(1000))
    assert len(game.legal_moves(game.turn)) == 2 * 5000


@pytest.mark.parametrize(
    ("dice", "reason"),
    [
        ([[1, 2]], "a roll lists the dice of all 2 players"),
        ([[1, 2], [3]], "player 1 has 2 to roll, not 1"),
        ([[1, 2], [3, 7]], "the faces run from 1 to 6"),
        ([[1, 0], [3, 4]], "the faces run from 1 to 6"),
        ([[1, "2"], [3, 4]], "the faces run from 1 to 6"),
        ([[1, 2.0], [3, 4]], "the faces run from 1 to 6"),
    ],
)
def test_a_wrong_roll_says_why(dice, reason):
    with pytest.raises(IllegalMove, match=f"^{reason}$"):
        waiting(2, dice=2).roll(dice)


def test_nobody_rolls_when_no_roll_is_due():
    with pytest.raises(IllegalMove, match="no roll is due now"):
        deal_twos(deal_twos(waiting(2)))
