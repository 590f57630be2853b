"""The round that is solved, with its rules taken from the engine."""

from collections.abc import Iterable
from functools import cached_property
from graphlib import TopologicalSorter
from itertools import combinations_with_replacement
from typing import NamedTuple

from dudo.core.events import Faces, Played, Roll
from dudo.engine.legal import legal_moves
from dudo.engine.moves import Bid, Calza, Doubt
from dudo.engine.raising import tames
from dudo.engine.rules import Rules
from dudo.engine.seating import new_game
from dudo.engine.state import StandingBid, Standings, State
from dudo.engine.transition import advance

Call = Doubt | Calza

_WITHOUT_EFFECT = ("dice", "pieces", "lost_dice_on_table", "forfeit")


class Score(NamedTuple):
    """How a game of two stands as a round begins. The opener comes first."""

    stakes: tuple[int, int]
    palifico: bool = False
    fallen: tuple[int, ...] = ()


class Stand(NamedTuple):
    """Where the bidding stands. With two players, no more than this decides what may follow."""

    bid: Bid | None
    wild: bool
    player: int


class Duel:
    """Two players with these many `dice`, who only bid and doubt, for a stake of 1."""

    options: tuple[str, ...] = (
        "sides",
        "wild_ones",
        "ones_tamed",
        "raising",
        "ones",
        "open_with_ones",
    )
    """Those that it plays."""

    def __init__(self, rules: Rules, dice: tuple[int, int]) -> None:
        given = rules.to_dict()
        kept = {name: given[name] for name in (*self.options, *_WITHOUT_EFFECT)}
        self.rules = Rules.from_dict(Rules().to_dict() | kept)
        self.left_out = {
            name: value for name, value in given.items() if value != getattr(self.rules, name)
        }
        self.dice, self.score = dice, Score(dice)

    def prize(self, call: Call, caller: int, gap: int) -> float:
        """What the opener wins by that call, if the count is `gap` above the bid."""
        return 1 if (gap >= 0) == bool(caller) else -1

    @cached_property
    def opening(self) -> Stand:
        return Stand(None, self.after(()).wild, 0)

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        """What may answer any bid."""
        state = self.at(Stand(Bid(1, 1), self.opening.wild, 1))
        return tuple(call for call in (Calza(), Doubt()) if call in legal_moves(state, 1))

    @cached_property
    def raises(self) -> dict[Stand, dict[Bid, Stand]]:
        """The bids that may follow each stand, and where they lead."""
        found, waiting = {}, [self.opening]
        while waiting:
            if (stand := waiting.pop()) not in found:
                found[stand] = self._raises_of(stand)
                waiting += found[stand].values()
        return found

    @cached_property
    def sequences(self) -> dict[Stand, int]:
        """In how many ways the bidding can go on from each stand, which comes after its raises."""
        ways: dict[Stand, int] = {}
        onward = {stand: raises.values() for stand, raises in self.raises.items()}
        for stand in TopologicalSorter(onward).static_order():
            ways[stand] = 1 + sum(ways[each] for each in onward[stand])
        return ways

    def hands(self, player: int) -> list[Faces]:
        """Each in ascending order, which stands for every order in which it can be rolled."""
        faces = range(1, self.rules.sides + 1)
        return list(combinations_with_replacement(faces, self.dice[player]))

    def after(self, bids: Iterable[Bid]) -> State:
        """The engine's state after these bids. Both cups hold ones."""
        state = new_game(self.rules, 2)
        state.standings = Standings.of(self.rules, self.score.stakes, state.order)
        state.round.palifico, state.fallen = self.score.palifico, self.score.fallen
        state.await_deal()
        advance(state, Roll(tuple((1,) * held for held in self.dice)))
        for number, bid in enumerate(bids):
            advance(state, Played(number % 2, bid))
        return state

    def at(self, stand: Stand) -> State:
        """A state with that stand, however it came about."""
        state = self.after(())
        state.round.turn, state.round.tamed = stand.player, state.wild and not stand.wild
        if stand.bid:
            state.round.bid = StandingBid(1 - stand.player, stand.bid.quantity, stand.bid.face)
            state.round.moves.append(Played(0, stand.bid))
        return state

    def _raises_of(self, stand: Stand) -> dict[Bid, Stand]:
        bids = (move for move in legal_moves(self.at(stand), stand.player) if isinstance(move, Bid))
        return {
            bid: Stand(bid, stand.wild and not tames(self.rules, bid.face), 1 - stand.player)
            for bid in sorted(bids, key=lambda each: (each.quantity, each.face))
        }
