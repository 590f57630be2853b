"""The round that is solved, with its rules taken from the engine."""

from collections.abc import Iterable
from functools import cached_property
from graphlib import TopologicalSorter
from itertools import combinations_with_replacement, product

from dudo.core.events import Faces, Played, Roll
from dudo.engine.legal import legal_moves
from dudo.engine.moves import Bid
from dudo.engine.rules import Rules
from dudo.engine.seating import new_game
from dudo.engine.state import StandingBid, Standings, State
from dudo.engine.transition import advance

SOLVED_OPTIONS = ("sides", "wild_ones", "raising", "ones", "open_with_ones")
_WITHOUT_EFFECT = ("dice", "pieces", "lost_dice_on_table", "forfeit")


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

    @cached_property
    def raises(self) -> dict[Bid | None, list[Bid]]:
        """The openings, and what may follow each bid. With two players that is all that counts."""
        quantities, faces = range(1, sum(self.dice) + 1), range(1, self.rules.sides + 1)
        bids = [Bid(quantity, face) for quantity, face in product(quantities, faces)]
        return {bid: self._raises_of(bid) for bid in (None, *bids)}

    @cached_property
    def sequences(self) -> dict[Bid | None, int]:
        """In how many ways the bidding can go on from each bid; a bid comes after its raises."""
        ways: dict[Bid | None, int] = {}
        for bid in TopologicalSorter(self.raises).static_order():
            ways[bid] = 1 + sum(ways[each] for each in self.raises[bid])
        return ways

    def hands(self, player: int) -> list[Faces]:
        """Each in ascending order, which stands for every order in which it can be rolled."""
        faces = range(1, self.rules.sides + 1)
        return list(combinations_with_replacement(faces, self.dice[player]))

    def after(self, bids: Iterable[Bid]) -> State:
        """The engine's state after these bids. Both cups hold ones."""
        state = new_game(self.rules, 2)
        state.standings = Standings.of(self.dice, state.order)
        state.await_deal()
        advance(state, Roll(tuple((1,) * held for held in self.dice)))
        for number, bid in enumerate(bids):
            advance(state, Played(number % 2, bid))
        return state

    def _raises_of(self, bid: Bid | None) -> list[Bid]:
        state = self.after(())
        if bid:
            state.round.bid = StandingBid(1, bid.quantity, bid.face)
        bids = (move for move in legal_moves(state, 0) if isinstance(move, Bid))
        return sorted(bids, key=lambda each: (each.quantity, each.face))
