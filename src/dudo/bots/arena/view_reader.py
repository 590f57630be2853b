"""Reading a view from JSON that another engine may have written."""

from collections.abc import Iterable
from typing import cast

import msgspec

from dudo.engine import bars
from dudo.engine.errors import DudoError
from dudo.engine.legal import Legal
from dudo.engine.moves import Dice, Played
from dudo.engine.record import read_event
from dudo.engine.rules import OPTIONS
from dudo.engine.shapes import MoveJson, ShowdownJson, ViewJson
from dudo.engine.state import Showdown, StandingBid, Verdict
from dudo.engine.view import View
from dudo.odds import MOST_DICE

_FACES = {str(face) for face in range(1, OPTIONS["sides"].most + 1)}


def read_view(data: object) -> View:
    seen = _checked(data)
    # A round is counted when it is dealt, and a roll with no moves before it is the deal.
    dealt = seen["phase"] == "bidding" or bool(seen["moves"])
    return View(
        player=seen["player"],
        step=seen["step"],
        phase=seen["phase"],
        round=seen["round"],
        order=tuple(seen["order"]),
        counts=tuple(seen["counts"]),
        to_roll=tuple(seen["to_roll"]),
        draws=tuple(map(_dice, seen["draws"])),
        seating_draws=seen["seating_draws"],
        turn=seen["turn"],
        winner=seen["winner"],
        bid=StandingBid(**seen["bid"]) if seen["bid"] else None,
        paso=seen["paso"],
        palifico=seen["palifico"],
        wild=seen["wild"],
        blind=tuple(seen["blind"]),
        fallen=tuple(seen["fallen"]),
        dice=tuple(seen["dice"] or ()) or None,
        shown=_dice(seen["shown"]),
        moves=_moves(seen["moves"]),
        last=_showdown(seen["last"], seen["round"] - dealt) if seen["last"] else None,
        legal=Legal(
            dict(sorted((int(face), least) for face, least in seen["legal"]["raises"].items())),
            tuple(name for name in seen["legal"]["can"] if name in bars.BY_NAME),
        ),
    )


def _checked(data: object) -> ViewJson:
    """The fields that only our own views have get stand-ins, which are worked out afterwards."""
    if not isinstance(data, dict):
        raise DudoError('"view" is missing, or is not an object')
    last = data.get("last")
    if isinstance(last, dict):
        last = {**last, "round": 0, "verdict": "met"}
    try:
        seen = msgspec.convert({"seating_draws": 0, **data, "last": last}, ViewJson)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise DudoError(f"the view is broken: {error}") from None
    if (total := sum(seen["counts"])) > MOST_DICE:
        raise DudoError(f"the view is broken: it has more than {MOST_DICE:,} dice")
    for face, least in seen["legal"]["raises"].items():
        if face not in _FACES or not 1 <= least <= total:
            raise DudoError('the view is broken: "raises" gives faces their least quantities')
    return seen


def _showdown(last: ShowdownJson, round_: int) -> Showdown:
    return Showdown(
        round=round_,
        call=last["call"],
        caller=last["caller"],
        bid=StandingBid(**last["bid"]),
        dice=_dice(last["dice"]),
        count=last["count"],
        verdict=_verdict(last),
        changes=tuple(last["changes"]),
        moves=_moves(last["moves"]),
        paso=last["paso"],
        palifico=last["palifico"],
        wild=last["wild"],
    )


def _verdict(last: ShowdownJson) -> Verdict:
    excess = last["count"] - last["bid"]["quantity"]
    if last["call"] == "calza":
        return "calza-wrong" if excess else "calza-right"
    if last["paso"] is not None:
        losers = [player for player, change in enumerate(last["changes"]) if change < 0]
        return "paso-false" if last["paso"] in losers else "paso-true"
    if excess < 0:
        return "short"
    return "met" if excess else "exact"


def _dice(lists: Iterable[list[int]]) -> Dice:
    return tuple(map(tuple, lists))


def _moves(moves: Iterable[MoveJson]) -> tuple[Played, ...]:
    return tuple(cast(Played, read_event(move)) for move in moves)
