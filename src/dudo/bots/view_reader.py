"""Reading a view from JSON that another engine may have written."""

from dataclasses import replace

import msgspec

from dudo.core.reading import read_event
from dudo.core.writing import Json
from dudo.engine import refusals
from dudo.engine.errors import DudoError, RecordError
from dudo.engine.kind import DUDO
from dudo.engine.legal import Legal
from dudo.engine.rules import OPTIONS
from dudo.engine.state import Showdown, Verdict
from dudo.engine.view import View
from dudo.odds import MOST_DICE

_FACES = range(1, OPTIONS["sides"].most + 1)


def read_view(data: object) -> View:
    seen = _converted(data)
    if (total := sum(seen.counts)) > MOST_DICE:
        raise DudoError(f"the view is broken: it has more than {MOST_DICE:,} dice")
    raises = dict(sorted(seen.legal.raises.items()))
    if not all(face in _FACES and 1 <= least <= total for face, least in raises.items()):
        raise DudoError('the view is broken: "raises" gives faces their least quantities')
    legal = Legal(raises, tuple(name for name in seen.legal.can if name in refusals.BY_NAME))
    # A round is counted when it is dealt, and a roll with no moves before it is the deal.
    ended = seen.round - (seen.phase == "bidding" or bool(seen.moves))
    last = seen.last and replace(seen.last, round=ended, verdict=_verdict(seen.last))
    return replace(seen, dice=seen.dice or None, legal=legal, last=last)


def _converted(data: object) -> View:
    """The fields that only our own views have get stand-ins, which are worked out afterwards."""
    if not isinstance(data, dict):
        raise DudoError('"view" is missing, or is not an object')
    try:
        last = data.get("last")
        if isinstance(last, dict):
            last = _with_moves({**last, "round": 0, "verdict": "met"})
        whole = _with_moves({"seating_draws": 0, **data, "last": last})
        return msgspec.convert(whole, View, str_keys=True)
    except (msgspec.ValidationError, UnicodeError, RecordError) as error:
        raise DudoError(f"the view is broken: {error}") from None


def _with_moves(part: Json) -> Json:
    if not isinstance(part.get("moves"), list):
        return part
    return {**part, "moves": [read_event(DUDO, move) for move in part["moves"]]}


def _verdict(last: Showdown) -> Verdict:
    excess = last.count - last.bid.quantity
    if last.call == "calza":
        return "calza-wrong" if excess else "calza-right"
    if last.paso is not None:
        losers = [player for player, change in enumerate(last.changes) if change < 0]
        return "paso-false" if last.paso in losers else "paso-true"
    if excess < 0:
        return "short"
    return "met" if excess else "exact"
