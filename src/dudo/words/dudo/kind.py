"""Dudo's words as shared code sees them."""

from dudo.words.dudo.moves import read_move
from dudo.words.dudo.narration import DudoNarrator
from dudo.words.dudo.notation import Notation
from dudo.words.kind import Wording

WORDING = Wording(DudoNarrator, Notation, read_move)
