"""Dudo as the environments see it."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from dudo.core.events import Faces
from dudo.engine.moves import Bid
from dudo.engine.rules import Rules
from dudo.engine.showdown import calza_changes
from dudo.engine.state import first_stake
from dudo.engine.view import View
from dudo.rl.dudo.actions import Actions
from dudo.rl.dudo.features import features
from dudo.rl.dudo.rendering import rendered
from dudo.rl.encoding import Meaning


class DudoEncoding:
    name, views = "dudo_v0", View

    def __init__(self, rules: Rules, players: int) -> None:
        # Where Calza adds dice or lives there is no greatest table, but the spaces need one.
        self.most_at_stake = first_stake(rules) * players * (2 if _can_grow(rules) else 1)
        most_dice = rules.dice * players if rules.lives else self.most_at_stake
        self._rules, self._actions = rules, Actions(rules.sides, most_dice)
        self.actions, self.highest = self._actions.count, max(most_dice, self.most_at_stake) + 1

    rendered = staticmethod(rendered)

    def features(self, view: View, picked: Faces) -> NDArray[np.float32]:
        return features(view, picked, self._rules)

    def mask(self, view: View, picked: Faces | None) -> NDArray[np.int8]:
        return self._actions.mask(view, picked)

    def meaning(self, view: View, picked: Faces, action: int) -> Meaning:
        meaning = self._actions.meaning(action)
        return replace(meaning, show=picked) if isinstance(meaning, Bid) else meaning


def _can_grow(rules: Rules) -> bool:
    """Whether Calza can add a die or a life to a full table, where only a gift leaves one short."""
    least = first_stake(rules) - (rules.exact == "gift")
    return rules.calza != "off" and sum(calza_changes(rules, (least, least), 0).values()) > 0
