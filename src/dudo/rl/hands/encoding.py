"""A hand game as the environments see it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dudo.core.events import Faces, name_of
from dudo.hands.engine.ladder import LADDERS
from dudo.hands.engine.moves import Accept, Claim, Concede, Doubt, Move, Pass, Reroll, Show
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.view import View
from dudo.rl.hands.features import features

_CALLS = Doubt(), Accept(), Pass(), Concede(), Show()


class HandsEncoding:
    """Actions are the calls, then the claims, and in poker each choice of dice to put back."""

    name, views = "dudo_hands_v0", View

    def __init__(self, rules: Rules, players: int) -> None:
        self._ladder = ladder = LADDERS[rules.hands]
        self._first_reroll = len(_CALLS) + len(ladder.hands)
        self.actions = self._first_reroll + (2**ladder.dice - 1 if ladder.rerolls else 0)
        self.highest, self.most_at_stake = len(ladder.hands), rules.lives * players

    def features(self, view: View, picked: Faces) -> NDArray[np.float32]:
        return features(view, self._ladder)

    def mask(self, view: View, picked: Faces | None) -> NDArray[np.int8]:
        mask = np.zeros(self.actions, np.int8)
        mask[: len(_CALLS)] = [name_of(type(call)) in view.legal.can for call in _CALLS]
        if view.legal.least:
            mask[len(_CALLS) + self._ladder.ranks[view.legal.least] : self._first_reroll] = 1
        if "reroll" in view.legal.can:
            # Of choices that put back the same faces, only the first is open.
            rerolls = reversed(range(self._first_reroll, self.actions))
            mask[list({self.meaning(view, (), action): action for action in rerolls}.values())] = 1
        return mask

    def meaning(self, view: View, picked: Faces, action: int) -> Move:
        if action < len(_CALLS):
            return _CALLS[action]
        if action < self._first_reroll:
            return Claim(self._ladder.hands[action - len(_CALLS)])
        bits, cup = action - self._first_reroll + 1, view.dice or ()
        return Reroll(tuple(face for place, face in enumerate(cup) if bits >> place & 1))

    def rendered(self, view: View, agents: Sequence[str]) -> str:
        lines = []
        if (last := view.last) and not view.moves:
            cup = f"; the cup holds {_digits(last.dice)}" if last.dice else ""
            lines.append(f"{agents[last.caller]}: {last.call}{cup} ({last.verdict})")
        if view.winner is not None:
            return "\n".join([*lines, f"{agents[view.winner]} wins"])
        held = ", ".join(f"{agents[player]} {view.lives[player]}" for player in view.order)
        lines.append(f"Round {view.round}. Lives: {held}")
        for played in view.moves:
            said = " ".join(map(str, played.move.to_dict().values()))
            claimed = isinstance(played.move, Claim) and _digits(played.move.hand)
            lines.append(f"{agents[played.player]}: {claimed or said}")
        return "\n".join(lines)


def _digits(faces: Faces) -> str:
    return "".join(map(str, faces))
