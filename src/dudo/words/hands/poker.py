"""Reading a poker hand, and poker dice.

A die is a card: 9, 10, J, Q, K or A, or its name. A digit from 2 to 5 before a card counts it, as
in `3 K`. Only where all is digits from 1 to 6 are they the faces of a record, so that `66` is aces.
"""

import re
from functools import cache

from dudo.core.events import Faces
from dudo.hands.engine.ladder import POKER, SIDES, Shape, as_written
from dudo.words.hands.tokens import (
    FILLER,
    TIMES,
    Token,
    Vocabulary,
    common_words,
    kinds_of,
    listed,
    numbered,
    phrase,
    tokens_of,
    words_of,
)
from dudo.words.spelling import Unreadable, folded

CARD, PLURAL, DIGIT, COUNT = "c", "p", "d", "n"
TWO_PAIRS, FULL_HOUSE, OVER, STRAIGHT, LOW, HIGH = "2", "f", "o", "s", "l", "h"

_SIGNS = {"9": 1, "10": 2, "t": 2, "j": 3, "q": 4, "k": 5, "a": 6}
_RUSSIAN_SIGNS = {"в": 3, "b": 3, "д": 4, "к": 5, "т": 6, "а": 6}
_SIGN = re.compile("10|.")
_GROUP = re.compile(f"([{COUNT}{DIGIT}]?)({PLURAL}|{CARD}+)")
_GROUPED: dict[str, tuple[Shape, int]] = {
    TWO_PAIRS: ("two-pairs", 2),
    FULL_HOUSE: ("full-house", 3),
}
_LOW, _HIGH = (5, 4, 3, 2, 1), (6, 5, 4, 3, 2)


def named_dice(typed: str) -> Faces | None:
    """They need not make a hand. None if the words are not those of this ladder.

    >>> named_dice("KK99"), named_dice("queens full of tens"), named_dice("66")
    ((5, 5, 1, 1), (4, 4, 4, 2, 2), (6, 6))
    """
    tokens = _tokens(typed)
    kinds = kinds_of(tokens)
    if set(kinds) == {DIGIT}:
        return tuple(token.value for token in tokens)
    if STRAIGHT in kinds:
        return _straight(tokens, typed)
    if shapes := set(kinds) & _GROUPED.keys():
        return _grouped(tokens, *_GROUPED[shapes.pop()], typed) if len(shapes) == 1 else None
    if kinds == PLURAL + OVER + PLURAL:
        raise Unreadable("over", typed)
    if kinds in (COUNT, COUNT + COUNT):
        raise Unreadable("no-card", typed)
    return _counted(tokens[::-1] if kinds == PLURAL + COUNT else tokens)


def loose_dice(typed: str) -> Faces | None:
    """Dice that are picked out of the cup.

    "Kings" would not say how many, and a bare digit could be a count or a die's place in the row.
    """
    tokens = _tokens(typed)
    kinds = kinds_of(tokens)
    return None if re.search(f"(^|[^{COUNT}{DIGIT}]){PLURAL}", kinds) else _counted(tokens)


def speaks_of_cards(typed: str) -> bool:
    """Whether this names a card or a shape that only poker has."""
    kinds = kinds_of(tokens_of(_without_articles(words_of(typed)), vocabulary(), _signs) or [])
    shapes = re.search(f"[{PLURAL}{TWO_PAIRS}{FULL_HOUSE}{STRAIGHT}]", kinds)
    return bool(shapes or re.search(f"[{CARD}{COUNT}]{CARD}", kinds))


@cache
def vocabulary() -> Vocabulary:
    known = {**common_words(), **numbered("poker-counts", COUNT)}
    for face in range(1, SIDES + 1):
        known |= listed(f"poker-card-{face}", Token(CARD, face))
        known |= listed(f"poker-cards-{face}", Token(PLURAL, face))
    for meaning, kind in {
        "filler": FILLER,
        "two-pairs": TWO_PAIRS,
        "full-house": FULL_HOUSE,
        "over": OVER,
        "straight": STRAIGHT,
        "low": LOW,
        "high": HIGH,
    }.items():
        known |= listed(f"poker-{meaning}", Token(kind))
    return known


