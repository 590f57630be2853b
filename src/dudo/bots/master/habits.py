"""What showdowns reveal about each player: how honestly they bid, and when they doubt.

Once the cups are lifted, every move can be set beside the dice that its player held. A habit is a
tally of a sum and a count; a *read* is its mean less the usual one, shrunk while the count is low.
"""

from collections.abc import Sequence

import numpy as np

from dudo.arrays.counting import hits, holds_paso, in_cup
from dudo.arrays.position import NOBODY, Floats, Position
from dudo.bots.master.chances import plain_chance, seen, spread, unseen

# How far above average the cup was on the face that they opened with, changed to, or kept.
OPENING_LIFT, SWITCHING_LIFT, FOLLOWING_LIFT = range(3)
# Bids on a face that they did not hold; moves that were not the safest, and by how much.
BLUFFS, STRAYS, RISK = range(3, 6)
# Raises above the least; the plain chance of their openings and of their raises.
LEAPS, OPENING_CHANCE, RAISING_CHANCE = range(6, 9)
FALSE_PASOS, PASO_DOUBTS = range(9, 11)
# Doubts of a bid whose plain chance was below each of `_BANDS`, and above them all.
DOUBTS = 11
_BANDS = (0.2, 0.4, 0.65)
HABITS = DOUBTS + len(_BANDS) + 1
_USUAL = np.array([0.5, 0.5, 0.3, 0.2, 0.4, 0.3, 0.1, 0.75, 0.6, 0.4, 0.4, 0.8, 0.5, 0.2, 0.05])

CONFIDENCE, EVER_STRAYED, JUST_STRAYED, KNOWN = range(HABITS, HABITS + 4)
READS = KNOWN + 1
"""A player whose reads are all zero, `KNOWN` too, is taken to play soundly."""

MEMORY = 0.95
"""The weight that a round keeps for each later one."""

SUM, COUNT = range(2)


def blank_tallies(players: int) -> Floats:
    return np.zeros((players, HABITS, 2), np.float32)


def note_bid(position: Position, tallies: Floats, quantity: int, face: int) -> None:
    """Tally the bid that the player on turn is about to make."""
    player = position.turn
    if position.blind[player]:
        return
    dice = position.hidden[player]
    surplus = in_cup(position, player, face) - dice * hits(position, face) / position.sides
    lift = surplus / spread(position, face, dice)
    chance = plain_chance(position, player, quantity, face)
    _add(tallies, player, BLUFFS, in_cup(position, player, face) == 0)
    if position.bidder == NOBODY:
        _add(tallies, player, OPENING_LIFT, lift)
        _add(tallies, player, OPENING_CHANCE, chance)
        _note_risk(tallies, player, _opening_shortfall(position, face) / 4)
        return
    _add(tallies, player, FOLLOWING_LIFT if face == position.face else SWITCHING_LIFT, lift)
    _add(tallies, player, RAISING_CHANCE, chance)
    _add(tallies, player, LEAPS, quantity > position.least[face])
    _note_answer(position, tallies, chance, False)


def note_doubt(position: Position, tallies: Floats) -> None:
    if not position.blind[position.turn]:
        chance = 1 - plain_chance(position, position.turn, position.quantity, position.face)
        _note_answer(position, tallies, chance, True)


def note_pass(position: Position, tallies: Floats) -> None:
    if position.paso_pass:
        _add(tallies, position.turn, FALSE_PASOS, not holds_paso(position, position.turn))


def forget_round(tallies: Floats, player: int) -> None:
    """The player has rolled again: no showdown will show the dice behind their earlier moves."""
    for habit in range(HABITS):
        tallies[player, habit, SUM] = tallies[player, habit, COUNT] = 0


def read(tallies: Floats, latest: Floats, player: int, reads: Floats) -> None:
    """Fill in a player's reads from the tallies of the whole game and of its latest round."""
    for habit in range(HABITS):
        count = tallies[player, habit, COUNT]
        reads[player, habit] = (tallies[player, habit, SUM] - _USUAL[habit] * count) / (count + 1)
    moves = tallies[player, STRAYS, COUNT]
    reads[player, CONFIDENCE] = moves / (moves + 4)
    reads[player, EVER_STRAYED] = min(2 * tallies[player, STRAYS, SUM], 1.0)
    reads[player, JUST_STRAYED] = min(latest[player, STRAYS, SUM], 1.0)
    reads[player, KNOWN] = 1


def reads_of(players: int, rounds: Sequence[Floats]) -> Floats:
    """Every player's reads, from the tallies of each round so far."""
    tallies, reads = blank_tallies(players), np.zeros((players, READS), np.float32)
    for latest in rounds:
        tallies = tallies * MEMORY + latest
    for player in np.flatnonzero(tallies.any(axis=(1, 2))).tolist():
        read(tallies, rounds[-1], player, reads)
    return reads


def lifts(reads: Floats) -> list[Floats]:
    """The three lifts of those who are known, from reads whose first axis is the habit."""
    kinds = OPENING_LIFT, SWITCHING_LIFT, FOLLOWING_LIFT
    return [reads[lift] + float(_USUAL[lift]) * reads[KNOWN] for lift in kinds]


def _note_answer(position: Position, tallies: Floats, chance: float, doubted: bool) -> None:
    player = position.turn
    if position.paso != NOBODY:
        _add(tallies, player, PASO_DOUBTS, doubted)
        return
    standing = plain_chance(position, player, position.quantity, position.face)
    band = 0
    for edge in _BANDS:
        band += int(standing >= edge)
    _add(tallies, player, DOUBTS + band, doubted)
    safest = 1 - standing
    for face in range(1, position.sides + 1):
        if position.least[face]:
            safest = max(safest, plain_chance(position, player, position.least[face], face))
    _note_risk(tallies, player, safest - chance)


def _opening_shortfall(position: Position, face: int) -> float:
    """How many dice fewer the opener expects of `face` than of their best one."""
    best = 0.0
    for other in range(1, position.sides + 1):
        if position.least[other]:
            best = max(best, _expected(position, other))
    return best - _expected(position, face)


def _expected(position: Position, face: int) -> float:
    others = unseen(position, position.turn) * hits(position, face) / position.sides
    return seen(position, position.turn, face) + others


def _note_risk(tallies: Floats, player: int, risk: float) -> None:
    _add(tallies, player, STRAYS, risk > 0.01)
    _add(tallies, player, RISK, 4 * min(risk, 0.5))


def _add(tallies: Floats, player: int, habit: int, value: float) -> None:
    tallies[player, habit, SUM] += value
    tallies[player, habit, COUNT] += 1
