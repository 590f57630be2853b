"""Typed text as a row of tokens, by the words that one ladder knows.

Each token has a letter for its kind, so that a claim's grammar is a pattern over those letters.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from dudo.words.spelling import folded, numbered_spellings, outline, spellings

FILLER = "_"
TIMES = "x"

_TIMES = re.compile(r"(?<=\d) ?[xх×✕*] ?(?=\w)")
_WORD = re.compile(r"\d+s\b|\d+|[^\W\d_]+|[^\s,;:./+&()\[\]‐-―−-]")
_PICTURES = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456", "'’")
_LONGEST_PHRASE = 4


class Token(NamedTuple):
    kind: str
    value: int = 0


Vocabulary = Mapping[str, Token]


def words_of(typed: str) -> list[str]:
    """
    >>> words_of("Sixty-five, 4xK 9's")
    ['sixty', 'five', '4', '×', 'k', '9s']
    """
    return _WORD.findall(_TIMES.sub(" × ", folded(typed).translate(_PICTURES)))


def phrase(words: Iterable[str]) -> str:
    """As a vocabulary lists it."""
    return outline(" ".join(words))


def listed(meaning: str, token: Token) -> dict[str, Token]:
    return {phrase(words_of(spelled)): token for spelled in spellings(meaning)}


def numbered(meaning: str, kind: str) -> dict[str, Token]:
    spelled = numbered_spellings(meaning).items()
    return {phrase(words_of(word)): Token(kind, number) for word, number in spelled}


def common_words() -> dict[str, Token]:
    return {"×": Token(TIMES), **listed("hand-filler", Token(FILLER))}


def tokens_of(
    words: list[str], known: Vocabulary, signs: Callable[[str], list[Token] | None]
) -> list[Token] | None:
    """Without fillers. Any other word is read as `signs` run together. None if one is neither."""
    tokens, at = [], 0
    while at < len(words):
        for size in range(min(_LONGEST_PHRASE, len(words) - at), 0, -1):
            if token := known.get(phrase(words[at : at + size])):
                tokens.append(token)
                break
        else:
            if (run := signs(words[at])) is None:
                return None
            tokens += run
        at += size
    return [token for token in tokens if token.kind != FILLER]


def kinds_of(tokens: Iterable[Token]) -> str:
    return "".join(token.kind for token in tokens)
