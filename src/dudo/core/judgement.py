"""What a move was worth, from only what its player knew. docs/judge.md gives the method."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, NamedTuple

from dudo.core.events import Played, name_of

CLEAR = 0.1
"""A gap in dice or lives that is beyond the noise of a forecast."""
MISTAKE = 0.2
PLACES = 3
"""The decimal places of every figure."""

Why = Literal["doubt", "calza", "concede", "doubled", "show", "caught", "later", "stakes", "level"]

Fault = Literal["slip", "mistake", "bad-doubt", "missed-doubt", "poor-reroll"]
"""The last three are mistakes of a common sort."""

_CALLS: dict[str, Why] = {"doubt": "doubt", "calza": "calza", "concede": "concede"}


@dataclass(frozen=True, slots=True)
class Prospect:
    """What a move is expected to bring by the end of the round. A `move` of None lets an offer go.

    `risk` is the chance of losing a die or a life, and `at_once` the part of it that comes with
    this move or the very next. `loss` also counts what may be won, and losses of more than one.
    """

    move: Played | None
    loss: float
    risk: float
    at_once: float

    @classmethod
    def rounded(cls, move: Played | None, *figures: float) -> "Prospect":
        return cls(move, *(round(figure, PLACES) + 0.0 for figure in figures))

    @property
    def sort(self) -> str | None:
        return name_of(type(self.move.move)) if self.move else None


@dataclass(frozen=True, slots=True)
class Contrast:
    """Two moves side by side. The catalogs word the reason as `why-WHY`."""

    better: Prospect
    worse: Prospect
    why: Why

    @classmethod
    def of(cls, better: Prospect, worse: Prospect) -> "Contrast":
        return cls(better, worse, _why(better, worse))


def _why(better: Prospect, worse: Prospect) -> Why:
    gap, riskier = worse.loss - better.loss, worse.risk - better.risk
    if better.sort == "concede":
        return "doubled"
    if worse.sort == "show":
        return "show"
    if gap < CLEAR / 2 and tenths(worse.risk) >= tenths(better.risk):
        return "level"
    if riskier < gap / 2:
        return "stakes"
    if worse.sort in _CALLS:
        return _CALLS[worse.sort]
    if worse.sort in (None, "reroll"):
        return "later"
    if better.sort in _CALLS:
        return "caught" if worse.at_once >= worse.risk / 2 else "later"
    return "caught" if worse.at_once - better.at_once >= riskier / 2 else "later"


class Weighing(NamedTuple):
    prospects: tuple[Prospect, ...]
    """Of the sensible moves, the best first. They do not depend on the move that was made."""
    par: float
    """The loss of sound play, which mixes its moves. The best single move may do better."""
    made: Prospect | None = None

    @classmethod
    def of(cls, mix: Mapping[Prospect, float], made: Prospect | None) -> "Weighing":
        """`mix` says how often sound play makes each sensible move."""
        prospects = tuple(sorted(mix, key=lambda prospect: (prospect.loss, -mix[prospect])))
        whole = sum(mix.values())
        par = sum(share * each.loss for each, share in mix.items()) / whole if whole else None
        return cls(prospects, prospects[0].loss if par is None else par, made)

    def contrast(self) -> Contrast | None:
        """The best move beside the best of another sort: a raise beside a doubt, say."""
        best, *others = self.prospects
        return next((Contrast.of(best, each) for each in others if each.sort != best.sort), None)


@dataclass(frozen=True, slots=True, kw_only=True)
class Judgement:
    """What a decision cost against sound play. Until it is judged, it has no `cost`.

    `prospects` has the sensible moves and the one made, the best first. A costly move has a
    `contrast` with the best, which is also its `better` unless that is to let an offer go.
    """

    cost: float | None = None
    better: Played | None = None
    prospects: tuple[Prospect, ...] = ()
    contrast: Contrast | None = None

    @classmethod
    def of(cls, weighing: Weighing | None) -> "Judgement":
        if weighing is None:
            return cls()
        sensible, par, made = weighing
        assert made is not None
        cost = round(max(made.loss - par, 0.0), PLACES)
        contrast = Contrast.of(sensible[0], made) if cost >= CLEAR else None
        return cls(
            cost=cost,
            better=contrast.better.move if contrast else None,
            prospects=tuple(sorted(dict.fromkeys([*sensible, made]), key=lambda each: each.loss)),
            contrast=contrast,
        )

    def fault(self) -> Fault | None:
        if self.cost is None or self.contrast is None:
            return None
        if self.cost < MISTAKE:
            return "slip"
        match self.contrast.worse.sort, self.contrast.better.sort:
            case "doubt", _:
                return "bad-doubt"
            case _, "doubt":
                return "missed-doubt"
            case "reroll", "reroll":
                return "poor-reroll"
        return "mistake"


def worst_mistake(judgements: Iterable[Judgement]) -> Contrast | None:
    worst = max(judgements, key=lambda each: each.cost or 0, default=Judgement())
    return worst.contrast if (worst.cost or 0) >= MISTAKE else None


def fields_of(value: Any) -> dict[str, Any]:
    """To make a dataclass from one of its bases. `asdict` would take the parts apart too."""
    return {field.name: getattr(value, field.name) for field in fields(value)}


def tenths(chance: float) -> int:
    """Halves go up, as they do on the page."""
    return int(10 * chance + 0.5)
