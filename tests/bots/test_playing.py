"""`play`, which lets bots play their seats."""

import pytest

from dudo import Bid, Calza, Doubt, DudoError, Game, IllegalMove, Rules, hands
from dudo.bots import LEVELS, play
from dudo.hands import bots as hand_bots


def test_a_seed_repeats_a_game_between_levels_and_functions():
    def record(seed):
        return play(Game(Rules(), 3, 1), ["Reader", LEVELS["random"], "odds"], seed).to_record()

    assert record(1) == record(1) != record(2)
    assert sorted(record(1)["places"]) == [1, 2, 3]


def test_the_hand_games_have_the_same_levels_and_helper():
    assert list(hand_bots.LEVELS) == list(LEVELS)
    game = hand_bots.play(hands.Game(hands.Rules.preset("poker-dice"), 4, 1), list(LEVELS), 1)
    assert sorted(game.places) == [1, 2, 3, 4]


def test_calza_is_offered_out_of_turn_by_lot_and_the_first_to_call_gets_it():
    def eager(rules, view, showdowns):
        return Calza() if view.turn != view.player else None

    callers = set()
    for seed in range(10):
        game = Game(Rules(calza="anyone"), 4, auto_roll=False)
        game.roll([[2] * 5] * 4)
        game.play(0, Bid(1, 2))
        callers.add(play(game, [eager] * 4, seed).new_showdown.caller)
    assert callers == {2, 3}


def test_a_bot_is_told_the_earlier_showdowns():
    told = []

    def listening(rules, view, showdowns):
        told.append((view.round, [each.round for each in showdowns]))
        return LEVELS["odds"](rules, view, showdowns)

    play(Game(Rules(), 2, 1), [listening, "odds"], 1)
    assert told[-1][0] > 3
    assert all(earlier == list(range(1, now)) for now, earlier in told)


def test_play_stops_for_a_seat_with_no_bot_and_goes_on_afterwards():
    game = play(Game(Rules(), 3, 1), ["odds", None, "odds"])
    assert (game.turn, len(game.view(1).moves)) == (1, 1)
    game.play(1, Doubt())
    assert play(game, ["odds", None, "odds"]).turn == 1


def test_stubborn_bots_stop_at_the_round_limit(limit_rounds):
    limit_rounds(2)
    game = play(Game(Rules(), 2, 1), ["odds", "odds"])
    assert (len(game.showdowns), game.winner) == (2, None)


@pytest.mark.parametrize(
    ("bots", "said"),
    [
        (["odds"], "a list of 2 bots"),
        ("ab", "a list of 2 bots"),
        (["odds", "mastr"], "the nearest is 'master'"),
        (["odds", 3], "a level's name or a function, not 3"),
        ([lambda *_: None, "odds"], "the bot of player 0 returned no move on its turn"),
        ([lambda *_: "4x5", "odds"], "returned '4x5', not a move"),
    ],
)
def test_a_mistake_is_named(bots, said):
    with pytest.raises(DudoError, match=said):
        play(Game(Rules(), 2), bots)


def test_a_bots_own_faults_reach_its_author_as_they_are():
    with pytest.raises(ZeroDivisionError):
        play(Game(Rules(), 2), [lambda *_: 1 / 0, "odds"])
    with pytest.raises(IllegalMove, match="nobody has bid yet"):
        play(Game(Rules(), 2), [lambda *_: Doubt(), "odds"])
