"""Decisions that wait for the end of the round, to learn what they brought."""

from collections.abc import Sequence

from dudo.arrays.position import NOBODY, Floats
from training import lessons, payoffs
from training.common import Common
from training.game import LeagueGame
from training.ranges import Range
from training.turns import Turn

DEEPEST = 6
"""With this many of a player's decisions waiting, they learn from the critic's word instead."""


def keep(own: Range, common: Common) -> None:
    """The first free turn, which has been weighed, is to wait."""
    place = common.free[0]
    turn = common.turns[place]
    common.free[0] = turn.earlier
    if own.turn != NOBODY and common.turns[own.turn].depth == DEEPEST:
        look_back(own, turn.value[:], common)
    turn.depth = 1 if own.turn == NOBODY else common.turns[own.turn].depth + 1
    turn.earlier, own.turn = own.turn, place
    turn.gains.fill(0)
    turn.uncalled = turn.weight = 1


def look_back(own: Range, later: Floats, common: Common) -> None:
    """Learn from each of a player's decisions, the last one first."""
    while own.turn != NOBODY:
        place = own.turn
        turn = common.turns[place]
        lessons.learn(turn, later, common.tables, common.lessons)
        later = turn.value[:]
        own.turn, turn.earlier, common.free[0] = turn.earlier, common.free[0], place


def end(game: LeagueGame, seats: Sequence[Range], common: Common) -> None:
    """The last call was certain, so nothing follows it."""
    for player in range(game.players):
        if seats[player].turn != NOBODY:
            turn = common.turns[seats[player].turn]
            turn.uncalled = 0
            look_back(seats[player], turn.gains[:], common)


def anyone(game: LeagueGame, seats: Sequence[Range]) -> bool:
    waits = False
    for player in range(game.players):
        waits = waits or seats[player].turn != NOBODY
    return waits


def pay(
    game: LeagueGame, seats: Sequence[Range], common: Common, call: int, counts: Floats
) -> None:
    """Give the others what this call would bring them. The caller's `counts` hold its chance."""
    by_gap, face = payoffs.by_gap(game, call), payoffs.face_called(game, call)
    for player in range(game.players):
        own = seats[player]
        if own.turn != NOBODY and player != game.asked:
            turn, held = common.turns[own.turn], common.tables.held[own.table, int(game.wild)]
            worth = payoffs.by_count(game, call, counts, by_gap, player)
            for cup in range(common.tables.sizes[own.table]):
                turn.gains[cup] += turn.uncalled * worth[held[cup, face]]


def discount(
    game: LeagueGame, seats: Sequence[Range], kept: Sequence[Turn], uncalled: float, weight: float
) -> None:
    for player in range(game.players):
        if seats[player].turn != NOBODY and player != game.asked:
            turn = kept[seats[player].turn]
            turn.uncalled *= uncalled
            turn.weight *= weight