def _tokens(typed: str) -> list[Token]:
    words = _without_articles(words_of(typed))
    tokens = tokens_of(words, vocabulary(), _signs) or []
    if tokens:
        _check_t(typed, [word for word in words if phrase([word]) not in vocabulary()])
    # "4xK" counts kings, but "4x5" must not become two dice.
    return [each for each in tokens if each.kind != TIMES or TIMES + DIGIT in kinds_of(tokens)]


def _without_articles(words: list[str]) -> list[str]:
    """An "a" is an ace, unless it comes before a word and after no card."""

    def kind(word: str) -> str:
        return vocabulary().get(phrase([word]), Token(CARD if _signs(word) else FILLER)).kind

    return [
        word
        for before, word, after in zip(["", *words], words, [*words[1:], "a"], strict=False)
        if word != "a" or kind(before) == CARD or _signs(after)
    ]


def _signs(word: str) -> list[Token] | None:
    cards, tokens = _SIGNS | _RUSSIAN_SIGNS, []
    for sign in _SIGN.findall(word):
        if sign in cards:
            tokens.append(Token(CARD, cards[sign]))
        elif sign in "123456":
            tokens.append(Token(DIGIT, int(sign)))
        else:
            return None
    return tokens


def _check_t(typed: str, words: list[str]) -> None:
    """A Latin T is a ten, and the Cyrillic one an ace. They look alike, so the rest must agree."""
    signs = {sign for word in words if _signs(word) for sign in _SIGN.findall(word)}
    latin, cyrillic = (re.search(letters, folded(typed)) for letters in ("[a-z]", "[а-я]"))
    doubtful_ace = "т" in signs and (latin or "а" in signs)
    doubtful_ten = "t" in signs and (cyrillic or signs & {"b", "10"})
    if doubtful_ace or doubtful_ten:
        raise Unreadable("t", typed)


def _counted(tokens: list[Token]) -> Faces | None:
    """Groups such as `three kings`, `nines` and `Q Q`, each of a face of its own."""
    kinds = kinds_of(tokens)
    if set(kinds) == {CARD}:
        return tuple(token.value for token in tokens)
    if _GROUP.sub("", kinds):
        return None
    dice: Faces = ()
    for group in _GROUP.finditer(kinds):
        faces = tuple(token.value for token in tokens[slice(*group.span(2))])
        count = tokens[group.start()].value if group[1] else 2 if group[2] == PLURAL else 1
        first = faces.count(faces[0])
        if set(faces) & set(dice) or (count > 1 and first not in (1, count)):
            return None
        dice += faces if first > 1 else faces[:1] * count + faces[1:]
    return dice or None


def _grouped(tokens: list[Token], shape: Shape, larger: int, typed: str) -> Faces:
    named = [token for token in tokens if token.kind not in (*_GROUPED, OVER)]
    if re.fullmatch(f"[{CARD}{PLURAL}]{{2}}", kinds_of(named)):
        dice: Faces = (named[0].value,) * larger + (named[1].value,) * 2
    else:
        dice = _counted(named) or ()
    if POKER.shapes.get(as_written(dice)) != shape:
        raise Unreadable(shape, typed)
    return dice


def _straight(tokens: list[Token], typed: str) -> Faces:
    """It is told by "low" or "high", by either end, or by all its cards."""
    kinds = kinds_of(tokens).replace(PLURAL, CARD)  # A Russian genitive looks like a plural.
    named = [token.value for token in tokens if token.kind in (CARD, PLURAL)]
    # In "escalera de 9 a K" the "a" is no ace.
    cards = set(named[::2] if named[1:-1] == [_SIGNS["a"]] else named)
    # In "king-high straight" it is the king that is high.
    heights = set(kinds.replace(CARD + HIGH, "")) - {CARD, STRAIGHT}
    fitting = [
        hand
        for hand, height in ((_LOW, LOW), (_HIGH, HIGH))
        if heights <= {height} and (cards <= {hand[0], hand[-1]} or cards == set(hand))
    ]
    if len(fitting) != 1:
        raise Unreadable("straight", typed)
    return fitting[0]
