"""Odds for the page's calculator."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

import msgspec
from msgspec import Meta

from dudo.core.rolls import check_faces
from dudo.engine.errors import DudoError
from dudo.engine.rules import Rules
from dudo.odds import FaceOdds, check_seen


@dataclass(frozen=True, slots=True)
class OddsQuestion:
    """The odds of one face, for someone who sees some of the dice."""

    seen: list[int]
    total: Annotated[int, Meta(ge=1, le=1000)]
    face: int
    sides: Annotated[int, Meta(ge=2, le=20)] = 6
    wild: bool = True


@dataclass(frozen=True, slots=True)
class OddsAnswer:
    """The two lists are indexed by quantity."""

    expected: float
    at_least: list[float]
    exactly: list[float]


def odds_answer(question: Mapping[str, object]) -> OddsAnswer:
    try:
        asked = msgspec.convert(question, OddsQuestion)
    except msgspec.ValidationError as error:
        raise DudoError(str(error)) from None
    rules = Rules(sides=asked.sides)
    check_seen(rules, asked.seen, asked.total)
    check_faces([asked.face], rules.sides)
    odds = FaceOdds.given(asked.seen, asked.total, asked.face, asked.sides, asked.wild)
    quantities = range(asked.total + 1)
    return OddsAnswer(
        odds.expected, list(map(odds.at_least, quantities)), list(map(odds.exactly, quantities))
    )
