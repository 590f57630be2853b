from itertools import islice

import numpy as np
import pytest

from dudo import hands, rl
from dudo.rl.encoding import encoding_of
from tests.hands.engine.staging import at_random, new, play, roll


@pytest.mark.parametrize("seed", range(20))
def test_each_legal_move_has_just_one_action(seed):
    for game in islice(at_random(seed), 60):
        view = game.view(game.turn or 0)
        seen = rl.observe(game.rules, view)
        moves = [rl.move(game.rules, view, each) for each in np.flatnonzero(seen["action_mask"])]
        assert (len(moves), set(moves)) == (len(view.legal_moves()), set(view.legal_moves()))
        assert seen["observation"].max() <= encoding_of(game.rules, len(game.players)).highest


def test_the_actions_are_the_calls_the_claims_and_the_rerolls():
    assert rl.env("mia").action_space("player_0").n == 5 + 21
    game = play(new(hands="poker"), roll("55321"))
    assert len(rl.observe(game.rules, game.view(0))["action_mask"]) == 5 + 71 + 31
    meant = [rl.move(game.rules, game.view(0), action) for action in (5, 75, 75 + 0b10101)]
    assert meant == [hands.Claim((1, 1)), hands.Claim((6,) * 5), hands.Reroll((5, 3, 1))]


def test_the_observation_goes_round_from_the_agents_own_seat():
    game = play(new(hands="poker", pass_unseen=True), roll("55321"), "22", hands.Accept())
    play(game, hands.Reroll((2, 1)), roll("66"), "55", hands.Pass(), hands.Accept())
    assert rl.observe(game.rules, game.view(1))["observation"].tolist() == [
        *(0, 0, 1, 0, 2, 2, 21, 0, 5, 2, 0),
        *(3, 0, 0, 5, 0, 2),
        *(3, 0, 1, 5, 1, 0),
        *(3, 1, 0, 2, 0, 0),
    ]


def test_the_seats_follow_a_reversed_direction():
    game = hands.Game(hands.Rules(specials=True), 3, stakes=[1, 2, 3], auto_roll=False)
    play(game, roll("31"), hands.Show(), roll("65"))
    assert rl.observe(game.rules, game.view(0))["observation"][11::6].tolist() == [1, 3, 2]


def test_rendering_shows_no_cup_until_it_is_lifted():
    game = play(new(2, hands="poker"), roll("55321"), hands.Reroll((1,)), roll("5"), "555")
    rendered = encoding_of(game.rules, 2).rendered
    assert rendered(game.view(None), "AB") == "Round 1. Lives: A 3, B 3\nA: reroll 1\nA: 555"
    play(game, hands.Doubt())
    assert rendered(game.view(None), "AB").startswith("B: doubt; the cup holds 55532 (true)\n")
