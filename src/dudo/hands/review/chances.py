"""The chances of a player's moves, from their view alone."""

from dataclasses import dataclass
from functools import lru_cache
from math import nextafter

from dudo.core.events import Faces
from dudo.hands import odds
from dudo.hands.bots.course import least_on_accepting
from dudo.hands.engine.ladder import LADDERS, Ladder, rerolls_of, without
from dudo.hands.engine.moves import Accept, Claim, Rerolled
from dudo.hands.engine.refusals import SPECIALS
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.view import View

REROLLS_FOLLOWED = 4
"""Before the last few re-rolls a cup counts as a fresh one, which bounds the work of a hint."""


@dataclass(frozen=True, slots=True)
class RerollOdds:
    """Putting `dice` back: the `chance` of reaching the aim, and of holding `enough` for a claim.

    The two differ only for a player who holds enough already, and aims at more.
    """

    dice: Faces
    chance: float
    enough: float


@dataclass(frozen=True, slots=True)
class Hints:
    """What the dice alone say to one player. A field is empty where it does not apply.

    While a claim waits for its answer:

    - `standing` is the chance that the cup has reached it;
    - `beating` is the chance of holding a true claim, `aim` or better, after taking the cup. In
      poker that is with the best re-roll, if the cup holds just the hand that is claimed;
    - `showing` is the further chance of a roll that falls short, but may be shown.

    While the player holds the cup:

    - `rerolls` has each way to re-roll, the best first. Their `aim` is the least legal claim, or
      the next hand up for a player who holds enough already;
    - `topping[n]` is the next player's chance of a hand above the least legal claim plus n,
      in poker with the best re-roll of this cup.
    """

    standing: float | None = None
    beating: float | None = None
    showing: float | None = None
    aim: Faces | None = None
    rerolls: tuple[RerollOdds, ...] = ()
    topping: tuple[float, ...] = ()


def hints(rules: Rules, view: View) -> Hints:
    if view.legal.least:
        return _to_the_holder(view, view.legal.least)
    if view.phase != "answer" or view.claim is None:
        return Hints()
    ladder = LADDERS[view.hands]
    claimed = ladder.ranks[view.claim.hand]
    standing = reached(view, claimed)
    if "accept" not in view.legal.can:
        return Hints(standing)
    least = least_on_accepting(rules, view)
    beating = odds.from_hand(ladder, claimed, least)
    return Hints(standing, beating, _showing(rules, ladder, least), ladder.hands[least])


def reached(view: View, rank: int) -> float:
    """The chance that the cup on the table holds this rank or more, whatever anyone says of it.

    It starts from the cup as this player last saw it, or else from a fresh one, and takes each
    re-roll since then to have been the best for that rank.
    """
    ladder = LADDERS[view.hands]
    counts: tuple[int, ...] = ()
    for played in reversed(view.moves):
        match played.move:
            case Claim() if played.player == view.player and view.dice:
                return _reached(ladder, rank, view.dice, counts)
            case Accept() if not ladder.rerolls:
                break
            case Rerolled() if len(counts) == REROLLS_FOLLOWED:
                break
            case Rerolled(count):
                counts = (count, *counts)
    return _reached(ladder, rank, None, counts)


@lru_cache(maxsize=1024)
def _reached(ladder: Ladder, rank: int, seen: Faces | None, counts: tuple[int, ...]) -> float:
    if not counts:
        return float(ladder.rank_of(seen) >= rank) if seen else odds.reaching(ladder)[rank]
    by_cup = odds.after_rerolls(ladder, rank, counts)
    cups = {seen: 1.0} if seen else odds.rolls(ladder.dice)
    # Nobody can be sure which dice another player put back.
    return min(sum(chance * by_cup[cup] for cup, chance in cups.items()), nextafter(1, 0))


def aim_of(ladder: Ladder, cup: Faces, least: int) -> int:
    """The rank that a re-roll is for."""
    return min(max(least, ladder.rank_of(cup) + 1), ladder.top)


def reroll_odds(ladder: Ladder, cup: Faces, aim: int, least: int) -> tuple[RerollOdds, ...]:
    """The best first, and of equally good ones that with the fewest dice."""
    by_rank = ((dice, odds.reaching(ladder, without(cup, dice))) for dice in rerolls_of(cup))
    found = (RerollOdds(dice, chances[aim], chances[least]) for dice, chances in by_rank)
    return tuple(sorted(found, key=lambda each: (-each.enough, -each.chance)))


def _to_the_holder(view: View, least_hand: Faces) -> Hints:
    ladder = LADDERS[view.hands]
    least = ladder.ranks[least_hand]
    if ladder.rerolls and view.dice is None:
        return Hints()
    theirs = odds.at_best(ladder, view.dice) if ladder.rerolls else odds.reaching(ladder)
    topping = (*theirs[least + 1 :], 0.0)
    if "reroll" not in view.legal.can or not view.dice:
        return Hints(topping=topping)
    aim = aim_of(ladder, view.dice, least)
    rerolls = reroll_odds(ladder, view.dice, aim, least)
    return Hints(aim=ladder.hands[aim], rerolls=rerolls, topping=topping)


def _showing(rules: Rules, ladder: Ladder, least: int) -> float | None:
    if not rules.specials or ladder.rerolls:
        return None
    return sum(odds.rolls(2)[cup] for cup in SPECIALS if ladder.ranks[cup] < least) or None
