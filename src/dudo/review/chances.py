"""The chances of a player's moves, from their view alone."""

from dataclasses import dataclass, replace
from math import perm

from dudo.engine.moves import Bid, Calza, Doubt, Move, Pass
from dudo.engine.rules import Rules
from dudo.engine.showdown import is_paso
from dudo.engine.view import View
from dudo.odds import FaceOdds, Odds


@dataclass(frozen=True, slots=True)
class Hints:
    """The odds of the standing bid, and of every bid that the player may make.

    `raises[face][n]` is the chance of the least legal quantity of that face, plus n.
    """

    standing: Odds | None
    raises: dict[int, tuple[float, ...]]


def hints(rules: Rules, view: View) -> Hints:
    def chances(face: int, least: int) -> tuple[float, ...]:
        odds = FaceOdds.of(view, face, rules.sides)
        return tuple(map(odds.at_least, range(least, sum(view.counts) + 1)))

    return Hints(
        standing=Odds.of(rules, view, view.bid) if view.bid else None,
        raises={face: chances(face, least) for face, least in view.legal.raises.items()},
    )


def chance_of(rules: Rules, view: View, move: Move) -> float | None:
    """The chance that a legal move is right, if it claims anything."""
    match move:
        case Bid():
            return chance_of_bid(rules, view, move)
        case Doubt() if view.paso is not None:
            return 1 - paso_chance(rules.sides)
        case Doubt() if view.bid:
            return FaceOdds.of(view, view.bid.face, rules.sides).fewer_than(view.bid.quantity)
        case Calza() if view.bid:
            return FaceOdds.of(view, view.bid.face, rules.sides).exactly(view.bid.quantity)
        case Pass() if rules.passing == "paso" and view.dice:
            return float(is_paso(view.dice))
    return None


def chance_of_bid(rules: Rules, view: View, bid: Bid) -> float:
    # Showing keeps the dice that are shown, and rolls the rest again.
    kept = replace(view, dice=bid.show) if bid.show else view
    return FaceOdds.of(kept, bid.face, rules.sides).at_least(bid.quantity)


def is_impossible(rules: Rules, view: View, move: Move) -> bool:
    return isinstance(move, Bid) and not chance_of_bid(rules, view, move)


def likeliest_raise(rules: Rules, view: View) -> float:
    """The chance of the likeliest bid that the player may make; 0 if there is none."""
    bids = (Bid(least, face) for face, least in view.legal.raises.items())
    return max((chance_of_bid(rules, view, bid) for bid in bids), default=0.0)


def paso_chance(sides: int) -> float:
    """That five random dice are all different, all alike, or a full house."""
    full_houses = 10 * perm(sides, 2)
    return (perm(sides, 5) + sides + full_houses) / sides**5
