"""A bot that searches: it tries each move in games that agree with what it sees.

In this folder: dudo arena monte_carlo_bot:bot odds --games 200
"""

from collections.abc import Sequence
from random import Random

from dudo import Bid, Doubt, Game, Move, Rules, Showdown, View
from dudo.bots import LEVELS

SAMPLED, TRIED = 200, 20


def bot(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> Move | None:
    if view.turn != view.player or view.player is None:
        return None  # An offer to call Calza out of turn.
    if view.phase == "choice":
        return view.legal_moves()[0]
    moves: list[Move] = [Bid(least, face) for face, least in view.legal.raises.items()]
    moves += [Doubt()] if view.bid else []
    source = Random(view.step)  # So that the arena's seed repeats a match.
    worlds = [Game.sample(rules, view, source.getrandbits(64)) for _ in range(SAMPLED)]
    weights = [likelihood(world, view) for world in worlds]
    scores = dict.fromkeys(moves, 0)
    for world in source.choices(worlds, weights, k=TRIED):
        for move in moves:
            scores[move] += outcome(world.copy(), view.player, move, source)
    return max(moves, key=scores.__getitem__)


def likelihood(world: Game, view: View) -> float:
    """A sample's hidden dice are fair rolls, but people bid on the faces that they hold."""
    bids = {(each.player, each.move.face) for each in view.moves if isinstance(each.move, Bid)}
    return 3.0 ** sum((world.view(player).dice or ()).count(face) for player, face in bids)


def outcome(game: Game, player: int, move: Move, source: Random) -> int:
    """What the player wins or loses in this round, if from here on everyone plays by the odds."""
    game.play(player, move)
    while not game.new_showdown:
        weighted = LEVELS["odds"](game.rules, game.view(game.turn), game.showdowns)
        game.play(game.turn, source.choice(list(weighted)))
    return game.new_showdown.stake_changes[player]
