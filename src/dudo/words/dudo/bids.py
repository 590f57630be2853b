"""Reading a bid: a quantity and then a face, each in digits or in words."""

import re

from dudo.engine.moves import Bid
from dudo.engine.rules import Rules
from dudo.words.dudo.numbers import face_words, quantity_words
from dudo.words.spelling import Unreadable, folded

_WORD = r"[^\W\d_]+"
_BID = re.compile(
    rf"""(?P<quantity>[0-9]{{1,9}}|{_WORD})
    (?: (?<=\d)[xх×✕*,;:/-][ ]? | [ ][xх×✕*,;:/-][ ]? | [ ] | (?<=\d)(?![\dxх]) )
    (?: (?P<digits>[0-9]{{1,9}})(?:['’]?s)? | (?P<star>[*★☆]) | (?P<word>{_WORD})(?:['’]s)? )""",
    re.VERBOSE,
)


def read_bid(typed: str, rules: Rules) -> Bid:
    """Whether the rules allow the bid is not asked here.

    >>> read_bid("Four fives", Rules()) == read_bid("4 × 5", Rules()) == Bid(4, 5)
    True
    """
    text = folded(typed)
    if found := _BID.fullmatch(text):
        quantity = found["quantity"]
        count = int(quantity) if quantity.isdecimal() else quantity_words().get(quantity)
        face = _face_in(found)
        if count is not None and face is not None:
            return Bid(count, numbered(face, rules))
    if re.fullmatch(r"\d{2,}", text):
        raise Unreadable("run-together", typed)
    if re.fullmatch(r"\d+ ?[xх×]?|[xх×] ?\d+|\d'?s", text) or text in face_words():
        raise Unreadable("half-a-bid", typed)
    raise Unreadable("bid", typed)


def numbered(face: int, rules: Rules) -> int:
    return 10 if face == 0 and rules.pieces == "banknotes" else face


def _face_in(found: re.Match[str]) -> int | None:
    if found["digits"]:
        return int(found["digits"])
    return 1 if found["star"] else face_words().get(found["word"])
