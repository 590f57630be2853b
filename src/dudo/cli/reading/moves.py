"""Reading any move of a round."""

import re
from dataclasses import replace

from dudo.cli.reading.bids import read_bid
from dudo.cli.reading.dice import read_dice
from dudo.cli.reading.spelling import Unreadable, face_words, folded, means, spellings
from dudo.engine.moves import Calza, Doubt, Move, Pass, Reroll
from dudo.engine.rules import Rules

_PLAIN_MOVES: dict[str, Move] = {
    "doubt": Doubt(),
    "calza": Calza(),
    "pass": Pass(),
    "reroll": Reroll(),
}


def read_move(typed: str, rules: Rules) -> Move:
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
