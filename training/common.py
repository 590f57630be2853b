"""What all the games that are played side by side share."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from dudo.arrays.position import Floats, Ints
from training.game import LeagueGame
from training.lessons import Lessons
from training.ranges import Tables
from training.turns import Turn

WINS, PAR = range(2)


class Common(NamedTuple):
    lineups: Sequence[LeagueGame]
    ranges: Any
    """By game and player."""
    turns: Sequence[Turn]
    free: Ints
    """One number: the place of the first turn that is not in use."""
    tables: Tables
    lessons: Lessons
    results: Floats
    """By company: how many games the first seat won, and par."""
