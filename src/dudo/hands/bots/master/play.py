"""From a view to a move: the least risky, mixed with the equilibrium where there is one."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import exp

from dudo.core.seating import next_players
from dudo.hands.bots.belief import belief
from dudo.hands.bots.course import Course, rivals_of
from dudo.hands.bots.cups import Chances
from dudo.hands.bots.equilibrium import stage
from dudo.hands.bots.master import habits
from dudo.hands.bots.master.risks import Risks
from dudo.hands.bots.styles import SHARP
from dudo.hands.engine.ladder import LADDERS, MIA
from dudo.hands.engine.moves import Accept, Claim, Doubt, Move
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Showdown
from dudo.hands.engine.view import View

MIXING = 0.01
"""A move that is this much riskier than another is made e times less often."""
NEGLIGIBLE = 0.01


def moves(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> dict[Move, float]:
    assert view.player is not None
    if view.legal.least and view.dice is None:
        return {Claim(view.legal.least): 1}
    course = Course(rules, view.moves)
    sound = _equilibrium(rules, view, course)
    if sound and not showdowns:
        return sound

    @cache
    def rounds(player: int) -> list[habits.Round]:
        return [habits.Round(course, None), *habits.rounds_of(rules, player, showdowns)]

    @cache
    def claiming(player: int) -> Chances:
        return habits.claiming(rules, player, rounds(player))

    following = next_players(view.order[:: view.direction], view.lives)[view.player]
    doubting = habits.doubting(rules, following, rounds(following))
    risks = Risks(rules, view, course, following, claiming(following), doubting)
    if view.legal.least and view.dice:
        pressing = _safest(risks.of_holding(view.dice))
    else:
        style = claiming(course.turns[-1].player)
        cups = belief(LADDERS[rules.hands], view, course, style)
        pressing = _safest(risks.of_answers(cups))
    if not sound:
        return pressing
    caution = min(claiming(following)[SHARP], doubting[SHARP])
    return {
        move: caution * sound.get(move, 0) + (1 - caution) * pressing.get(move, 0)
        for move in sound | pressing
    }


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
