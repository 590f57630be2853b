"""From a view to a move: the least risky, mixed with the equilibrium where there is one."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import exp

from dudo.core.seating import next_players
from dudo.hands.bots.belief import belief
from dudo.hands.bots.course import Course, rivals_of
from dudo.hands.bots.cups import Chances
from dudo.hands.bots.equilibrium import stage
from dudo.hands.bots.master import habits
from dudo.hands.bots.master.risks import Danger, Risks
from dudo.hands.bots.styles import SHARP
from dudo.hands.engine.ladder import LADDERS, MIA
from dudo.hands.engine.moves import Accept, Claim, Doubt, Move, Pass
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Showdown
from dudo.hands.engine.view import View

MIXING = 0.01
"""A move that is this much riskier than another is made e times less often."""
NEGLIGIBLE = 0.01
DULL = 0.04
"""What a pass must gain to be worth it, or a large table would hand the cup round and round."""


def moves(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> dict[Move, float]:
    if view.legal.least and view.dice is None:
        return {Claim(view.legal.least): 1}
    return Thought(rules, view, showdowns).moves()


class Thought:
    """What `master` makes of a position. If it holds the cup, it has seen the dice."""

    def __init__(self, rules: Rules, view: View, showdowns: Sequence[Showdown]) -> None:
        assert view.player is not None
        self._rules, self._view, self._showdowns = rules, view, showdowns
        self._course = Course(rules, view.moves)
        self._following = next_players(view.order[:: view.direction], view.lives)[view.player]

    def moves(self) -> dict[Move, float]:
        sound = _equilibrium(self._rules, self._view, self._course)
        if sound and not self._showdowns:
            return sound
        pressing = _safest(
            {move: each.loss + DULL * (move == Pass()) for move, each in self.dangers.items()}
        )
        if not sound:
            return pressing
        caution = min(style[SHARP] for style in self._styles)
        return {
            move: caution * sound.get(move, 0) + (1 - caution) * pressing.get(move, 0)
            for move in sound | pressing
        }

    @cached_property
    def dangers(self) -> dict[Move, Danger]:
        rules, view, course = self._rules, self._view, self._course
        risks = Risks(rules, view, course, self._following, *self._styles)
        if view.legal.least and view.dice:
            return risks.of_holding(view.dice)
        claimant, style = course.turns[-1].player, self._styles[0]
        if claimant != self._following:
            style = habits.claiming(rules, claimant, self._rounds(claimant))
        return risks.of_answers(belief(LADDERS[rules.hands], view, course, style))

    @cached_property
    def _styles(self) -> tuple[Chances, Chances]:
        """How the next player claims, and how they doubt."""
        known = self._rules, self._following, self._rounds(self._following)
        return habits.claiming(*known), habits.doubting(*known)

    def _rounds(self, player: int) -> list[habits.Round]:
        earlier = habits.rounds_of(self._rules, player, self._showdowns)
        return [habits.Round(self._course, None), *earlier]


def _safest(risks: Mapping[Move, float]) -> dict[Move, float]:
    lowest = min(risks.values())
    weights = {move: exp((lowest - risk) / MIXING) for move, risk in risks.items()}
    weights = {move: weight for move, weight in weights.items() if weight > NEGLIGIBLE}
    whole = sum(weights.values())
    return {move: weight / whole for move, weight in weights.items()}


def _equilibrium(rules: Rules, view: View, course: Course) -> dict[Move, float]:
    """Its moves, if this is Mia between two and a choice that the base options have too."""
    if rules.hands != "mia" or rivals_of(view) > 1:
        return {}
    weights: dict[Move, float] = {}
    if view.legal.least and view.dice and not view.legal.can:
        sound, held = stage(MIA.ranks[view.legal.least]), MIA.rank_of(view.dice)
        for rank, lie in enumerate(sound.lies):
            truth = sound.truths[held]
            weights[Claim(MIA.hands[rank])] = truth * (rank == held) + (1 - truth) * lie
    elif "accept" in view.legal.can and (turn := course.turns[-1]).player != view.player:
        doubt = stage(turn.least).doubts[turn.claim]
        weights = {Doubt(): doubt, Accept(): 1 - doubt}
    return {move: weight for move, weight in weights.items() if weight}
