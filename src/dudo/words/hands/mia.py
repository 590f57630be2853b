"""Reading a hand of two dice."""

import re
from functools import cache

from dudo.core.events import Faces
from dudo.words.hands.tokens import (
    FILLER,
    TIMES,
    Token,
    Vocabulary,
    common_words,
    kinds_of,
    listed,
    numbered,
    tokens_of,
    words_of,
)
from dudo.words.spelling import Unreadable

DIE, PLURAL, TENS, WHOLE, DOUBLE = "d", "p", "t", "w", "="


def named_dice(typed: str) -> Faces | None:
    """They need not make a hand. None if the words are not those of this ladder.

    >>> named_dice("sixty-five"), named_dice("double threes"), named_dice("Mäxchen!")
    ((6, 5), (3, 3), (2, 1))
    """
    tokens = tokens_of(words_of(typed), vocabulary(), _digits) or []
    kinds, values = kinds_of(tokens), tuple(token.value for token in tokens if token.value)
    if kinds == WHOLE:
        return divmod(values[0], 10)
    if re.fullmatch(f"{DIE}+|{TENS}{DIE}", kinds):
        return tuple(token.value for token in tokens)
    doubled = re.fullmatch(
        f"{DOUBLE}({DIE}{DIE}?|{PLURAL})|[{DIE}{PLURAL}]{DOUBLE}|{PLURAL}", kinds
    )
    if (doubled and len(set(values)) == 1) or (kinds == DIE + PLURAL and values[:1] == (2,)):
        return values[-1:] * 2
    if re.fullmatch(f"{DIE}+({PLURAL}|{TIMES}[{DIE}{PLURAL}])", kinds):
        raise Unreadable("dudo-bid", typed)
    return None


@cache
def vocabulary() -> Vocabulary:
    return {
        **common_words(),
        **listed("mia-filler", Token(FILLER)),
        **numbered("mia-dice", DIE),
        **numbered("mia-plurals", PLURAL),
        **numbered("mia-tens", TENS),
        **numbered("mia-hands", WHOLE),
        **listed("mia-double", Token(DOUBLE)),
    }


def _digits(word: str) -> list[Token] | None:
    return [Token(DIE, int(digit)) for digit in word] if word.isdecimal() else None
