"""Any of the games as text, in each language: reading and writing moves, and telling a game.

>>> from dudo import Rules
>>> write_move(read_move("4x5", Rules()), Rules(), "ru")
'четыре пятёрки'

The names below are public. Every module here is internal.
"""

from dudo.words.catalog import LANGUAGES
from dudo.words.moves import explain, read_move, write_dice, write_move
from dudo.words.narration import Line
from dudo.words.narrator import Narrator

__all__ = ["LANGUAGES", "Line", "Narrator", "explain", "read_move", "write_dice", "write_move"]
