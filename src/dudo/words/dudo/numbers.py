"""The words for quantities and faces, in every language. They come from the catalogs."""

from functools import cache

from dudo.engine.rules import OPTIONS
from dudo.words.catalog import LANGUAGES, words
from dudo.words.spelling import folded, numbered_spellings

_NUMBERS = range(1, OPTIONS["sides"].most + 1)
_PICTURES = {"star": 1, "nought": 0}


@cache
def quantity_words() -> dict[str, int]:
    known = numbered_spellings("quantities")
    for language in LANGUAGES:
        for quantity in _NUMBERS:
            # A number agrees with its face: "одна звезда", but "один ноль".
            for face in _PICTURES:
                bid = folded(words(language)("bid", quantity=quantity, face=face))
                known[bid.partition(" ")[0]] = quantity
            known[folded(words(language)("quantity", quantity=quantity))] = quantity
    return known


@cache
def face_words() -> dict[str, int]:
    """The nought of a banknote is 0 here."""
    known = numbered_spellings("faces")
    faces: dict[int | str, int] = {face: face for face in _NUMBERS}
    faces.update(_PICTURES.items())
    for language in LANGUAGES:
        for face, number in faces.items():
            for quantity in (1, 2, 5):
                bid = folded(words(language)("bid", quantity=quantity, face=face))
                if (name := bid.partition(" ")[2]).isalpha():
                    known[name] = number
    return quantity_words() | known
