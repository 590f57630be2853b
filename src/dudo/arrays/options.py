"""The house rules as numbers and flags, since an array holds no text."""

from dataclasses import dataclass
from typing import Any

from dudo.engine.rules import Rules


@dataclass(slots=True, kw_only=True)
class Options:
    """A choice has a flag for each of its values but one, unless its flags combine."""

    dice: int
    sides: int
    lives: int
    wild_ones: bool
    ones_tamed: bool
    face_never_falls: bool
    quantity_may_fall: bool
    ones_halved: bool
    ones_stars: bool
    ones_chilean: bool
    ones_highest: bool
    open_with_ones: bool
    lose_difference: bool
    exact_hits_all: bool
    exact_is_gift: bool
    winner_starts: bool
    start_rotates: bool
    calza_on_turn: bool
    calza_out_of_turn: bool
    calza_hits_all: bool
    calza_cap: bool
    calza_no_endgame: bool
    calza_half: bool
    palifico_auto: bool
    palifico_choice: bool
    palifico_locks_all: bool
    palifico_frees_all: bool
    palifico_with_two: bool
    blind_last_die: bool
    show_and_reroll: bool
    reroll: bool
    free_pass: bool
    paso_pass: bool


def options_of(rules: Rules) -> dict[str, Any]:
    """The fields of `Options`."""
    return {
        "dice": rules.dice,
        "sides": rules.sides,
        "lives": rules.lives,
        "wild_ones": rules.wild_ones,
        "ones_tamed": rules.ones_tamed,
        "face_never_falls": rules.raising in ("neither-lower", "face"),
        "quantity_may_fall": rules.raising == "face",
        "ones_halved": rules.ones == "halved",
        "ones_stars": rules.ones == "stars",
        "ones_chilean": rules.ones == "chilean",
        "ones_highest": rules.ones == "highest",
        "open_with_ones": rules.open_with_ones,
        "lose_difference": rules.loss == "difference",
        "exact_hits_all": rules.exact == "all-others",
        "exact_is_gift": rules.exact == "gift",
        "winner_starts": rules.next_starter == "winner",
        "start_rotates": rules.next_starter == "rotation",
        "calza_on_turn": rules.calza in ("turn", "anyone"),
        "calza_out_of_turn": rules.calza in ("out-of-turn", "anyone"),
        "calza_hits_all": rules.calza_prize == "others-lose",
        "calza_cap": rules.calza_cap,
        "calza_no_endgame": rules.calza_limit == "no-endgame",
        "calza_half": rules.calza_limit == "half",
        "palifico_auto": rules.palifico == "auto",
        "palifico_choice": rules.palifico == "choice",
        "palifico_locks_all": rules.palifico_face == "locked",
        "palifico_frees_all": rules.palifico_face == "free",
        "palifico_with_two": rules.palifico_with_two,
        "blind_last_die": rules.blind_last_die,
        "show_and_reroll": rules.show_and_reroll,
        "reroll": rules.reroll,
        "free_pass": rules.passing == "free",
        "paso_pass": rules.passing == "paso",
    }
