"""Who is asked for a move, as in the arena.

Before every move by the player on turn, everyone else who may call Calza is offered it, in an
order drawn by lot. A `lot` is a random number from 0 up to 1.
"""

from dudo.arrays import refusals
from dudo.arrays.position import Position


def ask_first(position: Position, lot: float) -> None:
    """Set `asked` after a move, once no roll is due."""
    for player in range(position.players):
        may_call = not refusals.of_calza(position, player)
        position.unasked[player] = may_call and player != position.turn
    ask_next(position, lot)


def ask_next(position: Position, lot: float) -> None:
    """Set `asked` after an offer was let go."""
    to_skip = int(lot * position.unasked.sum())
    position.asked = position.turn
    for player in range(position.players):
        if position.unasked[player]:
            if to_skip == 0:
                position.asked, position.unasked[player] = player, 0
                return
            to_skip -= 1
