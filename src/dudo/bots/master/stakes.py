"""What a die or a life is worth: how it changes the chance of winning the game."""

from typing import Any

import numpy as np

from dudo.bots.master.situations import Situations


class Stakes:
    """For the player who is asked. Changes are in units of what is at stake in the round: the gap
    between losing one and seeing an average rival lose one."""

    def __init__(self, seen: Situations) -> None:
        now, less, more = (seen.strengths(change) for change in (0, -1, 1))
        me, everyone = (seen.me, seen.rows), now.sum(0)
        mine = np.arange(seen.seats)[:, None] == seen.me
        self.share = now[me] / everyone

        after_loss = np.where(mine, less, now[me]) / (everyone - now + less)
        rivals = (after_loss * (seen.playing & ~mine)).sum(0) / (seen["alive"] - 1)
        self.unit = rivals - after_loss[me]
        self.loss = self._in_units(after_loss)
        """By seat: if that player loses one."""

        won = np.where(seen["calza_cap"] & (seen.by_seat("stakes") >= seen.first_stake), now, more)
        after_gain = np.where(mine, won, now[me]) / (everyone - now + won)
        left = np.where(seen.playing, less.sum(0) - less + now, 1)
        self.sweep = self._in_units(np.where(mine, now, less[me]) / left)
        """By seat: if everyone else loses one."""
        self.calza = np.where(seen["calza_hits_all"], self.sweep, self._in_units(after_gain))
        """By seat: if that player calls a right Calza."""

    def _in_units(self, share: Any) -> Any:
        return np.clip((share - self.share) / self.unit, -4, 4)
