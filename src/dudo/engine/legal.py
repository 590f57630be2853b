"""What a player may do now."""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import overload

from dudo.engine import refusals
from dudo.engine.moves import Bid, Calza, Doubt, Move, Palifico, Pass, Reroll
from dudo.engine.raising import LeastBids, least_bids
from dudo.engine.state import State

_MOVES: dict[str, tuple[Move, ...]] = {
    "calza": (Calza(),),
    "doubt": (Doubt(),),
    "palifico": (Palifico(True), Palifico(False)),
    "pass": (Pass(),),
    "reroll": (Reroll(),),
    "show": (),
}
_IN_BIDDING = [(name, refusal) for name, refusal in refusals.BY_NAME.items() if name != "palifico"]


@dataclass(frozen=True, slots=True)
class Legal:
    """The least quantity of each face that may be bid, and the names of the other open moves."""

    raises: Mapping[int, int]
    can: tuple[str, ...]


def legal(state: State, player: int | None) -> Legal:
    return _legal(*_open_to(state, player))


def legal_moves(state: State, player: int | None) -> Sequence[Move]:
    least, can = _open_to(state, player)
    return _listed(least, can, state.standings.total)


def _open_to(state: State, player: int | None) -> tuple[LeastBids, tuple[str, ...]]:
    if player is None:
        return (), ()
    if player != state.round.turn:
        return (), () if refusals.of_calza(state, player) else ("calza",)
    if refusals.of_bidding(state, player):
        return (), () if refusals.of_choosing(state, player) else ("palifico",)
    can: tuple[str, ...] = ()
    for name, refusal in _IN_BIDDING:
        if not refusal(state, player):
            can += (name,)
    return least_bids(state), can


def _legal(least: LeastBids, can: tuple[str, ...]) -> Legal:
    raises = {face: quantity for face, quantity in enumerate(least, 1) if quantity} if least else {}
    if not raises and "show" in can:
        # Dice are shown only together with a bid.
        can = tuple(name for name in can if name != "show")
    return Legal(raises, can)


# Neither moves nor their lists ever change, so the ones that keep coming up are made only once.
_bid = lru_cache(maxsize=4096)(Bid)


@lru_cache(maxsize=4096)
def _listed(least: LeastBids, can: tuple[str, ...], total: int) -> "LegalMoves":
    return LegalMoves(_legal(least, can), total)


class LegalMoves(Sequence[Move]):
    """Bids by face and then quantity, followed by the other moves.

    A large table has a hundred thousand bids, so each is made only when it is asked for.
    """

    def __init__(self, legal: Legal, total: int) -> None:
        self._raises, self._total = legal.raises, total
        self._others = [move for name in legal.can for move in _MOVES[name]]
        self._faces = list(legal.raises)
        # Where the bids on each face end.
        self._ends = list(accumulate(total + 1 - least for least in legal.raises.values()))
        self._bids = max(self._ends, default=0)
        self._length = self._bids + len(self._others)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Move]:
        for face, least in self._raises.items():
            for quantity in range(least, self._total + 1):
                yield _bid(quantity, face)
        yield from self._others

    def __contains__(self, move: object) -> bool:
        if isinstance(move, Bid) and not move.show and move.face in self._raises:
            return move.quantity in range(self._raises[move.face], self._total + 1)
        return move in self._others

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return [self[position] for position in range(self._length)[index]]
        position = index if index >= 0 else index + self._length
        if not 0 <= position < self._length:
            raise IndexError("there are fewer legal moves than that")
        if position >= self._bids:
            return self._others[position - self._bids]
        run = bisect(self._ends, position)
        return _bid(self._total + 1 + position - self._ends[run], self._faces[run])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))
