"""The level `master`: it learns how each rival claims and doubts. See docs/bots.md."""

from dudo.hands.bots import cups, styles
from dudo.hands.bots.master import outlook
from dudo.hands.bots.master.play import moves
from dudo.hands.engine.ladder import NOTHING, POKER
from dudo.hands.odds import reaching, rolls

__all__ = ["moves"]


def _fill_tables() -> None:
    """On loading, or the first moves of a process would take several times as long as the rest."""
    outlook.in_mia(styles.CLAIMING, styles.DOUBTING, rivals=1)
    for size in range(POKER.dice + 1):
        for kept in rolls(size):
            reaching(POKER, kept)
            cups.hands_from(POKER, kept)
    for cup in rolls(POKER.dice):
        cups.keeps_by_size(cup)
        cups.loose(POKER, cup)
    for held in range(NOTHING, POKER.top + 1):
        cups.onward(POKER, held)


_fill_tables()
