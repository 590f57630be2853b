"""The level `random`: any legal move."""

from collections.abc import Sequence

from dudo.bots.bot import is_offer
from dudo.engine.moves import Calza, Move
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown
from dudo.engine.view import View


def moves(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> dict[Move, float]:
    if is_offer(view):
        return {Calza(): 0.5}
    return dict.fromkeys(view.legal_moves(), 1)
