"""Whom `master` presses: a rival who has shown plain play, for as long as pressing them pays.

Pressing means telling the network the rival's habits. It then strays from sound play, and so lays
itself open to a rival who is not what they seemed.
"""

from collections.abc import Sequence

import numpy as np

from dudo.arrays.position import Floats
from dudo.bots.master import habits
from dudo.bots.master.replay import remembered
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown

_SIGNS = {
    habits.OPENING_LIFT: (0.25, 0),
    habits.FOLLOWING_LIFT: (-0.4, 0.55),
    habits.BLUFFS: (-0.6, -0.2),
    habits.RISK: (-0.8, 0.55),
    habits.LEAPS: (-1.35, -0.15),
}
"""What a habit's sum and its count add to the log odds that a player is plain. A logistic
regression gave them, of scripted players against networks and the best response."""
PLAIN_TO_TWO, PLAIN_TO_MANY = 1.75, 1.0
"""The log odds from which a rival is pressed. Among many, one rival can do less harm."""
LEAST, MOST = -3.0, 3.5
"""The log odds stay between these, so that a change of style shows within a round or two."""
ALLOWANCE = 2
"""Pressing a rival ends once it has lost this many more showdowns than it has won."""


def trusted_reads(rules: Rules, order: tuple[int, ...], showdowns: Sequence[Showdown]) -> Floats:
    """By a seat of `master`, a rival and a habit. A rival who is not to be pressed has zeros."""
    players, rounds = len(order), remembered(rules, order, showdowns)
    signs = np.array(list(_SIGNS.values()))
    plainness, plain = np.zeros(players), np.zeros(players, np.bool_)
    gains = np.zeros((players, players), np.int64)
    for showdown, tallies in rounds:
        pair = showdown.caller, showdown.bid.player if showdown.paso is None else showdown.paso
        changes = showdown.stake_changes
        for seat, rival in pair, pair[::-1]:
            if plain[rival] and gains[seat, rival] > -ALLOWANCE:
                gains[seat, rival] += np.sign(changes[seat] - changes[rival])
        shown = (tallies[:, list(_SIGNS)] * signs).sum(axis=(1, 2))
        plainness = (plainness + shown).clip(LEAST, MOST)
        plain = plainness >= (PLAIN_TO_TWO if _left(showdown) == 2 else PLAIN_TO_MANY)
    reads = habits.reads_of(players, [tallies for _, tallies in rounds])
    return reads * (plain & (gains > -ALLOWANCE))[..., None]


def _left(showdown: Showdown) -> int:
    stakes = showdown.lives or map(len, showdown.dice)
    return int(np.count_nonzero(np.add(list(stakes), showdown.stake_changes)))
