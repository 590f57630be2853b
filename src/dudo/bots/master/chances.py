"""What a player sees of the dice, and the plain chances of the rest."""

import math

import numpy as np
from numpy.typing import NDArray

from dudo.arrays.counting import hits, in_cup, in_the_open
from dudo.arrays.position import Position
from dudo.bots.master.sizes import MOST_DICE

_SIDES = 20


def _tails() -> NDArray[np.float64]:
    """By hits, sides, dice and k: the chance that at least k of the dice match."""
    chance = (np.arange(3)[:, None] / np.arange(_SIDES + 1).clip(2))[..., None]
    tails = np.zeros((3, _SIDES + 1, MOST_DICE + 1, MOST_DICE + 2))
    tails[..., 0] = 1
    for dice in range(1, MOST_DICE + 1):
        fewer = tails[:, :, dice - 1]
        tails[:, :, dice, 1:] = chance * fewer[..., :-1] + (1 - chance) * fewer[..., 1:]
    return tails.astype(np.float64)


TAILS = _tails()


def seen(position: Position, player: int, face: int) -> int:
    """How many of the dice that `player` sees count for `face`."""
    return in_the_open(position, face) + (
        0 if position.blind[player] else in_cup(position, player, face)
    )


def all_hidden(position: Position) -> int:
    return int(position.hidden.sum()) if position.show_and_reroll else position.total


def unseen(position: Position, player: int) -> int:
    return all_hidden(position) - (0 if position.blind[player] else int(position.hidden[player]))


def at_least(position: Position, face: int, dice: int, needed: int) -> float:
    """The chance that at least `needed` of that many random dice count for `face`."""
    return float(TAILS[hits(position, face), position.sides, dice, min(max(needed, 0), dice + 1)])


def plain_chance(position: Position, player: int, quantity: int, face: int) -> float:
    """The chance of a bid, to a player who reads nothing into the bids."""
    return at_least(
        position, face, unseen(position, player), quantity - seen(position, player, face)
    )


def spread(position: Position, face: int, dice: int) -> float:
    """The standard deviation of a count among that many dice, kept away from zero."""
    chance = hits(position, face) / position.sides
    return math.sqrt(dice * chance * (1 - chance) + 0.05)


def public_mean(position: Position, face: int) -> float:
    """The count of `face` that a spectator expects."""
    return (
        in_the_open(position, face) + all_hidden(position) * hits(position, face) / position.sides
    )
