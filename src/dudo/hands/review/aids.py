"""What the page is told so that it need not work out the rules."""

from typing import TypedDict

from dudo.core.events import Faces
from dudo.hands.engine import refusals
from dudo.hands.engine.state import State
from dudo.hands.engine.view import view
from dudo.hands.review.chances import Hints, hints

_PLAIN_TO_SEE = {"not-your-turn", "claim-due", "answer-due", "pass-off", "reroll-off"}


class Aids(TypedDict):
    """`held` is the hand in the cup that this player holds, if it has one.

    `bars` is the code of the refusal that a move would meet, where a player might wonder.
    """

    held: Faces | None
    bars: dict[str, str]
    hints: Hints | None


def aids(state: State, player: int | None, with_hints: bool) -> Aids:
    found: Aids = {"held": None, "bars": {}, "hints": None}
    if with_hints and player is not None:
        found["hints"] = hints(state.rules, view(state, player))
    if player is None or player != state.turn:
        return found
    if state.phase == "claim" and (sight := state.round.sights.get(player)):
        found["held"] = state.ladder.hand_in(sight.dice)
    for name in ("accept", "pass", "reroll"):
        if (code := refusals.BY_NAME[name](state, player)) and code not in _PLAIN_TO_SEE:
            found["bars"][name] = code
    return found
