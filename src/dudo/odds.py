"""The chance of a bid, from what one player knows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import nextafter
from typing import NamedTuple

from dudo.core.events import plain_int
from dudo.core.rolls import check_faces
from dudo.engine.errors import DudoError
from dudo.engine.moves import Bid
from dudo.engine.rules import RULEBOOK, Rules
from dudo.engine.showdown import matching
from dudo.engine.state import StandingBid
from dudo.engine.transition import check_quantity
from dudo.engine.view import View


@dataclass(frozen=True, slots=True)
class Odds:
    """How many dice count for a bid on average, and its chances, if unseen dice are random.

    >>> odds = Odds.given(Rules.preset("liars-dice"), Bid(4, 6), seen=[6, 6, 2, 3, 4], total=20)
    >>> odds.expected, round(odds.at_least, 3), round(odds.exactly, 3)
    (4.5, 0.74, 0.273)
    """

    expected: float
    at_least: float
    exactly: float

    @classmethod
    def of(cls, rules: Rules, view: View, bid: Bid | StandingBid) -> "Odds":
        """The odds as the owner of a view sees them."""
        RULEBOOK.check(rules)
        _check_bid(rules, bid, sum(view.counts))
        return FaceOdds.of(view, bid.face, rules.sides).odds(bid.quantity)

    @classmethod
    def given(
        cls, rules: Rules, bid: Bid | StandingBid, *, seen: Iterable[int], total: int
    ) -> "Odds":
        """The odds for someone who has `seen` these faces among a `total` of dice."""
        RULEBOOK.check(rules)
        # The counts of rolls are far beyond NumPy's integers, which would overflow silently.
        seen, total = list(map(plain_int, seen)), plain_int(total)
        check_seen(rules, seen, total)
        _check_bid(rules, bid, total)
        face = FaceOdds.given(seen, total, bid.face, rules.sides, rules.wild_ones)
        return face.odds(bid.quantity)


@dataclass(frozen=True, slots=True)
class FaceOdds:
    """One face: `seen` dice count for it, and each `unseen` one does on `hits` of its `sides`.

    Every figure is an exact fraction rounded once, so chances that are equal compare as equal.
    Only the impossible is rounded to 0, and only the certain to 1.
    """

    seen: int
    unseen: int
    hits: int
    sides: int

    @classmethod
    def of(cls, view: View, face: int, sides: int) -> "FaceOdds":
        seen = [die for faces in (view.dice or (), *view.shown) for die in faces]
        return cls.given(seen, sum(view.counts), face, sides, view.wild)

    @classmethod
    def given(
        cls, seen: Sequence[int], total: int, face: int, sides: int, wild: bool
    ) -> "FaceOdds":
        hits = matching(range(1, sides + 1), face, wild)
        return cls(matching(seen, face, wild), total - len(seen), hits, sides)

    @property
    def expected(self) -> float:
        return (self.seen * self.sides + self.unseen * self.hits) / self.sides

    def at_least(self, quantity: int) -> float:
        return self._chances(quantity).at_least

    def fewer_than(self, quantity: int) -> float:
        return self._chances(quantity).fewer

    def exactly(self, quantity: int) -> float:
        return self._chances(quantity).exactly if quantity >= self.seen else 0.0

    def most_with(self, chance: float) -> int:
        """The highest quantity that has at least that chance, or one."""
        quantity = 1
        while self.at_least(quantity + 1) >= chance:
            quantity += 1
        return quantity

    def odds(self, quantity: int) -> Odds:
        return Odds(self.expected, self.at_least(quantity), self.exactly(quantity))

    def _chances(self, quantity: int) -> "_Chances":
        needed = min(max(quantity - self.seen, 0), self.unseen + 1)
        return _binomial(self.unseen, self.hits, self.sides)[needed]


class _Chances(NamedTuple):
    fewer: float
    exactly: float
    at_least: float


@lru_cache(maxsize=64)
def _binomial(dice: int, hits: int, sides: int) -> list[_Chances]:
    """For each number of matching dice, from none to one more than there are."""
    rolls: int = sides**dice
    chances = [_Chances(1.0, 0.0, 0.0)]
    exactly, at_least = hits**dice, 0
    for matches in range(dice, -1, -1):
        at_least += exactly
        shares = (_share(ways, rolls) for ways in (rolls - at_least, exactly, at_least))
        chances.append(_Chances(*shares))
        exactly = exactly * matches * (sides - hits) // ((dice - matches + 1) * hits)
    return chances[::-1]


def _share(ways: int, rolls: int) -> float:
    if 0 < ways < rolls:
        return min(max(ways / rolls, nextafter(0, 1)), nextafter(1, 0))
    return ways / rolls


def check_seen(rules: Rules, seen: Sequence[int], total: int) -> None:
    if type(total) is not int:
        raise DudoError(f"the total is a whole number, not {total!r}")
    if len(seen) > total:
        raise DudoError(f"the total includes the {len(seen)} dice seen, so it cannot be {total}")
    check_faces(seen, rules.sides)


def _check_bid(rules: Rules, bid: Bid | StandingBid, total: int) -> None:
    check_faces([bid.face], rules.sides)
    check_quantity(bid.quantity, total)
