"""What everyone can see in many positions, from the side of the player who is asked in each.

The positions are the last axis of every array here, so that one number a position fits against one
number a face without more ado.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dudo.arrays.position import CHOICE, NOBODY, Floats, Ints
from dudo.bots.master.chances import TAILS
from dudo.bots.master.sizes import MOST_DICE, width
from dudo.winning import strength

LEVELS = 6
"""How many counts of a face the network tells apart in its own cup."""

_TAILS = TAILS.astype(np.float32).ravel()


class Situations:
    """`positions` come from `as_array`, and each has been put to a player with `calls.ask`."""

    def __init__(self, positions: Any) -> None:
        self.positions = positions
        self.rows = np.arange(len(positions))
        self.seats, self.width = int(self["players"].max()), width(int(self["sides"].max()))
        self.faces = np.arange(1, self.width + 1)[:, None]
        self.first_stake = np.where(self["lives"], self["lives"], self["dice"])

        self.me = self["asked"]
        self.after = self.of("following", self.me)
        self.playing = self.by_seat("counts") > 0
        last = ((self.by_seat("following") == self.me) & self.playing).argmax(0)
        doubted = np.where(self["paso"] == NOBODY, self["bidder"], self["paso"])
        self.before = np.where(doubted == NOBODY, last, doubted)
        """Whom a doubt would challenge; before the opening bid, the player who acts last."""

        self.hits = 1 + (self["wild"] & (self.faces > 1))
        self.chance = (self.hits / self["sides"]).astype(np.float32)
        shown = positions["shown"][:, : self.seats, 1 : self.width + 1].sum(1).T
        self.open = shown + (self.hits - 1) * shown[0]
        self.least = np.ascontiguousarray(positions["least"][:, 1 : self.width + 1].T)
        self.hidden = self.by_seat("hidden")
        self.all_hidden = self.hidden.sum(0)
        sightless = (self.of("blind", self.me) > 0) | (self["phase"] == CHOICE)
        self.own = np.where(sightless, 0, self.of("hidden", self.me))
        """How many hidden dice the player sees."""
        self.unseen = self.all_hidden - self.own
        self.mean = self.open + self.all_hidden * self.chance
        self.lowest = np.maximum(np.rint(self.own * self.chance - 2.4), 0).astype(np.int64)
        """By face: the count in the cup that the first level stands for, with all below it."""

        self.standing = np.maximum(self["face"], 1) - 1, self.rows
        """An index of the standing bid's face; before the opening bid, of the ones."""
        self.needed = self["quantity"] - self.open[self.standing]

    def __getitem__(self, field: str) -> Any:
        return self.positions[field]

    def of(self, field: str, player: Ints) -> Any:
        return self.positions[field][self.rows, player]

    def by_seat(self, field: str) -> Any:
        return np.ascontiguousarray(self.positions[field][:, : self.seats].T)

    def spread(self, dice: Ints) -> Floats:
        """By face: the standard deviation of a count among that many dice, kept away from zero."""
        deviation: Floats = np.sqrt(
            dice.astype(np.float32) * self.chance * (1 - self.chance) + 0.05
        )
        return deviation

    def at_least(self, hits: Ints, needed: Ints) -> Floats:
        """The plain chance that the unseen dice hold at least `needed` of a face."""
        dice = np.minimum(self.unseen, MOST_DICE)
        row = ((hits * TAILS.shape[1] + self["sides"]) * TAILS.shape[2] + dice) * TAILS.shape[3]
        chances: Floats = _TAILS.take(row + np.minimum(np.maximum(needed, 0), dice + 1))
        if self.unseen.max() > MOST_DICE:
            each = hits / self["sides"]
            mean = self.unseen * each
            margin = (mean + 0.5 - needed) / np.sqrt(mean * (1 - each) + 0.05)
            return np.where(self.unseen > MOST_DICE, 0.5 + np.tanh(0.85 * margin) / 2, chances)
        return chances

    def strengths(self, change: int) -> NDArray[np.float64]:
        """By seat, if its stake changed by that much."""
        stakes = np.maximum(self.by_seat("stakes") + change, 0) * self.playing
        table = strength_table(int(stakes.max()))
        found: NDArray[np.float64] = table[self["lives"].clip(0, 1), stakes]
        return found


@cache
def strength_table(most: int) -> NDArray[np.float64]:
    """By whether the game is for lives, and by a stake of up to `most`."""
    return np.array([[strength(stake, lives) for stake in range(most + 1)] for lives in (0, 1)])
