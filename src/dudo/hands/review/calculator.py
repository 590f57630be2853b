"""Odds for the page's calculator."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import msgspec

from dudo.core.errors import DudoError
from dudo.core.events import Faces
from dudo.hands import odds
from dudo.hands.engine.ladder import LADDERS
from dudo.hands.engine.moves import Claim
from dudo.hands.review.chances import RerollOdds, aim_of, reroll_odds


@dataclass(frozen=True, slots=True)
class OddsQuestion:
    """The odds of every hand; with a poker `cup` and a `claim` to beat, of each re-roll too."""

    hands: Literal["mia", "poker"]
    claim: Faces = ()
    cup: Faces = ()


@dataclass(frozen=True, slots=True)
class OddsAnswer:
    """The first three lists go up the order of hands, and are of a fresh cup.

    `with_reroll` and `from_hand` are empty in Mia. `from_hand` is the chance of going above each
    hand, with the best re-roll, from a cup that holds it. `rerolls` has the best first.
    """

    at_least: list[float]
    exactly: list[float]
    with_reroll: list[float]
    from_hand: list[float]
    rerolls: tuple[RerollOdds, ...]


def odds_answer(question: Mapping[str, object]) -> OddsAnswer:
    try:
        asked = msgspec.convert(question, OddsQuestion)
    except msgspec.ValidationError as error:
        raise DudoError(str(error)) from None
    ladder = LADDERS[asked.hands]
    at_least, ranks = list(odds.reaching(ladder)), range(len(ladder.hands))
    exactly = [this - above for this, above in zip(at_least, [*at_least[1:], 0], strict=True)]
    rerolls = _rerolls(asked)
    if not ladder.rerolls:
        return OddsAnswer(at_least, exactly, [], [], rerolls)
    with_reroll = [odds.on_taking(ladder, rank) for rank in ranks]
    from_hand = [*(odds.from_hand(ladder, rank, rank + 1) for rank in ranks[:-1]), 0.0]
    return OddsAnswer(at_least, exactly, with_reroll, from_hand, rerolls)


def _rerolls(asked: OddsQuestion) -> tuple[RerollOdds, ...]:
    ladder = LADDERS[asked.hands]
    least = odds.checked_rank(ladder, Claim(asked.claim)) + 1 if asked.claim else 0
    if not asked.cup:
        return ()
    cup = odds.checked_cup(ladder, asked.cup)
    if least > ladder.top:
        return ()
    return reroll_odds(ladder, cup, aim_of(ladder, cup, least), least)
