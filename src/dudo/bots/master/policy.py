"""The network's play in many positions at once, and in each for any number of cups."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

from dudo.arrays.position import Floats, Ints, as_array
from dudo.bots.master import cups, network
from dudo.bots.master.calls import CALLS, DOUBT
from dudo.bots.master.choices import RUNGS, Menu, menu_of, rungs
from dudo.bots.master.clues import PositionWithClues
from dudo.bots.master.features import describe
from dudo.bots.master.situations import LEVELS, Situations
from dudo.bots.master.stakes import Stakes
from dudo.core.events import Faces
from dudo.engine.moves import Bid, Calza, Doubt, Move, Palifico, Pass, Reroll
from dudo.engine.showdown import matching

RAREST = 0.01
"""Training keeps every move alive, to go on trying it. Play drops those that are rarer than this
beside the likeliest."""
POWER_AMONG_MANY = 1.5
"""Training puts a price on being predictable. Among three or more that price is too high, so play
raises the chances to this power, which leans towards the likelier moves."""

_CALLS: tuple[Move, ...] = Doubt(), Calza(), Pass(), Reroll(), Palifico(True), Palifico(False)


class Question(NamedTuple):
    """What the network is told, and what it may answer."""

    scene: Floats
    faces: Floats
    menu: Menu
    showing: bool


class Choice(NamedTuple):
    """A call, or a bid of that quantity and face."""

    call: int | None
    quantity: int = 0
    face: int = 0
    shows: bool = False

    @classmethod
    def of(cls, move: Move) -> "Choice":
        if isinstance(move, Bid):
            return cls(None, move.quantity, move.face, bool(move.show))
        return cls(_CALLS.index(move))

    def move(self, cup: Faces, wild: bool) -> Move:
        if self.call is not None:
            return _CALLS[self.call]
        counting = (die for die in cup if matching([die], self.face, wild))
        return Bid(self.quantity, self.face, tuple(counting) if self.shows else ())


class Plan(Protocol):
    """What the player who is asked in one position does, whatever is in their cup."""

    choices: list[Choice]

    def chances(self, counts: Ints) -> Floats:
        """By choice and cup, for cups given as counts by face and cup."""


class _NetworkPlan:
    def __init__(
        self, position: PositionWithClues, menu: Menu, outputs: Floats, width: int
    ) -> None:
        self._wild, self._sighted = position.wild, not position.blind[position.asked]
        places = np.flatnonzero(menu.most >= np.maximum(menu.fewest, 0))
        self._menu = Menu._make((*(each[places, None] for each in menu[:5]), *menu[5:]))
        self._scores = outputs[places, :, 0] * (POWER_AMONG_MANY if position.alive > 2 else 1)
        bids = zip(menu.quantity[places].tolist(), menu.face[places].tolist(), strict=True)
        self.choices = [
            Choice(place) if place < CALLS else Choice(None, *bid, place >= CALLS + width * RUNGS)
            for place, bid in zip(places.tolist(), bids, strict=True)
        ]

    def chances(self, counts: Ints) -> Floats:
        menu = self._menu
        by_face = cups.held(counts, self._wild) * self._sighted
        held = by_face[menu.face[:, 0].clip(0, len(by_face) - 1)]
        sure = (by_face >= menu.certain[: len(by_face), None]).any(0)
        sensible = (held >= menu.fewest) & (held <= menu.most) & ~(sure & (held < menu.possible))
        if self.choices[0].call == DOUBT:
            sensible[1:, held[0] < menu.caught] = False
        levels = (held - menu.lowest[menu.face]).clip(0, LEVELS - 1)
        scores = self._scores.take(levels + LEVELS * np.arange(len(held))[:, None])
        scores = np.where(sensible, scores, -np.inf)
        weights: Floats = np.exp(scores - scores.max(0))
        weights *= weights >= RAREST
        weights /= weights.sum(0)
        return weights


def question(positions: Any, reads: Floats) -> Question:
    """`positions` come from `as_array`, and `reads` are by position, seat and habit."""
    seen = Situations(positions)
    quantities, showing = rungs(seen), bool(seen["show_and_reroll"].any())
    scene, faces = describe(seen, Stakes(seen), quantities, reads)
    return Question(scene, faces, menu_of(seen, quantities, showing), showing)


def plans(
    weights: network.Weights, positions: Sequence[PositionWithClues], reads: Floats
) -> list[Plan]:
    """For positions of one game. `reads` are by position, seat and habit."""
    if not positions:
        return []
    scene, faces, menu, showing = question(as_array(positions), reads)
    parts = network.outputs(weights, scene, faces, showing, _relu)
    outputs = np.concatenate([part.reshape(len(scene), -1, LEVELS, 2) for part in parts], axis=1)
    return [
        _NetworkPlan(position, Menu._make(each[row] for each in menu), outputs[row], faces.shape[1])
        for row, position in enumerate(positions)
    ]


def _relu(values: Floats) -> Floats:
    return np.maximum(values, 0, out=values)
