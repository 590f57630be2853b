"""Random two-player rounds, played side by side with OpenSpiel's `liars_dice`.

Its wild face is the highest, so its top face is our one, and its others are ours less one.
"""

from random import Random

import pyspiel
import pytest

from dudo import Bid, Game, Rules

BIDDING_RULES = {"quantity": "reset-face", "face": "reset-quantity"}
ROUNDS = 200


def their_face(face, sides):
    return face - 1 or sides


def their_name(move, sides):
    return f"{move.quantity}-{their_face(move.face, sides)}" if isinstance(move, Bid) else "Liar"


def loser_of_both(game, state, source):
    sides = game.rules.sides
    for face in (*game.view(0).dice, *game.view(1).dice):
        state.apply_action(their_face(face, sides) - 1)
    while not game.view(None).last:
        assert state.current_player() == game.turn
        theirs = {state.action_to_string(action): action for action in state.legal_actions()}
        ours = {their_name(move, sides): move for move in game.legal_moves(game.turn)}
        assert ours.keys() == theirs.keys()
        # Low raises and early doubts make the showdowns close.
        names = list(theirs)
        name = source.choice(names if source.random() < 0.3 else [*names[:6], names[-1]])
        game.play(game.turn, ours[name])
        state.apply_action(theirs[name])
    return game.view(None).last.changes.index(-1), state.returns().index(-1)


@pytest.mark.parametrize("raising", BIDDING_RULES)
@pytest.mark.parametrize("sides", [2, 3, 6, 8])
@pytest.mark.parametrize("dice", [1, 2, 3, 5])
def test_the_same_legal_bids_and_the_same_loser(raising, sides, dice):
    rules, source = Rules(dice=dice, sides=sides, raising=raising, ones="highest"), Random(1)
    parameters = {"bidding_rule": BIDDING_RULES[raising], "dice_sides": sides, "numdice": dice}
    their_game = pyspiel.load_game("liars_dice", parameters)
    for seed in range(ROUNDS):
        ours, theirs = loser_of_both(Game(rules, 2, seed), their_game.new_initial_state(), source)
        assert ours == theirs
