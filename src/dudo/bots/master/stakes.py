"""What dice are worth: a player's share of the game, guessed from the counts alone."""

import numpy as np

from dudo.arrays.position import Position
from dudo.bots.master.sizes import MOST_DICE

# A larger cup both lasts longer and sees more of the dice, so worth grows faster than the count.
_WORTH = np.arange(MOST_DICE + 2) ** 1.7


def worth(dice: int) -> float:
    return float(_WORTH[dice])


def share(position: Position, player: int, changed: int, change: int) -> float:
    """The share of `player`, once `changed` has gained `change` dice."""
    own = everyone = 0.0
    holder = player
    for _ in range(position.alive):
        held = worth(position.stakes[holder] + (change if holder == changed else 0))
        own += held if holder == player else 0.0
        everyone += held
        holder = position.following[holder]
    return own / everyone


def stake(position: Position, player: int) -> float:
    """The gap in share between losing a die and seeing an average rival lose one."""
    rivals = 0.0
    rival = position.following[player]
    while rival != player:
        rivals += share(position, player, rival, -1)
        rival = position.following[rival]
    return rivals / (position.alive - 1) - share(position, player, player, -1)
