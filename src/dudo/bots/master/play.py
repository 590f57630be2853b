"""How `master` comes to a move: by solving the round, by its network, or by reasoning."""

from collections.abc import Mapping, Sequence

import numpy as np

from dudo.arrays.position import Floats
from dudo.bots import reader
from dudo.bots.bot import is_offer
from dudo.bots.master import choices, endgame, network
from dudo.bots.master.choices import Flags
from dudo.bots.master.clues import PositionWithClues
from dudo.bots.master.features import FACE_FEATURES, SCENE_FEATURES, describe
from dudo.bots.master.replay import position_of, reads_from
from dudo.bots.master.sizes import fits, knows
from dudo.engine.moves import Bid, Calza, Doubt, Move, Palifico, Pass, Reroll
from dudo.engine.rules import Rules
from dudo.engine.showdown import matching
from dudo.engine.state import Showdown
from dudo.engine.view import View

RAREST = 0.03
"""Training keeps every move alive, to go on trying it. Play drops those that are rarer than this
beside the likeliest."""

CALLS: dict[int, Move] = {
    choices.DOUBT: Doubt(),
    choices.CALZA: Calza(),
    choices.PASS: Pass(),
    choices.REROLL: Reroll(),
    choices.PALIFICO: Palifico(True),
    choices.DECLINE: Palifico(False),
}


def moves(
    weights: Mapping[str, Floats], rules: Rules, view: View, showdowns: Sequence[Showdown]
) -> dict[Move, float]:
    assert view.player is not None
    if not (knows(rules) and fits(rules, view.counts)):
        return reader.moves(rules, view, showdowns)
    if solved := endgame.moves(rules, view):
        return solved

    position = position_of(rules, view)
    if is_offer(view) and not choices.calza_is_tempting(position, view.player):
        return {}
    reads = reads_from(rules, view.order, showdowns)
    chances = _chances(weights, position, view.player, reads, _allowed(position, view))
    if is_offer(view):
        return {Calza(): chances[choices.CALZA]} if choices.CALZA in chances else {}
    return {_move(position, view, choice): chance for choice, chance in chances.items()}


def _allowed(position: PositionWithClues, view: View) -> Flags:
    allowed = np.zeros(
        choices.FIRST_BID + choices.width(position.sides) * choices.PER_FACE, np.bool_
    )
    legal = view.legal_moves()
    for choice, move in CALLS.items():
        allowed[choice] = move in legal
    if is_offer(view):
        allowed[choices.DECLINE] = True
    else:
        choices.open_bids(position, allowed)
    return allowed


def _chances(
    weights: Mapping[str, Floats],
    position: PositionWithClues,
    player: int,
    reads: Floats,
    allowed: Flags,
) -> dict[int, float]:
    scene = np.zeros(SCENE_FEATURES, np.float32)
    faces = np.zeros((choices.width(position.sides), FACE_FEATURES), np.float32)
    describe(position, player, reads, allowed, scene, faces)
    calls, rows = network.scores(weights, scene[None], faces[None], _relu)
    scores = np.append(calls, rows[..., : choices.PER_FACE])[allowed].astype(float)

    beside_likeliest = np.exp(scores - scores.max())
    kept = beside_likeliest >= RAREST
    chances = beside_likeliest[kept] / beside_likeliest[kept].sum()
    return dict(zip(np.flatnonzero(allowed)[kept].tolist(), chances.tolist(), strict=True))


def _relu(values: Floats) -> Floats:
    return np.maximum(values, 0, out=values)


def _move(position: PositionWithClues, view: View, choice: int) -> Move:
    if choice in CALLS:
        return CALLS[choice]
    quantity, face, showing = choices.bid_at(position, choice)
    counting = (die for die in view.dice or () if matching([die], face, view.wild))
    return Bid(quantity, face, tuple(counting) if showing else ())
