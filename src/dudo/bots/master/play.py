"""How `master` comes to a move."""

from collections.abc import Sequence

import numpy as np

from dudo.bots.bot import is_offer
from dudo.bots.master import calls, endgame, policy, trust
from dudo.bots.master.network import Networks
from dudo.bots.master.policy import Plan
from dudo.bots.master.replay import Line, line_of
from dudo.engine.moves import Calza, Move
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown
from dudo.engine.view import View


class Master:
    """`master` in any seat of the view's round."""

    def __init__(
        self, networks: Networks, rules: Rules, view: View, showdowns: Sequence[Showdown]
    ) -> None:
        two = len(view.counts) - view.counts.count(0) == 2
        self._weights = networks.two if two else networks.many
        self.reads = trust.trusted_reads(rules, view.order, showdowns)
        """By its seat, a rival and a habit. A rival whom it does not press has zeros."""
        self._endgame = endgame.of(rules, view)

    def plans(self, lines: Sequence[Line]) -> list[Plan]:
        """One for each line of the round, from one pass of the network."""
        reads = self.reads[[line.position.asked for line in lines]]
        plans = policy.plans(self._weights, [line.position for line in lines], reads)
        for index, line in enumerate(lines):
            rival = line.position.following[line.position.asked]
            if self._endgame and not reads[index, rival].any():
                plans[index] = self._endgame.plan(line.moves, plans[index])
        return plans


def moves(
    networks: Networks, rules: Rules, view: View, showdowns: Sequence[Showdown]
) -> dict[Move, float]:
    line, cup = line_of(rules, view), view.dice or ()
    if is_offer(view) and not calls.is_tempted(line.position, line.position.asked):
        return {}
    [plan] = Master(networks, rules, view, showdowns).plans([line])
    chances = plan.chances(np.bincount(cup, minlength=rules.sides + 1)[:, None])[:, 0].tolist()
    weighted = {
        choice.move(cup, view.wild): chance
        for choice, chance in zip(plan.choices, chances, strict=True)
        if chance
    }
    if is_offer(view):
        return {Calza(): weighted[Calza()]} if Calza() in weighted else {}
    return weighted
