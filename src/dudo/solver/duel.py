"""The round that is solved, with its rules taken from the engine."""

from collections.abc import Iterable
from functools import cached_property
from graphlib import TopologicalSorter
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from dudo.core.events import Faces, Played, Roll
from dudo.engine.legal import legal_moves
from dudo.engine.moves import Bid
from dudo.engine.raising import tames
from dudo.engine.rules import Rules
from dudo.engine.seating import new_game
from dudo.engine.state import StandingBid, Standings, State
from dudo.engine.transition import advance

SOLVED_OPTIONS = ("sides", "wild_ones", "ones_tamed", "raising", "ones", "open_with_ones")
_WITHOUT_EFFECT = ("dice", "pieces", "lost_dice_on_table", "forfeit")


class Stand(NamedTuple):
    """Where the bidding stands. With two players, no more than this decides what may follow."""

    bid: Bid | None
    wild: bool


class Duel:
    """Two players with these many `dice`. Its `rules` allow only bids and doubts."""

    def __init__(self, rules: Rules, dice: tuple[int, int]) -> None:
        given = rules.to_dict()
        kept = {name: given[name] for name in (*SOLVED_OPTIONS, *_WITHOUT_EFFECT)}
        self.rules = Rules.from_dict(Rules().to_dict() | kept)
        self.left_out = {
            name: value for name, value in given.items() if value != getattr(self.rules, name)
        }
        self.dice = dice
        self.opening = Stand(None, rules.wild_ones)

    @cached_property
    def raises(self) -> dict[Stand, dict[Bid, Stand]]:
        """The bids that may follow each stand, and where they lead."""
        quantities, faces = range(1, sum(self.dice) + 1), range(1, self.rules.sides + 1)
        bids = [Bid(quantity, face) for quantity, face in product(quantities, faces)]
        wilds = (True, False) if self.rules.ones_tamed else (True,)
        stands = (self._stand(bid, wild and self.opening.wild) for wild in wilds for bid in bids)
        return {stand: self._raises_of(stand) for stand in (self.opening, *stands)}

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
        state.standings = Standings.of(self.rules, self.dice, state.order)
        state.await_deal()
        advance(state, Roll(tuple((1,) * held for held in self.dice)))
        for number, bid in enumerate(bids):
            advance(state, Played(number % 2, bid))
        return state

    def _stand(self, bid: Bid, was_wild: bool) -> Stand:
        return Stand(bid, was_wild and not tames(self.rules, bid.face))

    def _raises_of(self, stand: Stand) -> dict[Bid, Stand]:
        state = self.after(())
        if stand.bid:
            state.round.bid = StandingBid(1, stand.bid.quantity, stand.bid.face)
            state.round.tamed = not stand.wild
        bids = (move for move in legal_moves(state, 0) if isinstance(move, Bid))
        ascending = sorted(bids, key=lambda each: (each.quantity, each.face))
        return {bid: self._stand(bid, stand.wild) for bid in ascending}
