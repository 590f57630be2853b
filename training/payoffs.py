"""What a doubt or a Calza would bring each player, exactly, for every cup that they may hold.

A payoff is the change in the player's chance of winning the game, in units of what is at stake.
"""

from collections.abc import Sequence

import numpy as np

from dudo.arrays.counting import in_the_open
from dudo.arrays.position import NOBODY, Floats
from dudo.arrays.showdown import charge_calza, charge_doubt
from dudo.bots.master.calls import DOUBT
from dudo.bots.master.choices import PASO
from dudo.bots.master.situations import strength_table
from dudo.bots.master.sizes import MOST_DICE
from training import ranges
from training.game import LeagueGame
from training.ranges import COUNTS, Range, Tables

_STRENGTHS = strength_table(MOST_DICE - 1)
_WIDEST_GAP = 5
_MOST = 4.0


def face_called(game: LeagueGame, call: int) -> int:
    return PASO if call == DOUBT and game.paso != NOBODY else int(game.face)


def counts_for(game: LeagueGame, call: int, seats: Sequence[Range], tables: Tables) -> Floats:
    """By player: the chance of each count that their cup adds at this call."""
    counts = np.zeros((game.players, COUNTS), np.float32)
    for player in range(game.players):
        if _is_counted(game, call, player):
            ranges.count(
                game, player, seats[player], tables, face_called(game, call), counts[player]
            )
        else:
            counts[player, 0] = 1
    return counts


def by_gap(game: LeagueGame, call: int) -> Floats:
    """By player, and by how far the count is above the bid, with zero in the middle."""
    widest = _WIDEST_GAP if game.lose_difference else 1
    strengths = _STRENGTHS[min(game.lives, 1)]
    payoffs = np.zeros((game.players, 2 * widest + 1), np.float32)
    before = _all_strength(game, False)
    for gap in range(-widest, widest + 1):
        if call == DOUBT:
            charge_doubt(game, gap)
        else:
            charge_calza(game, game.asked, gap)
        after = _all_strength(game, True)
        for player in range(game.players):
            stake = game.stakes[player]
            gain = strengths[stake + game.changes[player]] / after - strengths[stake] / before
            payoffs[player, gap + widest] = gain
    for player in range(game.players):
        if game.stakes[player]:
            unit = _at_stake(game, player, before)
            for index in range(2 * widest + 1):
                payoffs[player, index] = min(max(payoffs[player, index] / unit, -_MOST), _MOST)
    return payoffs


def by_count(game: LeagueGame, call: int, counts: Floats, payoffs: Floats, player: int) -> Floats:
    """What the call brings `player`, by what their own cup holds of the face that is called."""
    others = total_of_others(game, counts, player)
    paso = face_called(game, call) == PASO
    needed = 1 if paso else game.quantity - in_the_open(game, game.face)
    widest, counted = payoffs.shape[1] // 2, _is_counted(game, call, player)
    worth = np.zeros(COUNTS, np.float32)
    for own in range(game.hidden[player] + 1):
        for total in range(len(others)):
            gap = min(max(own * counted + total - needed, -widest), widest)
            worth[own] += others[total] * payoffs[player, gap + widest]
    return worth


def total_of_others(game: LeagueGame, counts: Floats, player: int) -> Floats:
    """The chance of each sum of the others' counts, with one to spare that cannot be."""
    others = np.zeros(game.total - game.counts[player] + 2, np.float32)
    others[0], most = 1, 0
    for rival in range(game.players):
        if rival != player and game.counts[rival]:
            most += game.hidden[rival]
            for total in range(most, -1, -1):
                chance = np.float32(0)
                for count in range(min(total, game.hidden[rival]) + 1):
                    chance += others[total - count] * counts[rival, count]
                others[total] = chance
    return others


def chance_of_winning(game: LeagueGame, player: int) -> float:
    return float(_STRENGTHS[min(game.lives, 1), game.stakes[player]] / _all_strength(game, False))


def _is_counted(game: LeagueGame, call: int, player: int) -> bool:
    return bool(player == game.paso if face_called(game, call) == PASO else game.counts[player] > 0)


def _all_strength(game: LeagueGame, changed: bool) -> float:
    found = 0.0
    for player in range(game.players):
        found += _STRENGTHS[
            min(game.lives, 1), game.stakes[player] + changed * game.changes[player]
        ]
    return found


def _at_stake(game: LeagueGame, player: int, everyone: float) -> float:
    """The gap between losing one and seeing an average rival lose one."""
    strengths = _STRENGTHS[min(game.lives, 1)]
    own, gap = game.stakes[player], 0.0
    for loser in range(game.players):
        stake = game.stakes[loser]
        if stake:
            left = everyone - strengths[stake] + strengths[stake - 1]
            if loser == player:
                gap -= strengths[own - 1] / left
            else:
                gap += strengths[own] / left / (game.alive - 1)
    return gap
