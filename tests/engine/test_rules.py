import pytest

from dudo import Rules, RulesError
from dudo.engine.rules import OPTIONS

BASE = {
    "dice": 5,
    "sides": 6,
    "wild_ones": True,
    "raising": "quantity",
    "ones": "halved",
    "open_with_ones": True,
    "loss": "one",
    "exact": "doubter",
    "next_starter": "loser",
    "calza": "off",
    "calza_cap": True,
    "calza_limit": "none",
    "palifico": "off",
    "palifico_face": "locked",
    "palifico_with_two": True,
    "blind_last_die": False,
    "show_and_reroll": False,
    "reroll": False,
    "passing": "off",
    "seating": "joined",
    "first_player": "first-seat",
    "pieces": "dice",
    "lost_dice_on_table": True,
    "forfeit": "",
}
CHANGES = {
    "perudo": "open_with_ones=False palifico=auto calza=anyone first_player=highest-roll",
    "dudo": "raising=neither-lower ones=highest calza_cap=False",
    "liars-dice": "wild_ones=False ones=lowest first_player=highest-roll",
    "perudo-light": "palifico=auto palifico_face=free calza=turn first_player=highest-roll",
    "bluff": "ones=stars exact=all-others loss=difference show_and_reroll=True"
    " next_starter=winner first_player=highest-roll pieces=stars",
    "cacho": "open_with_ones=False palifico=choice palifico_face=last-die palifico_with_two=False"
    " calza=turn calza_limit=half passing=paso first_player=highest-roll",
    "banknotes": "dice=8 sides=10 wild_ones=False ones=highest pieces=banknotes",
}


def test_the_base_never_changes():
    assert Rules().to_dict().items() >= BASE.items()


@pytest.mark.parametrize("preset", CHANGES)
def test_a_preset_never_changes(preset):
    differing = Rules.preset(preset).to_dict().items() - Rules().to_dict().items()
    assert {f"{name}={value}" for name, value in differing} == set(CHANGES[preset].split())


def test_the_default_preset_is_perudo():
    assert Rules.preset() == Rules.from_dict({}) == Rules.preset("perudo")


def test_options_override_the_preset():
    rules = Rules.preset("bluff", dice=3, loss="one")
    assert (rules.dice, rules.loss, rules.ones) == (3, "one", "stars")


@pytest.mark.parametrize("preset", CHANGES)
def test_rules_written_out_do_not_depend_on_a_preset(preset):
    rules = Rules.preset(preset)
    assert Rules.from_dict({"preset": "banknotes", **rules.to_dict()}) == rules


def test_case_hyphens_and_spaces_do_not_matter():
    table = {"Preset": "Liars_Dice", "Wild Ones": True, "CALZA": " Out of  turn"}
    assert Rules.from_dict(table) == Rules.preset("liars-dice", wild_ones=True, calza="out-of-turn")


@pytest.mark.parametrize(
    "table", [{"dice": 1, "sides": 2}, {"dice": 10, "sides": 20}, {"forfeit": "я" * 80}]
)
def test_the_ends_of_each_range_are_allowed(table):
    assert Rules.from_dict(table).to_dict().items() >= table.items()


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ({"preset": "perudi"}, "unknown preset 'perudi'; the nearest is 'perudo'"),
        ({"palafico": "auto"}, "unknown option 'palafico'; the nearest is 'palifico'"),
        ({"wild": True}, "the nearest is 'wild_ones'"),
        ({"blind": True}, "the nearest is 'blind_last_die'"),
        ({"last": True}, "the nearest is 'blind_last_die'"),
        ({"dice_for_each_player": 3}, "the nearest is 'dice'"),
        ({"calza": "any"}, "unknown value for calza: 'any'; the nearest is 'anyone'"),
        ({"calza": True}, "(choose from off, turn, out-of-turn, anyone)"),
        ({"calza_limit": None}, "the nearest is 'none'"),
        ({"dice": 0}, "dice is a whole number from 1 to 10, not 0"),
        ({"dice": 11}, "dice is a whole number from 1 to 10, not 11"),
        ({"dice": True}, "dice is a whole number from 1 to 10, not True"),
        ({"sides": 1}, "sides is a whole number from 2 to 20, not 1"),
        ({"sides": 21}, "sides is a whole number from 2 to 20, not 21"),
        ({"reroll": 1}, "reroll is true or false, not 1"),
        ({"forfeit": "x" * 81}, "forfeit is a text of up to 80 characters"),
        ({"dice": 3, "DICE": 4}, "dice is given twice"),
        (["perudo"], "rules are a table of options and their values"),
    ],
)
def test_wrong_rules_say_why(table, reason):
    with pytest.raises(RulesError) as refused:
        Rules.from_dict(table)
    assert reason in str(refused.value)


def test_rules_made_directly_are_checked_too():
    with pytest.raises(RulesError, match="the nearest is 'difference'"):
        Rules(loss="diference")


def test_an_option_that_needs_another_names_one():
    assert {option.needs for option in OPTIONS.values()} == {None, "wild_ones", "calza", "palifico"}
