"""The moves that the network chooses among, and with which cups each makes sense.

A choice is a place in one row: the calls, then `RUNGS` quantities of each face, and then, where
dice may be shown, the same bids with the matching dice shown. Every choice hangs on one face, and
what matters of a cup is how many of its dice count for that face: how many it *holds*.
"""

from typing import NamedTuple

import numpy as np

from dudo.arrays.position import NOBODY, Ints
from dudo.bots.master.calls import CALLS, CALZA, DOUBT, PASS
from dudo.bots.master.situations import Situations

RUNGS = 5
PASO = 0
"""In place of a face, for a pass that claims a paso. A cup holds one of these, or none."""
NEVER = 10_000

_STEPS = np.array([-100, -1.0, -0.6, -0.2, 0.2], np.float32)[:, None]
"""On a large table, how many standard deviations above the expected count each rung is."""


class Menu(NamedTuple):
    """Each array is by position first, and then by choice unless it says otherwise."""

    quantity: Ints
    face: Ints
    fewest: Ints
    most: Ints
    """The choice is open to a cup that holds from `fewest` to `most`."""
    possible: Ints
    """With fewer, the bid cannot be true. It is then left out if some other bid is certain."""
    certain: Ints
    """By face, from `PASO` on: with this many, the least raise is certain."""
    lowest: Ints
    """By face, from `PASO` on: the count that the network's first level stands for."""
    caught: Ints
    """One number. With fewer of the standing face the bid cannot be true, and is doubted."""


def rungs(seen: Situations) -> Ints:
    """By face and rung: the least quantity, and then four just above it or near the mean."""
    ahead = np.rint(seen.mean[:, None] + _STEPS * seen.spread(seen.all_hidden)[:, None])
    quantities: Ints = np.maximum(ahead, 0).astype(np.int64)
    quantities[:, 0] = seen.least
    for rung in range(1, RUNGS):
        last = np.minimum(quantities[:, rung], quantities[:, -1] - (RUNGS - 1 - rung))
        quantities[:, rung] = np.maximum(last, quantities[:, rung - 1] + 1)
    return quantities


def menu_of(seen: Situations, quantities: Ints, showing: bool) -> Menu:
    size, bids = len(seen.rows), seen.width * RUNGS
    shape = CALLS + bids * (1 + showing), size
    quantity, face, fewest, most, possible = (np.zeros(shape, np.int16) for _ in range(5))
    plain, shown = slice(CALLS, CALLS + bids), slice(CALLS + bids, None)

    on_turn = (seen.me == seen["turn"]) & (seen["calls"][:, -1] == 0)
    raisable = (seen.least > 0) & on_turn
    offered = (raisable[:, None] & (quantities <= seen["total"])).reshape(bids, size)
    quantity[plain] = quantities.reshape(bids, size)
    face[plain] = np.repeat(seen.faces, RUNGS, axis=0)
    most[plain] = np.where(offered, seen.own, -1)
    possible[plain] = (quantities - (seen.open + seen.unseen)[:, None]).reshape(bids, size)
    if showing:
        quantity[shown], face[shown], fewest[shown] = quantity[plain], face[plain], 1
        most[shown] = np.where(seen["show_and_reroll"], most[plain] - 1, -1)
        # The rest of the cup is rolled again, and may all count.
        possible[shown] = np.where(possible[plain] > seen.own, NEVER, 0)

    face[:CALLS] = seen.standing[0] + 1
    face[PASS] = np.where(seen["paso_pass"], PASO, face[PASS])
    most[:CALLS] = np.where(seen["calls"].T, seen.own, -1)
    doubts_the_bid = (seen["calls"][:, DOUBT] > 0) & (seen["paso"] == NOBODY)
    # With two sides and jokers, every die is a two.
    assured = seen.open + seen.unseen * (seen.hits == seen["sides"])
    enough = seen["quantity"] - assured[seen.standing]
    can_spare = doubts_the_bid & raisable.any(0)
    most[DOUBT] = np.where(can_spare, np.minimum(seen.own, enough - 1), most[DOUBT])
    fewest[CALZA], most[CALZA] = seen.needed - seen.unseen, np.minimum(most[CALZA], enough)

    blank = np.zeros((1, size), np.int64)
    certain = np.vstack([blank + NEVER, np.where(raisable, seen.least - assured, NEVER)])
    lowest = np.vstack([blank, seen.lowest])
    caught = np.where(doubts_the_bid, seen.needed - seen.unseen, 0)
    parts = quantity, face, fewest, most, possible, certain, lowest, caught
    return Menu._make(np.ascontiguousarray(each.T) for each in parts)
