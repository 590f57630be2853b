"""The moves that the network chooses among, as positions in one row of scores.

The row starts with the moves that are not bids. Then each face has `RUNGS` quantities, first bid
plainly and then with the matching dice shown.
"""

import numpy as np
from numpy.typing import NDArray

from dudo.bots.master.table import MOST_SIDES, Table, in_cup, plain_chance, public_mean

DOUBT, CALZA, PASS, REROLL, PALIFICO, DECLINE = range(6)
FIRST_BID = DECLINE + 1
RUNGS = 5
PER_FACE = 2 * RUNGS

Flags = NDArray[np.bool_]


def width(sides: int) -> int:
    """How many faces the network looks at. Those that the dice lack are left blank."""
    return 6 if sides <= 6 else MOST_SIDES


def quantity_at(table: Table, face: int, rung: int) -> int:
    """The least quantity, then four in a row: just above it, or around the expected count."""
    least = int(table.least[face])
    return least if rung == 0 else max(least, int(public_mean(table, face)) - 3) + rung


def bid_at(table: Table, choice: int) -> tuple[int, int, bool]:
    """The quantity and face of a choice, and whether it shows dice."""
    face, slot = (choice - FIRST_BID) // PER_FACE + 1, (choice - FIRST_BID) % PER_FACE
    return quantity_at(table, face, slot % RUNGS), face, slot >= RUNGS


def may_show(table: Table, player: int, face: int) -> bool:
    """Whether the cup holds both dice to show for `face` and others to roll again."""
    if not table.show_and_reroll or table.blind[player]:
        return False
    return bool(0 < in_cup(table, player, face) < table.hidden[player])


def open_bids(table: Table, allowed: Flags) -> None:
    """Mark the bids of the player on turn."""
    for face in range(1, table.sides + 1):
        if table.least[face]:
            first = FIRST_BID + (face - 1) * PER_FACE
            showing = may_show(table, table.turn, face)
            for rung in range(RUNGS):
                possible = quantity_at(table, face, rung) <= table.total
                allowed[first + rung] = possible
                allowed[first + RUNGS + rung] = possible and showing


def calza_pays(table: Table, player: int) -> bool:
    return bool(not table.calza_cap or table.counts[player] < table.dice)


def calza_is_tempting(table: Table, player: int) -> bool:
    """Whether a Calza out of turn deserves a thought. Most offers do not."""
    met = plain_chance(table, player, table.quantity, table.face)
    exceeded = plain_chance(table, player, table.quantity + 1, table.face)
    return calza_pays(table, player) and met - exceeded >= 0.18
