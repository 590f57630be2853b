"""What a player may do now."""

from dataclasses import dataclass
from functools import cache

from dudo.core.events import Faces
from dudo.hands.engine import refusals
from dudo.hands.engine.ladder import LADDERS, rerolls_of
from dudo.hands.engine.moves import Accept, Claim, Concede, Doubt, Move, Pass, Reroll, Show
from dudo.hands.engine.state import State

_MOVES: dict[str, Move] = {
    "accept": Accept(),
    "concede": Concede(),
    "doubt": Doubt(),
    "pass": Pass(),
    "show": Show(),
}


@dataclass(frozen=True, slots=True)
class Legal:
    """The lowest hand that may be claimed, and the names of the other open moves."""

    least: Faces | None
    can: tuple[str, ...]


_NONE = Legal(None, ())


def legal(state: State, player: int | None) -> Legal:
    if player is None or player != state.turn:
        return _NONE
    can = tuple([name for name, refusal in refusals.BY_NAME.items() if not refusal(state, player)])
    if state.phase == "answer":
        return Legal(None, can)
    return Legal(state.ladder.hands[refusals.least_rank(state, player)], can)


def legal_moves(state: State, player: int | None) -> tuple[Move, ...]:
    return listed(state.rules.hands, legal(state, player), state.round.cup)


def listed(hands: str, open_to: Legal, cup: Faces) -> tuple[Move, ...]:
    """Claims from the lowest up, and then the other moves by name."""
    moves = _claims(hands)[LADDERS[hands].ranks[open_to.least] :] if open_to.least else ()
    for name in open_to.can:
        moves += _rerolls(cup) if name == "reroll" else (_MOVES[name],)
    return moves


@cache
def _claims(hands: str) -> tuple[Move, ...]:
    return tuple(map(Claim, LADDERS[hands].hands))


@cache
def _rerolls(cup: Faces) -> tuple[Move, ...]:
    return tuple(map(Reroll, rerolls_of(cup)))
