"""The moves that are not bids, and when each is worth a thought."""

from dudo.arrays import refusals
from dudo.arrays.counting import in_the_open
from dudo.arrays.position import CHOICE
from dudo.arrays.showdown import calza_pays
from dudo.bots.master.chances import at_least, unseen
from dudo.bots.master.clues import PositionWithClues
from dudo.bots.master.sizes import MOST_DICE

DOUBT, CALZA, PASS, REROLL, PALIFICO, DECLINE = range(6)
CALLS = DECLINE + 1

TEMPTING = 0.25
"""A Calza out of turn is weighed only if some cup would give it this plain chance."""
LAST_DICE = 4
"""Between two players with so few dice, a Calza that wins nothing still pays, as a way out."""


def ask(position: PositionWithClues, player: int) -> None:
    """Set `asked` and `calls`. A Calza that could win nothing is mostly left out."""
    position.asked = player
    calls = position.calls
    calls[DOUBT] = not refusals.of_doubting(position, player)
    pays = calza_pays(position, player) or (position.alive == 2 and position.total <= LAST_DICE)
    calls[CALZA] = pays and not refusals.of_calza(position, player)
    calls[PASS] = not refusals.of_passing(position, player)
    calls[REROLL] = not refusals.of_rerolling(position, player)
    calls[PALIFICO] = position.phase == CHOICE
    calls[DECLINE] = position.phase == CHOICE or player != position.turn


def is_tempted(position: PositionWithClues, player: int) -> bool:
    """Whether an offer of Calza deserves a thought. Most do not."""
    dice = unseen(position, player)
    if dice > MOST_DICE or not calza_pays(position, player):
        return False
    needed = position.quantity - in_the_open(position, position.face)
    for held in range(1 if position.blind[player] else position.hidden[player] + 1):
        met = at_least(position, position.face, dice, needed - held)
        if met - at_least(position, position.face, dice, needed - held + 1) >= TEMPTING:
            return True
    return False
