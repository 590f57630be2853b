"""A strategy as JSON."""

import json
from collections.abc import Callable
from typing import NamedTuple, TextIO

import numpy as np

from dudo.core.events import name_of
from dudo.engine.moves import Bid
from dudo.solver.decisions import Decision, decisions
from dudo.solver.duel import Call, Duel
from dudo.solver.equilibrium import Solution
from dudo.solver.passes import Passes, Strategy
from dudo.solver.whole_game import RoundOfGame

Plays = dict[str, dict[str, float]]
"""For each hand, like "3,5", the chance of each move that it makes, like "2x5" or "doubt"."""


def opening(passes: Passes, strategy: Strategy) -> Plays:
    first, _ = next(decisions(passes, strategy, 0))
    return _plays(passes, strategy, first)


class Later(NamedTuple):
    """A round that may follow. Players are numbered, and `value` is counted, as in this round."""

    stakes: tuple[int, int]
    starter: int
    palifico: bool
    value: float
    solved: bool


def later_rounds(duel: RoundOfGame) -> list[Later]:
    found = {
        Later(
            (score.stakes[starter], score.stakes[1 - starter]),
            starter,
            score.palifico,
            (1 - 2 * starter) * duel.worth(score),
            score in duel.solved,
        )
        for starter, scores in duel.sequels.values()
        for score in scores
    }
    return sorted(found, key=lambda each: (each.value, each))


def of_the_game(duel: Duel) -> dict[str, object]:
    """The fields that a round has if it is valued by the whole game."""
    if not isinstance(duel, RoundOfGame):
        return {}
    later = [each._asdict() for each in later_rounds(duel)]
    return {"stakes": duel.score.stakes, "palifico": duel.score.palifico, "later": later}


def write_solution(
    file: TextIO, passes: Passes, solution: Solution, report: Callable[[float], object]
) -> None:
    """One decision a line, so that a large strategy need not be held as text."""
    head = {
        "format": "dudo-strategy",
        "version": 1,
        "rules": passes.duel.rules.to_dict(),
        "dice": passes.duel.dice,
        "value": solution.value,
        "exploitability": solution.exploitability,
        **of_the_game(passes.duel),
    }
    file.write(json.dumps(head).removesuffix("}") + ', "decisions": [')
    separator = "\n"
    for player in (0, 1):
        for decision, share in decisions(passes, solution.strategy, player):
            bids = [_name(bid) for bid in decision.bids]
            plays = _plays(passes, solution.strategy, decision)
            file.write(separator + json.dumps({"player": player, "bids": bids, "hands": plays}))
            separator = ",\n"
            report((player + share) / 2)
    file.write("\n]}\n")


def _plays(passes: Passes, strategy: Strategy, decision: Decision) -> Plays:
    _, spot, sequence, hands = decision
    moves = [_name(move) for move in spot.moves]
    by_hand = strategy[spot][:, :, sequence].T.tolist()
    digits = np.finfo(strategy[spot].dtype).precision + 1
    return {
        ",".join(map(str, passes.hands[spot.player][hand])): {
            move: float(f"{chance:.{digits}g}")
            for move, chance in zip(moves, by_hand[hand], strict=True)
            if chance
        }
        for hand in hands
    }


def _name(move: Bid | Call) -> str:
    return f"{move.quantity}x{move.face}" if isinstance(move, Bid) else name_of(type(move))
