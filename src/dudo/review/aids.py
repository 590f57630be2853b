"""What the page is told so that it need not work out the rules."""

from typing import Literal, TypedDict

from dudo.engine import refusals
from dudo.engine.raising import faces_by_rank, least_bids, refusal_on
from dudo.engine.rules import Rules
from dudo.engine.showdown import calza_changes
from dudo.engine.state import State
from dudo.engine.view import View, view
from dudo.odds import FaceOdds
from dudo.review.chances import Hints, hints

Prize = Literal["die", "others-lose", "nothing"]

_CALLS = [(name, refusals.BY_NAME[name]) for name in ("doubt", "calza", "pass", "reroll")]
_PLAIN_TO_SEE = {"not-your-turn", "calza-off", "pass-off", "reroll-off"}


class Barred(TypedDict):
    """The refusal that a move would meet."""

    code: str
    details: dict[str, int]


class Aids(TypedDict):
    """`faces` go from the lowest to the highest, and `openings` has a usual quantity for each.

    `bars` is by move and by face, and leaves out what is refused only for another player's turn.
    """

    faces: tuple[int, ...]
    declined_palifico: int | None
    bars: dict[str, Barred]
    openings: dict[int, int]
    calza_prize: Prize
    hints: Hints | None


def aids(state: State, player: int | None, with_hints: bool) -> Aids:
    found: Aids = {
        "faces": faces_by_rank(state.rules.sides, state.rules.ones, state.wild),
        "declined_palifico": state.round.declined,
        "bars": {},
        "openings": {},
        "calza_prize": "nothing",
        "hints": None,
    }
    if player is None:
        return found
    found["bars"], found["calza_prize"] = _barred_calls(state, player), _prize(state, player)
    if player == state.round.turn and state.phase == "bidding":
        if None in least_bids(state):
            found["bars"] |= _barred_faces(state)
        if not state.round.bid:
            found["openings"] = _openings(state.rules, view(state, player))
    if with_hints:
        found["hints"] = hints(state.rules, view(state, player))
    return found


def _barred_calls(state: State, player: int) -> dict[str, Barred]:
    found: dict[str, Barred] = {}
    for name, refusal in _CALLS:
        if (code := refusal(state, player)) and code not in _PLAIN_TO_SEE:
            found[name] = {"code": code, "details": {}}
    return found


def _barred_faces(state: State) -> dict[str, Barred]:
    closed = (face for face, least in enumerate(least_bids(state), 1) if least is None)
    refused = ((face, refusal_on(state, face)) for face in closed)
    return {str(face): {"code": why.code, "details": why.details} for face, why in refused}


def _prize(state: State, player: int) -> Prize:
    changes = calza_changes(state.rules, state.standings.stakes, player)
    return "die" if player in changes else "others-lose" if changes else "nothing"


def _openings(rules: Rules, seen: View) -> dict[int, int]:
    return {
        face: max(1, int(FaceOdds.of(seen, face, rules.sides).expected))
        for face in seen.legal.raises
    }
