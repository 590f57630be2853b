"""Reading any move of a round."""

import re
from dataclasses import replace

from dudo.engine.moves import Calza, Doubt, Move, Palifico, Pass, Reroll
from dudo.engine.rules import Rules
from dudo.engine.view import View
from dudo.words.dudo.bids import read_bid
from dudo.words.dudo.dice import read_dice
from dudo.words.dudo.numbers import face_words
from dudo.words.spelling import Unreadable, folded, means, spellings

_PLAIN_MOVES: dict[str, Move] = {
    "doubt": Doubt(),
    "calza": Calza(),
    "pass": Pass(),
    "reroll": Reroll(),
    "palifico": Palifico(True),
    "no-palifico": Palifico(False),
}


def read_move(typed: str, rules: Rules, view: View | None = None) -> Move:
    if view and view.phase == "choice" and ((yes := means(typed, "yes")) or means(typed, "no")):
        return Palifico(yes)
    for meaning, move in _PLAIN_MOVES.items():
        if means(typed, meaning):
            return move
    text = folded(typed)
    if not any(
        word.isdecimal() or word in face_words() for word in re.findall(r"\d+|[^\W\d]+", text)
    ):
        raise Unreadable("move", typed)
    claim, *shown = re.split(rf",? (?:{'|'.join(spellings('show'))}) ", text, maxsplit=1)
    if not shown:
        return read_bid(typed, rules)
    return replace(read_bid(claim, rules), show=read_dice(shown[0], rules))
