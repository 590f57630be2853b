"""A book: the solver's strategy for one round of two players, packed small."""

from functools import cache
from hashlib import sha256
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dudo.bots.master.calls import LAST_DICE
from dudo.bots.master.network import LEARNED
from dudo.core.events import Faces
from dudo.engine.moves import Bid, Calza
from dudo.engine.showdown import calza_changes, matching
from dudo.solver.decisions import decisions
from dudo.solver.equilibrium import Learner
from dudo.solver.passes import SINGLE_PRECISION_REACHES, Array, Passes
from dudo.solver.tree import Spot
from dudo.solver.whole_game import RoundOfGame

SHELF = LEARNED / "books.npz"
ITERATIONS = 100
RAREST = 0.01


class Book(NamedTuple):
    pages: NDArray[np.int32]
    """In ascending order: the `page` of each decision that the strategy can come to."""
    starts: NDArray[np.int32]
    """Where the rows of each page begin, and last where they all end."""
    rows: NDArray[np.uint8]
    """For each move of a page, its weight with each hand: none, if the hand never comes there."""

    def read(self, page: int) -> NDArray[np.uint8] | None:
        at = int(np.searchsorted(self.pages, page))
        if at == len(self.pages) or self.pages[at] != page:
            return None
        return self.rows[self.starts[at] : self.starts[at + 1]]


def first_pages(spots: list[Spot]) -> dict[Spot, int]:
    """A decision's page is that of its spot, plus the number of its sequence."""
    return dict(zip(spots, accumulate((spot.size for spot in spots), initial=0), strict=False))


def write(duel: RoundOfGame) -> Book:
    passes = Passes(duel, SINGLE_PRECISION_REACHES)
    allowed = {spot: _sensible(duel, spot, passes.hands[spot.player]) for spot in passes.spots}
    learner, strategy = Learner(passes, allowed), passes.zeros()
    for _ in range(ITERATIONS):
        learner.iterate()
    learner.find_average(strategy, RAREST)

    first = first_pages(passes.spots)
    met = [each for player in (0, 1) for each, _ in decisions(passes, strategy, player)]
    met.sort(key=lambda each: first[each.spot] + each.sequence)
    starts = np.cumsum([0, *(len(strategy[each.spot]) for each in met)], dtype=np.int32)
    rows = np.zeros((starts[-1], max(map(len, passes.hands))), np.uint8)
    for start, end, (_, spot, sequence, hands) in zip(starts, starts[1:], met, strict=False):
        rows[start:end, hands] = np.rint(255 * strategy[spot][:, hands, sequence])
    pages = np.array([first[each.spot] + each.sequence for each in met], np.int32)
    return Book(pages, starts, rows)


def title(duel: RoundOfGame) -> str:
    """The same for any two rounds that are played alike, whatever their rules are called."""
    prizes = np.array([duel.prize(*ending) for ending in duel.sequels])
    scaled = np.rint(100 * (prizes - prizes.min()) / np.ptp(prizes)).astype(int).tolist()
    raises = sorted(
        (repr(stand), [(bid.quantity, bid.face) for bid in bids])
        for stand, bids in duel.raises.items()
    )
    return sha256(repr((duel.dice, duel.rules.sides, raises, scaled)).encode()).hexdigest()[:12]


def shipped(name: str) -> Book | None:
    if f"{name} pages" not in _contents():
        return None
    with np.load(SHELF) as shelf:
        return Book._make(shelf[f"{name} {part}"] for part in Book._fields)


@cache
def _contents() -> frozenset[str]:
    with np.load(SHELF) as shelf:
        return frozenset(shelf)


def _sensible(duel: RoundOfGame, spot: Spot, hands: list[Faces]) -> Array:
    """By move and hand, as `choices.menu_of` has it for the network."""
    standing, wild, player = spot.stand
    unseen = [(face,) * duel.dice[1 - player] for face in range(1, duel.rules.sides + 1)]

    def gaps(bid: Bid) -> NDArray[np.int64]:
        """By hand: the least and the most by which the count can be above the bid."""
        own = np.array([matching(hand, bid.face, wild) for hand in hands]) - bid.quantity
        others = [matching(hand, bid.face, wild) for hand in unseen]
        return np.array([own + min(others), own + max(others)])

    raises = np.array([gaps(each.bid) for each in spot.raises]).reshape(-1, 2, len(hands))
    allowed = list((raises[:, 1] >= 0) | (raises[:, 0] < 0).all(axis=0))
    if standing:
        least, most = gaps(standing)
        allowed = [row & (most >= 0) for row in allowed]
        if Calza() in spot.calls:
            pays = calza_changes(duel.rules, duel.score.stakes, player)
            allowed.append((least <= 0) & (most >= 0) & bool(pays or sum(duel.dice) <= LAST_DICE))
        allowed.append((least < 0) | (not spot.raises))
    return np.array(allowed, np.float32)
