"""The last round of two players with one die each. It is small enough to solve on the spot."""

from functools import lru_cache

from dudo.engine.moves import Move
from dudo.engine.rules import Rules
from dudo.engine.view import View
from dudo.solver.duel import Duel
from dudo.solver.equilibrium import equilibrium
from dudo.solver.passes import Passes, Strategy
from dudo.solver.tree import Spot

MOST_SIDES = 6
EXPLOITABILITY = 0.002


def moves(rules: Rules, view: View) -> dict[Move, float]:
    """The equilibrium's moves; none if this is no such round, or if the seat has left its path."""
    if sum(view.counts) > 2 or not view.dice or not _only_bids_and_doubts(rules, view):
        return {}
    spot, strategy = _solved(
        Rules(
            sides=rules.sides,
            wild_ones=view.wild,
            raising=rules.raising,
            ones=rules.ones,
            open_with_ones=rules.open_with_ones,
        )
    )
    hand, sequence = view.dice[0] - 1, 0
    for played in view.moves:
        row = next(row for row, move in enumerate(spot.moves) if move == played.move)
        if played.player == view.player and not strategy[spot][row, hand, sequence]:
            return {}
        _, spot, run = spot.raises[row]
        sequence += run.start
    chances = strategy[spot][:, hand, sequence].tolist()
    return {move: chance for move, chance in zip(spot.moves, chances, strict=True) if chance}


def _only_bids_and_doubts(rules: Rules, view: View) -> bool:
    """Whether the solver's round is this round. A single die can be neither shown nor a paso."""
    no_calza = (
        rules.calza in ("off", "out-of-turn")
        or rules.calza_limit == "no-endgame"
        or (rules.calza_limit == "half" and rules.dice * len(view.counts) > 4)
    )
    locked = view.palifico and rules.palifico_face == "locked"
    other_rules = locked or view.blind or rules.reroll or rules.exact == "gift"
    return no_calza and not other_rules and rules.sides <= MOST_SIDES


@lru_cache(maxsize=16)
def _solved(rules: Rules) -> tuple[Spot, Strategy]:
    passes = Passes(Duel(rules, (1, 1)))
    return passes.spots[0], equilibrium(passes, EXPLOITABILITY).strategy
