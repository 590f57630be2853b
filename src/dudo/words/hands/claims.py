"""Reading a claim on either ladder, and telling a person when they have typed the other's."""

import re
from contextlib import suppress

from dudo.core.events import Faces
from dudo.hands.engine.ladder import LADDERS, as_written
from dudo.hands.engine.moves import Claim
from dudo.hands.engine.rules import Rules
from dudo.words.hands import mia, poker
from dudo.words.spelling import Unreadable

_GLOSSED = re.compile(r"([^()]+)\(([^()]+)\)\s*")


def read_claim(typed: str, rules: Rules) -> Claim:
    """Whether the rules allow the claim, or its dice make a hand, is not asked here.

    >>> read_claim("5-6", Rules()) == read_claim("шестьдесят пять", Rules()) == Claim((6, 5))
    True
    """
    if found := _GLOSSED.fullmatch(typed):  # As the terminal writes it: "Mia (21)".
        with suppress(Unreadable):
            name, dice = (_on_ladder(part, rules) for part in found.groups())
            if name == dice:
                return name
    return _on_ladder(typed, rules)


def _on_ladder(typed: str, rules: Rules) -> Claim:
    return Claim((_in_mia if rules.hands == "mia" else _in_poker)(typed))


def _in_mia(typed: str) -> Faces:
    dice = mia.named_dice(typed)
    if not _is_hand(dice, "mia") and poker.speaks_of_cards(typed):
        raise Unreadable("poker-hand", typed)
    if dice is None:
        raise Unreadable("mia-claim", typed)
    return dice


def _in_poker(typed: str) -> Faces:
    try:
        dice = poker.named_dice(typed)
    except Unreadable:
        _refuse_if_mia(typed)
        raise
    if not _is_hand(dice, "poker"):
        _refuse_if_mia(typed)
    if dice is None:
        raise Unreadable("poker-claim", typed)
    return dice


def _refuse_if_mia(typed: str) -> None:
    if not poker.speaks_of_cards(typed) and _is_hand(mia.named_dice(typed), "mia"):
        raise Unreadable("mia-hand", typed)


def _is_hand(dice: Faces | None, hands: str) -> bool:
    return dice is not None and as_written(dice) in LADDERS[hands].ranks
