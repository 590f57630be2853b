"""Drawing a network's move by lot, and what that does to its player's range."""

from collections.abc import Sequence

from dudo.bots.master.calls import CALLS, CALZA
from dudo.bots.master.choices import RUNGS
from training import game as rules
from training import ranges, turns, waiting
from training.common import Common
from training.game import SCRIPTED, LeagueGame
from training.ranges import Range, Tables
from training.turns import Turn

EXPLORING = 0.15
"""The share of moves between two players that are drawn with no regard to the network."""
CALLING = 0.6
"""Calls are drawn only this often beside their true chance, so that long rounds are learned too."""
TREMBLE = 2e-4
"""Every cup is thought to make every move at least this often, so that an odd move tells little."""


def choose(game: LeagueGame, seats: Sequence[Range], turn: Turn, common: Common) -> float:
    """Set `turn.choice`, and say how likely that draw was."""
    chances, curiosity = turn.chance[: turn.choices], turn.curiosity[: turn.choices]
    for choice in range(turn.choices):
        rung = max(choice - CALLS, 0) % RUNGS
        curiosity[choice] = 0.6**rung if chances[choice] else 0
    curiosity /= curiosity.sum()
    drawn = chances.copy()
    if game.asked == game.turn and not game.called:
        drawn[: CALZA + 1] *= CALLING
        drawn[CALZA + 1 :] += EXPLORING * 2 / game.alive * curiosity[CALZA + 1 :]
    choice = turn.choice = ranges.pick(drawn)
    if choice > CALZA:
        real = chances[choice] / chances[CALZA + 1 :].sum()
        weight = real * drawn[CALZA + 1 :].sum() / drawn[choice]
        waiting.discount(game, seats, common.turns, 1.0, weight)
    return float(drawn[choice] / drawn.sum())


def call(game: LeagueGame, seats: Sequence[Range], turn: Turn, tables: Tables) -> None:
    own, held = seats[game.asked], tables.held[turn.table, turn.sight]
    for cup in range(tables.sizes[turn.table]):
        own.chances[cup] *= turns.chance_with(turn, held, cup, turn.choice)
    lift_cups(game, seats, tables, turn.choice)


def lift_cups(game: LeagueGame, seats: Sequence[Range], tables: Tables, call: int) -> None:
    for player in range(game.players):
        if game.counts[player] and game.brains[player] != SCRIPTED:
            ranges.draw(game, player, seats[player], tables)
    rules.judge(game, call)


def follow(
    game: LeagueGame, own: Range, turn: Turn, tables: Tables, drawn_with: float, showing: bool
) -> None:
    """Narrow the range to what makes `turn.choice`, and note what each cup will learn from it."""
    size, held = tables.sizes[turn.table], tables.held[turn.table, turn.sight]
    face = turn.face[turn.choice]
    for cup in range(size):
        chance = turns.chance_with(turn, held, cup, turn.choice)
        turn.credit[cup] = chance / drawn_with
        turn.heed[cup] = turn.before[cup] * (chance > 0)
        own.chances[cup] = turn.before[cup] * (chance + (0 if showing else TREMBLE))
    after, heed = own.chances[:size], turn.heed[:size]
    after /= after.sum()
    if showing:
        # What follows depends on the dice shown, and tells only of cups that would show as many.
        shown = held[ranges.draw(game, game.asked, own, tables), face]
        for cup in range(size):
            after[cup] *= held[cup, face] == shown
            heed[cup] = after[cup]
        alike = after.sum()
        for cup in range(size):
            turn.credit[cup] *= (held[cup, face] == shown) / alike
    # The critic must also know what the move would bring the cups that seldom make it.
    whole = heed.sum()
    for cup in range(size):
        heed[cup] = (heed[cup] / whole + after[cup]) / 2 if heed[cup] else 0
