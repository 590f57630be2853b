"""What dice are worth: a player's share of the game, guessed from the counts alone."""

import numpy as np

from dudo.bots.master.table import MOST_DICE, Table

# A larger cup both lasts longer and sees more of the table, so worth grows faster than the count.
_WORTH = np.arange(MOST_DICE + 2) ** 1.7


def worth(dice: int) -> float:
    return float(_WORTH[dice])


def share(table: Table, player: int, changed: int, change: int) -> float:
    """The share of `player`, once `changed` has gained `change` dice."""
    own = everyone = 0.0
    holder = player
    for _ in range(table.alive):
        held = worth(table.counts[holder] + (change if holder == changed else 0))
        own += held if holder == player else 0.0
        everyone += held
        holder = table.following[holder]
    return own / everyone


def stake(table: Table, player: int) -> float:
    """The gap in share between losing a die and seeing an average rival lose one."""
    rivals = 0.0
    rival = table.following[player]
    while rival != player:
        rivals += share(table, player, rival, -1)
        rival = table.following[rival]
    return rivals / (table.alive - 1) - share(table, player, player, -1)
