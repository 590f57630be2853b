"""How the judge expects people to play: partly as `master` does, and partly by the plain odds."""

from collections.abc import Sequence

import numpy as np

from dudo.arrays.counting import hits, in_the_open
from dudo.arrays.position import NOBODY, Floats, Ints, Position
from dudo.bots.master import cups
from dudo.bots.master.calls import DOUBT
from dudo.bots.master.chances import TAILS, unseen
from dudo.bots.master.network import trained
from dudo.bots.master.play import Master
from dudo.bots.master.policy import Plan
from dudo.bots.master.replay import Line
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown
from dudo.engine.view import View

STRANGER, SHOWN_PLAIN = 0.1, 0.6
"""The share of a rival's moves that go by the plain odds."""
SHARPNESS = 12.0
"""A plain player makes a move that is 1/12 less likely to be right e times less often."""
SAFE_OPENING = 0.75

_TAILS = TAILS.astype(np.float32)


class Rivals:
    """The view's own player goes on as `master`. Anyone's plain habits are pressed, theirs too."""

    def __init__(self, rules: Rules, view: View, showdowns: Sequence[Showdown]) -> None:
        self._sound = Master(trained(), rules, view, showdowns)
        plain = self._sound.reads[view.player].any(axis=1)
        self.plainness = np.where(plain, SHOWN_PLAIN, STRANGER).tolist()
        self._me = view.player

    def plans(self, lines: Sequence[Line]) -> list[Plan]:
        plans = self._sound.plans(lines)
        for index, line in enumerate(lines):
            player = line.position.asked
            if player != self._me:
                plans[index] = _PartlyPlain(plans[index], line.position, self.plainness[player])
        return plans


class _PartlyPlain:
    def __init__(self, sound: Plan, position: Position, share: float) -> None:
        self.choices, self._sound, self._position, self._share = (
            sound.choices,
            sound,
            position,
            share,
        )

    def chances(self, counts: Ints) -> Floats:
        chances = self._sound.chances(counts)
        chances *= 1 - self._share
        rows, weights = self._plain(counts)
        chances[rows] += weights * (self._share / weights.sum(axis=0))
        return chances

    def _plain(self, counts: Ints) -> tuple[list[int], Floats]:
        """The choices that a plain player thinks of, and by cup a weight for each."""
        position, choices = self._position, self.choices
        opening = position.bidder == NOBODY
        rows = [
            row
            for row, (call, quantity, face, shows) in enumerate(choices)
            if call == DOUBT
            or (call is None and not shows and (opening or quantity == position.least[face]))
        ]
        bids = [
            (position.quantity, position.face) if choices[row].call == DOUBT else choices[row][1:3]
            for row in rows
        ]
        needed, jokers, faces = np.array(
            [
                (quantity - in_the_open(position, face), hits(position, face), face)
                for quantity, face in bids
            ]
        ).T[..., None]
        held = cups.held(counts, position.wild)[faces[:, 0]] * (not position.blind[position.asked])
        dice = unseen(position, position.asked)
        right = _TAILS[jokers, position.sides, dice, (needed - held).clip(0, dice + 1)]
        if opening:
            right = held / 6 - abs(right - SAFE_OPENING)
        for place, row in enumerate(rows):
            if choices[row].call == DOUBT:
                right[place] = 1 - right[place] if position.paso == NOBODY else 1 / 2
        weights: Floats = np.exp(SHARPNESS * right, dtype=np.float32)
        return rows, weights
