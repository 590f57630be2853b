"""The level `random`: any legal move."""

from collections.abc import Sequence

from dudo.hands.engine.moves import Move
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Showdown
from dudo.hands.engine.view import View


def moves(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> dict[Move, float]:
    return dict.fromkeys(view.legal_moves(), 1)
