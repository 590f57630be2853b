"""The chance that a cup reaches a hand. The bots, the hints and the review all rest on it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, combinations, combinations_with_replacement
from math import factorial, prod

from dudo.core.errors import DudoError
from dudo.core.events import Faces, plain_int
from dudo.core.rolls import check_faces
from dudo.hands.engine.ladder import FACES, LADDERS, SIDES, Ladder, high_to_low, rerolls_of, without
from dudo.hands.engine.moves import Claim, Reroll
from dudo.hands.engine.rules import RULEBOOK, Rules
from dudo.hands.engine.state import StandingClaim
from dudo.hands.engine.transition import check_hand


@dataclass(frozen=True, slots=True)
class Odds:
    """The chances that a cup comes to a claimed hand `at_least`, and to a `higher` one.

    >>> odds = Odds.given(Rules.preset("mia"), Claim((6, 5)))
    >>> round(odds.at_least, 3), round(odds.higher, 3)
    (0.278, 0.222)
    """

    at_least: float
    higher: float

    @classmethod
    def given(
        cls, rules: Rules, claim: Claim | StandingClaim, *, kept: Iterable[int] = ()
    ) -> "Odds":
        """The odds of one roll of the cup, in which the faces `kept` stay as they are."""
        ladder, faces = _ladder_of(rules), tuple(map(plain_int, kept))
        rank = checked_rank(ladder, claim)
        check_faces(faces, SIDES)
        if len(faces) > ladder.dice:
            raise DudoError(f"the cup holds {ladder.dice} dice, so {len(faces)} cannot be kept")
        chances = (*reaching(ladder, high_to_low(faces)), 0.0)
        return cls(chances[rank], chances[rank + 1])

    @classmethod
    def by_reroll(
        cls, rules: Rules, claim: Claim | StandingClaim, *, cup: Iterable[int]
    ) -> dict[Reroll, "Odds"]:
        """The odds after each way to re-roll a poker cup, the likeliest to go higher first."""
        held = checked_cup(_ladder_of(rules), cup)
        found = {
            Reroll(dice): cls.given(rules, claim, kept=without(held, dice))
            for dice in rerolls_of(held)
        }
        return dict(sorted(found.items(), key=lambda way: (-way[1].higher, -way[1].at_least)))


def _ladder_of(rules: Rules) -> Ladder:
    RULEBOOK.check(rules)
    return LADDERS[rules.hands]


def checked_rank(ladder: Ladder, claim: Claim | StandingClaim) -> int:
    check_hand(ladder, claim.hand)
    return ladder.ranks[claim.hand]


def checked_cup(ladder: Ladder, cup: Iterable[int]) -> Faces:
    """A cup to re-roll, from high to low."""
    faces = tuple(map(plain_int, cup))
    if not ladder.rerolls:
        raise DudoError("only poker dice are re-rolled")
    if len(faces) != ladder.dice:
        raise DudoError(f"the cup holds {ladder.dice} dice, not {len(faces)}")
    check_faces(faces, SIDES)
    return high_to_low(faces)


@cache
def rolls(dice: int) -> dict[Faces, float]:
    """Each way that this many dice can fall, from high to low, with its chance."""
    return {
        faces: factorial(dice) / prod(map(factorial, Counter(faces).values())) / SIDES**dice
        for faces in combinations_with_replacement(reversed(FACES), dice)
    }


@cache
def reaching(ladder: Ladder, kept: Faces = ()) -> tuple[float, ...]:
    """By rank, the chance of that hand or a better one when the cup is rolled but for `kept`.

    >>> from dudo.hands.engine.ladder import MIA
    >>> round(reaching(MIA)[MIA.ranks[6, 5]] * 36)
    10
    """
    throws = SIDES ** (ladder.dice - len(kept))
    ways = Counter[int]()
    for faces, chance in rolls(ladder.dice - len(kept)).items():
        ways[ladder.rank_of(high_to_low(kept + faces))] += round(chance * throws)
    from_the_top = accumulate(ways[rank] for rank in reversed(range(len(ladder.hands))))
    return tuple(count / throws for count in from_the_top)[::-1]


def by_reroll(ladder: Ladder, cup: Faces, rank: int) -> dict[Faces, float]:
    """For each choice of dice to put back, the chance of then reaching this rank."""
    return {dice: reaching(ladder, without(cup, dice))[rank] for dice in rerolls_of(cup)}


@cache
def at_best(ladder: Ladder, cup: Faces) -> tuple[float, ...]:
    """By rank, the chance of reaching it from this cup, with the best re-roll or with none."""
    choices = (cup, *(without(cup, dice) for dice in rerolls_of(cup)))
    return tuple(map(max, *(reaching(ladder, kept) for kept in choices)))


@cache
def on_taking(ladder: Ladder, rank: int) -> float:
    """The chance that a fresh cup reaches this rank, with the best re-roll where there is one."""
    if not ladder.rerolls:
        return reaching(ladder)[rank]
    cups = rolls(ladder.dice).items()
    return 1 - sum(chance * (1 - at_best(ladder, cup)[rank]) for cup, chance in cups)


@cache
def from_hand(ladder: Ladder, held: int, rank: int) -> float:
    """The chance of reaching a rank for one who is handed a cup with just the hand `held` in it."""
    if not ladder.rerolls:
        return reaching(ladder)[rank]
    cups = {cup: p for cup, p in rolls(ladder.dice).items() if ladder.rank_of(cup) == held}
    return sum(p * at_best(ladder, cup)[rank] for cup, p in cups.items()) / sum(cups.values())


@lru_cache(maxsize=1024)
def after_rerolls(ladder: Ladder, rank: int, counts: tuple[int, ...]) -> dict[Faces, float]:
    """For each cup, its best chance of reaching a rank when so many dice are re-rolled in turn."""
    if not counts:
        return {cup: float(ladder.rank_of(cup) >= rank) for cup in rolls(ladder.dice)}
    later, keep = after_rerolls(ladder, rank, counts[1:]), ladder.dice - counts[0]
    by_kept = {
        kept: sum(chance * later[cup] for cup, chance in outcomes(kept, counts[0]))
        for kept in rolls(keep)
    }
    return {cup: max(map(by_kept.__getitem__, combinations(cup, keep))) for cup in later}


@cache
def outcomes(kept: Faces, dice: int) -> list[tuple[Faces, float]]:
    """Each cup that may come of rolling so many dice beside those kept, with its chance."""
    return [(high_to_low(kept + faces), chance) for faces, chance in rolls(dice).items()]
