"""Which game some rules are of, and what is said when the two are mixed."""

import pytest

import dudo
from dudo import RecordError, RulesError, hands, kinds

DUDO, HANDS = "dudo-game", "dudo-hand-game"


def read(table):
    kind = kinds.of_rules(table)
    return kind.format, kind.rulebook.preset_of(table), kind.rulebook.read(table)


@pytest.mark.parametrize(
    ("table", "game", "preset", "rules"),
    [
        ({}, DUDO, "perudo", dudo.Rules.preset()),
        ({"seating": "roll"}, DUDO, "perudo", dudo.Rules.preset(seating="roll")),
        ({"Preset": "Poker Dice"}, HANDS, "poker-dice", hands.Rules.preset("poker-dice")),
        ({"preset": "mia", "hands": "poker"}, HANDS, "mia", hands.Rules.preset(hands="poker")),
        ({"hands": "mia"}, HANDS, "mia", hands.Rules()),
        ({" Hands": "poker", "lives": 2}, HANDS, "poker-dice", hands.Rules(hands="poker", lives=2)),
    ],
)
def test_a_preset_tells_the_game_and_hands_alone_start_from_the_base(table, game, preset, rules):
    assert read(table) == (game, preset, rules)


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ({"ties": True}, r"ties is an option of the hand games \(mia, .*\), not of Dudo"),
        ({"preset": "perudo", "hands": "mia"}, "hands is an option of the hand games"),
        ({"preset": "mia", "Wild Ones": True}, "wild_ones is an option of Dudo .* not of the hand"),
        ({"hands": "poker", "dice": 3, "sides": 8}, "dice is an option of Dudo"),
        ({"preset": "mia", "tie": True}, "unknown option 'tie'; the nearest is 'ties'"),
        ({"preset": "mexacali"}, "the nearest is 'mexicali'"),
    ],
)
def test_an_option_of_the_other_game_is_called_that(table, said):
    with pytest.raises(RulesError, match=said):
        read(table)


def test_the_library_names_the_game_that_was_mixed_in():
    with pytest.raises(RulesError, match="mia is a preset of the hand games, not of Dudo"):
        dudo.Rules.preset("Mia")
    with pytest.raises(RulesError, match="these are rules of Dudo, not of the hand games"):
        hands.Game(dudo.Rules(), 2)
    with pytest.raises(RecordError, match="not a game record of Dudo"):
        dudo.Game.from_record(hands.Game(hands.Rules(), 2).to_record())


@pytest.mark.parametrize(
    "ask",
    [
        lambda: dudo.Odds.given(hands.Rules(), dudo.Bid(1, 2), seen=[], total=2),
        lambda: dudo.Odds.of(hands.Rules(), hands.Game(hands.Rules(), 2).view(0), dudo.Bid(1, 2)),
        lambda: hands.Odds.given(dudo.Rules(), hands.Claim((6, 5))),
        lambda: hands.Odds.by_reroll(dudo.Rules(), hands.Claim((6, 6)), cup=[1] * 5),
    ],
)
def test_odds_take_only_their_own_games_rules(ask):
    with pytest.raises(RulesError, match=r"these are rules of .*, not of"):
        ask()


@pytest.mark.parametrize(
    ("game", "rules", "said"),
    [
        (dudo, {"preset": "mia"}, "a preset of the hand games"),
        (dudo, {"hands": "mia"}, "an option of the hand games"),
        (hands, {"preset": "perudo"}, "a preset of Dudo"),
        (hands, {"seating": "roll"}, "not rules of the hand games, which name a preset"),
    ],
)
def test_a_record_takes_only_its_own_games_rules(game, rules, said):
    record = game.Game(game.Rules(), 2, auto_roll=False).to_record() | {"rules": rules}
    with pytest.raises(RecordError, match=said):
        game.Game.from_record(record)
