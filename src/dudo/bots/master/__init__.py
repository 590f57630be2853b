"""The level `master`: sound play, which presses plain rivals. See docs/bots.md."""

from collections.abc import Sequence

from dudo.engine.moves import Move
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown
from dudo.engine.view import View


def moves(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> dict[Move, float]:
    # Imported here, so that only a game with a master in it pays for NumPy.
    from dudo.bots.master import network, play

    return play.moves(network.trained(), rules, view, showdowns)
