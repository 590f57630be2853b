import copy
import json
import pickle
import subprocess
import sys
from collections import Counter
from functools import reduce
from random import Random

import numpy as np
import pytest

import dudo
from dudo import Bid, Calza, Doubt, Game, IllegalMove, Pass, Reroll, Rules, RulesError
from dudo.core.turns import roll_while_due
from dudo.engine.kind import DUDO
from dudo.engine.seating import new_game
from dudo.engine.transition import apply
from tests.engine.staging import dealt, play, refusal


def test_the_same_seed_rolls_the_same_dice():
    first, again, other = (Game(Rules(), 4, seed).to_record() for seed in (7, 7, 8))
    assert first == again != other


def test_the_dice_are_fair():
    deal = Game(Rules(dice=10, sides=5), 1000, seed=1).to_record()["events"][0]["dice"]
    faces = Counter(face for cup in deal for face in cup)
    assert sorted(faces) == [1, 2, 3, 4, 5]
    assert all(1850 < times < 2150 for times in faces.values())


def test_a_game_deals_the_next_round_by_itself():
    game = play(Game(Rules(), 3, seed=7), "4x5", Doubt())
    assert (game.round, game.view(0).phase, game.view(0).step) == (2, "bidding", 4)
    assert repr(game) == "<Game of 3, round 2, bidding>"


def test_players_are_a_number_or_names():
    assert Game(Rules(), 2).players == ("Player 1", "Player 2")
    assert Game(Rules(), ["Аня", "Bo"]).players == ("Аня", "Bo")


@pytest.mark.parametrize("players", ["Ann", [1, 2], 2.0, None])
def test_players_are_nothing_else(players):
    with pytest.raises(RulesError, match=r"^players are a number, or a list of names$"):
        Game(Rules(), players)


def test_the_name_of_a_preset_is_not_rules():
    with pytest.raises(RulesError, match=r"Rules\.preset"):
        Game("perudo", 2)


@pytest.mark.parametrize(
    "copied", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_goes_on_by_itself_with_the_same_dice_to_come(copied):
    game = play(Game(Rules(), 3, seed=7), "4x5")
    twin, before = copied(game), game.to_record()
    play(twin, Doubt())
    assert game.to_record() == before
    assert play(game, Doubt()).to_record() == twin.to_record()


@pytest.mark.parametrize("player", [-1, 2, "0", True])
def test_there_is_no_view_and_no_move_for_a_player_who_is_not_there(player):
    game = dealt("2", "3")
    for ask in (game.view, game.legal_moves, lambda player: game.play(player, Bid(1, 2))):
        with pytest.raises(IllegalMove, match="the players are numbered from 0 to 1"):
            ask(player)


def test_a_spectator_cannot_move():
    game = dealt("2", "3")
    assert refusal(game, None, "1x2").code == "not-your-turn"
    assert game.legal_moves(None) == []


@pytest.mark.parametrize("move", [None, (1, 2), Doubt, dudo.Palifico("yes")])
def test_what_is_not_a_move_is_refused(move):
    assert refusal(dealt("2", "3"), 0, move).code == "not-a-move"


def test_legal_moves_are_a_sequence_in_a_fixed_order():
    options = {"calza": "turn", "passing": "free", "reroll": True, "show_and_reroll": True}
    moves = play(dealt("12", "12", "12", sides=3, **options), "5x2").legal_moves(1)
    listed = [
        *(Bid(3, 1), Bid(4, 1), Bid(5, 1), Bid(6, 1), Bid(6, 2), Bid(5, 3), Bid(6, 3)),
        *(Calza(), Doubt(), Pass(), Reroll()),
    ]
    assert list(moves) == [moves[index] for index in range(len(moves))] == listed
    assert (moves[-1], moves[-11], moves[3:8:2]) == (listed[-1], listed[0], listed[3:8:2])
    assert (repr(moves), moves.index(Doubt())) == (repr(listed), 8)
    assert all(move in moves for move in listed)
    assert not any(move in moves for move in (Bid(2, 1), Bid(7, 1), Bid(6, 4), Bid(6, 3, (1,))))
    assert moves != listed[1:]
    assert moves != 11


@pytest.mark.parametrize("index", [12, -13])
def test_there_is_no_move_past_the_last(index):
    with pytest.raises(IndexError):
        dealt("1", "2").legal_moves(0)[index]


def test_errors_can_cross_between_processes():
    refused = refusal(play(dealt("12", "12"), "2x5"), 1, "1x5")
    assert str(pickle.loads(pickle.dumps(refused))) == "the least bid on fives is three"


def test_importing_dudo_loads_only_the_standard_library():
    script = "import sys; old = set(sys.modules); import dudo; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"dudo"}


def test_numpys_integers_are_taken_as_pythons():
    game = Game(Rules(dice=2, show_and_reroll=True), 2, auto_roll=False)
    game.roll(np.array([[5, 1], [2, 5]]))
    game.play(0, Bid(np.int64(1), 2, show=np.array([5])))
    game.roll([[np.int8(3)], []])
    game.play(1, Bid(1, np.int64(3)))
    game.play(0, game.legal_moves(0)[np.int64(2)])
    assert json.loads(json.dumps(game.to_record())) == game.to_record()


def test_all_the_rolls_that_are_due_can_be_drawn_at_once():
    start = new_game(Rules(sides=2, seating="roll", first_player="highest-roll"), 4)
    state, rolls = roll_while_due(DUDO, start, Random(1))
    assert (state.phase, start.step) == ("bidding", 0)
    assert reduce(apply, rolls, start) == state


def test_the_calls_do_not_come_round_again_past_the_last_move():
    moves = play(dealt("1", "2"), "1x2").legal_moves(1)
    with pytest.raises(IndexError):
        moves[len(moves)]


def test_numpys_integers_serve_as_rules_players_and_seeds():
    two = np.int64(2)
    game, plain = Game(Rules(dice=two), two, seed=two), Game(Rules(dice=2), 2, seed=2)
    game.play(np.int64(0), Bid(1, 2))
    plain.play(0, Bid(1, 2))
    assert game.legal_moves(np.int64(1)) == plain.legal_moves(1)
    assert json.dumps(game.view(np.int64(1)).to_dict()) == json.dumps(plain.view(1).to_dict())
    assert json.dumps(game.to_record()) == json.dumps(plain.to_record())


def test_a_comparison_in_numpy_can_choose_palifico():
    assert dudo.Palifico(np.float32(0.7) > 0.5).play is True
