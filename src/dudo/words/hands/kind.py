"""The hand games' words as shared code sees them."""

from dudo.words.hands.moves import read_move
from dudo.words.hands.narration import HandsNarrator
from dudo.words.hands.notation import Notation
from dudo.words.kind import Wording

WORDING = Wording(HandsNarrator, Notation, read_move)
