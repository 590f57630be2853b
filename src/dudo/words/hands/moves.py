"""Reading any move of a hand game."""

from collections import Counter
from functools import cache

from dudo.core.errors import IllegalMove
from dudo.hands.engine.ladder import without
from dudo.hands.engine.moves import Accept, Concede, Doubt, Move, Pass, Reroll, Show
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.view import View
from dudo.words.hands.claims import read_claim
from dudo.words.hands.poker import loose_dice
from dudo.words.hands.tokens import phrase, words_of
from dudo.words.spelling import Unreadable, means, spellings

PLAIN_MOVES: dict[str, Move] = {
    "doubt": Doubt(),
    "hand-doubt": Doubt(),
    "hand-accept": Accept(),
    "pass": Pass(),
    "hand-pass": Pass(),
    "hand-concede": Concede(),
    "hand-show": Show(),
}


def read_move(typed: str, rules: Rules, view: View | None = None) -> Move:
    """The view says what `keep K K` puts back."""
    cup = view.dice if view and view.dice and view.phase == "claim" else ()
    for meaning, move in PLAIN_MOVES.items():
        if means(typed, meaning):
            return move
    if means(typed, "calza"):
        raise Unreadable("calza", typed)
    verb, rest = _verb_of(words_of(typed))
    if verb is None:
        return read_claim(typed, rules)
    if verb == "hand-show":
        if cup and read_claim(rest, rules).hand != cup:
            raise Unreadable("not-in-cup", rest)
        return Show()
    if rules.hands != "poker":
        raise IllegalMove("reroll-off")
    if not cup and (view or verb == "hand-keep" or means(rest, "hand-all")):
        raise IllegalMove("answer-due") if view else Unreadable("which-dice", typed)
    dice = cup if means(rest, "hand-all") else loose_dice(rest)
    if dice is None:
        raise Unreadable("which-dice", typed)
    if verb == "hand-reroll":
        return Reroll(dice)
    if Counter(dice) - Counter(cup):
        raise Unreadable("not-in-cup", rest)
    return Reroll(without(cup, dice))


def _verb_of(words: list[str]) -> tuple[str | None, str]:
    """The meaning of a verb that dice follow, and the rest."""
    for size in (3, 2, 1):
        if verb := _verbs().get(phrase(words[:size])):
            return verb, " ".join(words[size:])
    return None, ""


@cache
def _verbs() -> dict[str, str]:
    meanings = "hand-reroll", "hand-keep", "hand-show"
    return {phrase(words_of(each)): meaning for meaning in meanings for each in spellings(meaning)}
