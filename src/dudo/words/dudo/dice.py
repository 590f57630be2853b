"""Reading a list of dice, with or without anything between them."""

import re
from collections.abc import Iterator
from itertools import islice

from dudo.core.events import Faces
from dudo.engine.rules import Rules
from dudo.words.dudo.bids import numbered
from dudo.words.spelling import Unreadable, folded

_PICTURES = str.maketrans("*★⚀⚁⚂⚃⚄⚅", "11123456")
_BETWEEN = re.compile(r"[ ,;/+-]+")


def read_dice(typed: str, rules: Rules) -> Faces:
    """
    >>> read_dice("6; 6; 2", Rules()) == read_dice("662", Rules()) == (6, 6, 2)
    True
    """
    text = folded(typed).strip("[]()").translate(_PICTURES)
    parts = [part for part in _BETWEEN.split(text) if part]
    if not all(part.isascii() and part.isdecimal() for part in parts):
        raise Unreadable("dice", typed)
    faces = _faces_by_digits(rules)
    if _BETWEEN.search(text):
        if all(part in faces for part in parts):
            return tuple(faces[part] for part in parts)
        if rules.pieces != "banknotes":
            # Among dice that stand apart, "12" is a slip and not two dice.
            wrong = next(part for part in parts if part not in faces)
            raise Unreadable("face", wrong, sides=rules.sides)
    return _run_together("".join(parts), rules)


def _faces_by_digits(rules: Rules) -> dict[str, int]:
    faces = {str(digits): numbered(digits, rules) for digits in range(rules.sides + 1)}
    return {digits: face for digits, face in faces.items() if 1 <= face <= rules.sides}


def _run_together(digits: str, rules: Rules) -> Faces:
    faces = _faces_by_digits(rules)
    if rules.pieces == "banknotes":
        faces.pop("10", None)
    # The two readings that differ most: if they agree, there is no other.
    shortest, longest = (tuple(_split(digits, faces, rules, wide)) for wide in (False, True))
    if shortest != longest:
        one, other = (",".join(map(str, islice(each, 12))) for each in (shortest, longest))
        raise Unreadable("split", digits, one=one, other=other)
    return shortest


def _split(digits: str, faces: dict[str, int], rules: Rules, wide: bool) -> Iterator[int]:
    """A nought that is no face belongs to the digit before it. If `wide`, so does any other."""
    start = 0
    while start < len(digits):
        pair, lone_nought = digits[start : start + 2], "0" not in faces
        needed = lone_nought and pair[1:] == "0"
        strands = lone_nought and digits[start + 2 : start + 3] == "0"
        face = pair if pair in faces and (needed or (wide and not strands)) else digits[start]
        if face not in faces:
            raise Unreadable("face", face, sides=rules.sides)
        yield faces[face]
        start += len(face)
