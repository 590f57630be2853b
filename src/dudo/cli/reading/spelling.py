"""The words that can be typed. They come from the catalogs."""

import unicodedata
from functools import cache

from dudo.engine.errors import DudoError
from dudo.engine.rules import OPTIONS
from dudo.words.catalog import LANGUAGES, Words, words

QUOTED = 40

_NUMBERS = range(1, OPTIONS["sides"].most + 1)
_PICTURES = {"star": 1, "nought": 0}


class Unreadable(DudoError):
    """Text that cannot be read, or can be read in two ways."""

    def __init__(self, code: str, typed: str, **details: str | int) -> None:
        super().__init__(code)
        self._key, self._details = f"unreadable-{code}", details
        self._details["typed"] = typed if len(typed) <= QUOTED else f"{typed[:QUOTED]}…"

    def worded(self, words: Words) -> str:
        return words(self._key, **self._details)

    def __str__(self) -> str:
        return self.worded(words("en"))


def folded(typed: str) -> str:
    """Without case, accents (so ё is е), invisible characters and spare spaces."""
    letters = unicodedata.normalize("NFKD", typed).casefold()
    visible = (each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
    return " ".join("".join(visible).split()).strip("!¡. \"'«»“”")


@cache
def spellings(meaning: str) -> frozenset[str]:
    listed = (words(language)(f"typed-{meaning}") for language in LANGUAGES)
    return frozenset(folded(each) for spelled in listed for each in spelled.split(","))


def means(typed: str, meaning: str) -> bool:
    return folded(typed) in spellings(meaning)


@cache
def quantity_words() -> dict[str, int]:
    known = _listed("quantities")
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
    known = _listed("faces")
    faces: dict[int | str, int] = {face: face for face in _NUMBERS}
    faces.update(_PICTURES.items())
    for language in LANGUAGES:
        for face, number in faces.items():
            for quantity in (1, 2, 5):
                bid = folded(words(language)("bid", quantity=quantity, face=face))
                if (name := bid.partition(" ")[2]).isalpha():
                    known[name] = number
    return quantity_words() | known


def _listed(what: str) -> dict[str, int]:
    pairs = (each.split("=") for each in spellings(what))
    return {word: int(number) for word, number in pairs}
