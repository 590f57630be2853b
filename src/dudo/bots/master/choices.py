"""The moves that the network chooses among, as places in one row of scores.

The row starts with the moves that are not bids. Then each face has `RUNGS` quantities, first bid
plainly and then with the matching dice shown.
"""

import numpy as np
from numpy.typing import NDArray

from dudo.arrays.counting import in_cup
from dudo.arrays.position import Position
from dudo.arrays.showdown import calza_pays
from dudo.bots.master.chances import plain_chance, public_mean
from dudo.bots.master.sizes import MOST_SIDES

DOUBT, CALZA, PASS, REROLL, PALIFICO, DECLINE = range(6)
FIRST_BID = DECLINE + 1
RUNGS = 5
PER_FACE = 2 * RUNGS

Flags = NDArray[np.bool_]


def width(sides: int) -> int:
    """How many faces the network looks at. Those that the dice lack are left blank."""
    return 6 if sides <= 6 else MOST_SIDES


def quantity_at(position: Position, face: int, rung: int) -> int:
    """The least quantity, then four in a row: just above it, or around the expected count."""
    least = int(position.least[face])
    return least if rung == 0 else max(least, int(public_mean(position, face)) - 3) + rung


def bid_at(position: Position, choice: int) -> tuple[int, int, bool]:
    """The quantity and face of a choice, and whether it shows dice."""
    face, slot = (choice - FIRST_BID) // PER_FACE + 1, (choice - FIRST_BID) % PER_FACE
    return quantity_at(position, face, slot % RUNGS), face, slot >= RUNGS


def may_show(position: Position, player: int, face: int) -> bool:
    """Whether the cup holds both dice to show for `face` and others to roll again."""
    if not position.show_and_reroll or position.blind[player]:
        return False
    return bool(0 < in_cup(position, player, face) < position.hidden[player])


def open_bids(position: Position, allowed: Flags) -> None:
    """Mark the bids of the player on turn."""
    for face in range(1, position.sides + 1):
        if position.least[face]:
            first = FIRST_BID + (face - 1) * PER_FACE
            showing = may_show(position, position.turn, face)
            for rung in range(RUNGS):
                possible = quantity_at(position, face, rung) <= position.total
                allowed[first + rung] = possible
                allowed[first + RUNGS + rung] = possible and showing


def calza_is_tempting(position: Position, player: int) -> bool:
    """Whether a Calza out of turn deserves a thought. Most offers do not."""
    met = plain_chance(position, player, position.quantity, position.face)
    exceeded = plain_chance(position, player, position.quantity + 1, position.face)
    return calza_pays(position, player) and met - exceeded >= 0.18
