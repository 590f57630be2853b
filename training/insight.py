"""What a seer is told, beyond what `master` is: the true chance of each bid, from the exact ranges.

So a seer is a best response that never falls behind. It shares `master`'s network, whose inputs
for this are zero for `master` itself, and are not saved.
"""

from collections.abc import Sequence

import numpy as np

from dudo.arrays.counting import hits, in_the_open
from dudo.arrays.position import NOBODY, Floats
from dudo.bots.master.choices import PASO
from training import payoffs, ranges
from training.game import INSIGHTS, LeagueGame
from training.ranges import COUNTS, Range, Tables

_LEAPS, _TAILS = 2, INSIGHTS - 2


def look(game: LeagueGame, seats: Sequence[Range], tables: Tables) -> None:
    """Fill in `game.insight` for the player who is asked: a row for the scene, and one a face."""
    me, insight = game.asked, game.insight
    insight.fill(0)
    if not game.seers[me]:
        return
    counts = np.zeros((game.players, COUNTS), np.float32)
    for face in range(1, game.sides + 1):
        counts.fill(0)
        for rival in range(game.players):
            if rival != me and game.counts[rival]:
                ranges.count(game, rival, seats[rival], tables, face, counts[rival])
                lift = -game.hidden[rival] * hits(game, face) / game.sides
                for count in range(1, game.hidden[rival] + 1):
                    lift += count * counts[rival, count]
                insight[face, -1] += lift
                insight[face, -2] += lift * (rival == game.following[me])
        tails = payoffs.total_of_others(game, counts, me)[::-1].cumsum()[::-1]
        if game.least[face]:
            _fill(insight[face], tails, game.least[face] - in_the_open(game, face))
        if face == game.face:
            _fill(insight[0], tails, game.quantity - in_the_open(game, face))
    insight[0, -1] = 1 - 2 * game.known[me]
    if game.paso != NOBODY and game.paso != me:
        counts.fill(0)
        ranges.count(game, game.paso, seats[game.paso], tables, PASO, counts[0])
        insight[0, -2] = 2 * counts[0, 1] - 1


def _fill(row: Floats, tails: Floats, needed: int) -> None:
    for held in range(_TAILS):
        row[held] = 2 * tails[min(max(needed + _LEAPS - held, 0), len(tails) - 1)] - 1
