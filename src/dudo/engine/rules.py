"""The house rules and their presets.

The fields of `Rules` are the one declaration of the options: validation, `dudo rules`, the
lobby's form and the table in the docs are all made from them.
"""

from dataclasses import dataclass, field
from typing import Literal

from dudo import kinds
from dudo.core.options import Value
from dudo.core.rulebook import HouseRules, Rulebook

PRESETS: dict[str, dict[str, Value]] = {
    "perudo": {
        "open_with_ones": False,
        "palifico": "auto",
        "calza": "anyone",
        "first_player": "highest-roll",
    },
    "dudo": {"raising": "neither-lower", "ones": "highest", "calza_cap": False},
    "liars-dice": {"wild_ones": False, "ones": "lowest", "first_player": "highest-roll"},
    "perudo-light": {
        "palifico": "auto",
        "palifico_face": "free",
        "calza": "turn",
        "first_player": "highest-roll",
    },
    "bluff": {
        "ones": "stars",
        "exact": "all-others",
        "loss": "difference",
        "show_and_reroll": True,
        "next_starter": "winner",
        "first_player": "highest-roll",
        "pieces": "stars",
    },
    "cacho": {
        "open_with_ones": False,
        "palifico": "choice",
        "palifico_face": "last-die",
        "palifico_with_two": False,
        "calza": "turn",
        "calza_limit": "half",
        "passing": "paso",
        "first_player": "highest-roll",
    },
    "banknotes": {
        "dice": 8,
        "sides": 10,
        "wild_ones": False,
        "ones": "highest",
        "pieces": "banknotes",
    },
    "chui-niu": {"ones": "highest", "ones_tamed": True, "lives": 3, "first_player": "highest-roll"},
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(HouseRules):
    """A full set of house rules. Every combination is a valid game.

    `Rules()` is the base that the presets change; most programs start from a preset:

    >>> Rules.preset("bluff", dice=3).loss
    'difference'
    """

    dice: int = field(default=5, metadata={"least": 1, "most": 10})
    sides: int = field(default=6, metadata={"least": 2, "most": 20})
    lives: int = field(default=0, metadata={"least": 0, "most": 10})
    wild_ones: bool = True
    ones_tamed: bool = field(default=False, metadata={"needs": "wild_ones"})
    raising: Literal["quantity", "neither-lower", "face"] = "quantity"
    ones: Literal["halved", "stars", "chilean", "highest", "lowest"] = "halved"
    open_with_ones: bool = field(default=True, metadata={"needs": "wild_ones"})
    loss: Literal["one", "difference"] = "one"
    exact: Literal["doubter", "all-others", "gift"] = "doubter"
    next_starter: Literal["loser", "winner", "rotation"] = "loser"
    calza: Literal["off", "turn", "out-of-turn", "anyone"] = "off"
    calza_prize: Literal["die", "others-lose"] = field(default="die", metadata={"needs": "calza"})
    calza_cap: bool = field(default=True, metadata={"needs": "calza"})
    calza_limit: Literal["none", "no-endgame", "half"] = field(
        default="none", metadata={"needs": "calza"}
    )
    palifico: Literal["off", "auto", "choice"] = "off"
    palifico_face: Literal["locked", "last-die", "free"] = field(
        default="locked", metadata={"needs": "palifico"}
    )
    palifico_with_two: bool = field(default=True, metadata={"needs": "palifico"})
    blind_last_die: bool = False
    show_and_reroll: bool = False
    reroll: bool = False
    passing: Literal["off", "free", "paso"] = "off"
    seating: Literal["joined", "roll"] = "joined"
    first_player: Literal["first-seat", "highest-roll"] = "first-seat"
    pieces: Literal["dice", "stars", "banknotes"] = "dice"
    lost_dice_on_table: bool = True
    forfeit: str = field(default="", metadata={"most": 80})

    @classmethod
    def preset(cls, name: str = "perudo", /, **changes: Value) -> "Rules":
        """A preset, with any options changed."""
        return cls.from_dict({"preset": name, **changes})

    @staticmethod
    def _rulebook() -> "Rulebook[Rules]":
        return RULEBOOK


RULEBOOK = Rulebook("Dudo", Rules, PRESETS, kinds.rulebooks)
OPTIONS = RULEBOOK.options
