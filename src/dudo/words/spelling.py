"""The words that can be typed. They come from the catalogs."""

import unicodedata
from functools import cache

from dudo.core.errors import DudoError
from dudo.words.catalog import LANGUAGES, Words, words

QUOTED = 40

_LOOK_ALIKES = str.maketrans("аекмнорстухј", "aekmhopctyxj")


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


def outline(text: str) -> str:
    """Folded text with Cyrillic letters as the Latin ones that they look like.

    >>> outline(folded("МIА")) == "mia"
    True
    """
    return text.translate(_LOOK_ALIKES)


@cache
def spellings(meaning: str) -> frozenset[str]:
    listed = (words(language)(f"typed-{meaning}") for language in LANGUAGES)
    return frozenset(folded(each) for spelled in listed for each in spelled.split(","))


def means(typed: str, meaning: str) -> bool:
    return folded(typed) in spellings(meaning)


def numbered_spellings(meaning: str) -> dict[str, int]:
    """Of a list whose entries are WORD=NUMBER."""
    pairs = (each.split("=") for each in spellings(meaning))
    return {word: int(number) for word, number in pairs}
