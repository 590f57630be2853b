"""What each cup is likely to hold, if its player bids as `master` would."""

from collections.abc import Callable, Sequence
from itertools import accumulate

import numpy as np

from dudo.bots.master.cups import Cups, cups_of
from dudo.bots.master.policy import Choice, Plan
from dudo.bots.master.replay import Line, opening_of
from dudo.engine.moves import Bid, Reroll
from dudo.engine.rules import Rules
from dudo.engine.view import View

Planner = Callable[[Sequence[Line]], Sequence[Plan]]

MOST_CUPS = 3003
"""All the cups of ten dice with six sides. Where there are more, a sample stands for them."""
SLIPS = 0.1


def beliefs(
    planner: Planner, rules: Rules, view: View, slips: float, most_cups: int = MOST_CUPS
) -> list[Cups]:
    """By player: their hidden dice, as they seem to someone who sees only the moves.

    `slips` is the share of moves that are taken to be made with no regard to the cup.
    """
    dice = (held - len(shown) for held, shown in zip(view.counts, view.shown, strict=True))
    found = [cups_of(rules.sides, held, most_cups) for held in dice]
    moves = (played.move for played in view.moves[:-1])
    lines = list(accumulate(moves, Line.after, initial=opening_of(rules, view)))

    telling: list[int] = []
    for index, played in enumerate(view.moves):
        if isinstance(played.move, Reroll) or (isinstance(played.move, Bid) and played.move.show):
            telling = [each for each in telling if view.moves[each].player != played.player]
        else:
            telling.append(index)
    for index, plan in zip(telling, planner([lines[each] for each in telling]), strict=True):
        played = view.moves[index]
        counts, chances = found[played.player]
        row = _nearest(plan.choices, Choice.of(played.move))
        if row is not None:
            likely = (1 - slips) * plan.chances(counts)[row] + slips / len(plan.choices)
            found[played.player] = Cups(counts, chances * likely / np.dot(chances, likely))
    return found


def _nearest(choices: Sequence[Choice], made: Choice) -> int | None:
    """A person may bid a quantity that `master` never considers."""
    alike = (
        row for row, each in enumerate(choices) if each._replace(quantity=made.quantity) == made
    )
    return min(alike, key=lambda row: abs(choices[row].quantity - made.quantity), default=None)
