"""The rules, and the largest round, that the network has learned."""

from collections.abc import Sequence

from dudo.engine.rules import Rules

MOST_PLAYERS = 8
MOST_SIDES = 10
MOST_DICE = 64


def knows(rules: Rules) -> bool:
    return not (
        rules.lives
        or rules.ones_tamed
        or rules.ones == "chilean"
        or rules.next_starter == "rotation"
    )


def fits(rules: Rules, counts: Sequence[int]) -> bool:
    alive = len(counts) - counts.count(0)
    return rules.sides <= MOST_SIDES and alive <= MOST_PLAYERS and sum(counts) <= MOST_DICE
