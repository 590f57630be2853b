"""Games that start from given counts of dice or lives."""

import json

import numpy as np
import pytest

import dudo
from dudo import Calza, Game, RecordError, Rules, RulesError, hands, kinds
from dudo.bots import play
from tests.cli.test_replay import saved
from tests.engine import staging
from tests.kinds.games import both_games


def test_stakes_are_dice_or_else_lives():
    assert Game(Rules(), 3, stakes=[1, 5, 10]).view(0).counts == (1, 5, 10)
    for_lives = Game(Rules(dice=2, lives=3), 2, stakes=np.array([1, 4])).view(0)
    assert (for_lives.counts, for_lives.lives) == ((2, 2), (1, 4))
    assert hands.Game(hands.Rules(), 2, stakes=(5, 1)).view(0).lives == (5, 1)


def test_stakes_belong_to_players_wherever_they_sit():
    views = [Game(Rules(seating="roll"), 3, seed, stakes=[1, 2, 3]).view(2) for seed in range(9)]
    assert len({view.order for view in views}) > 1
    assert {(view.counts, len(view.dice)) for view in views} == {((1, 2, 3), 3)}


def test_calzas_cap_goes_by_the_rules_own_number():
    for stakes, after in (([1, 1], (1, 2)), ([1, 3], (1, 3))):
        game = Game(Rules(dice=2, calza="turn"), 2, stakes=stakes, auto_roll=False)
        game.roll([[2] * stake for stake in stakes])
        staging.play(game, f"{sum(stakes)}x2", Calza())
        assert game.view(0).counts == after


@both_games
@pytest.mark.parametrize(
    ("stakes", "said"),
    [
        ([1], "each of the 2 players"),
        (range(10**12), "each of the 2 players"),
        ([0, 2], "1 to 10 dice or lives, not 0"),
        ([2, 11], "not 11"),
        ([2, True], "not True"),
        ([2, 2.0], "not 2.0"),
        ("23", "a list with a number for each player"),
        ({0: 2, 1: 3}, "a list with a number for each player"),
        (3, "a list with a number for each player"),
    ],
)
def test_stakes_that_cannot_be_are_refused(module, stakes, said):
    with pytest.raises(RulesError, match=said):
        module.Game(module.Rules(), 2, stakes=stakes)


@both_games
def test_only_a_handicap_needs_version_two_of_the_record(module):
    rules = module.Rules(lives=3)
    game = play(module.Game(rules, 2, 1, stakes=[1, 4]), ["odds", "odds"], 1)
    record = json.loads(json.dumps(game.to_record()))
    assert (record["version"], record["stakes"]) == (2, [1, 4])
    assert module.Game.from_record(record).to_record() == record
    even = module.Game(rules, 2, stakes=[3, 3]).to_record()
    assert (even["version"], "stakes" in even) == (1, False)


def test_stakes_in_a_record_of_version_one_are_its_writers_own_data():
    record = Game(Rules(), 2, seed=1).to_record()
    for own in ([1, 2], "a round of drinks"):
        assert Game.from_record(record | {"stakes": own}).view(0).counts == (5, 5)
    with pytest.raises(RecordError, match='"stakes" is missing'):
        Game.from_record(record | {"version": 2})
    with pytest.raises(RecordError, match="not 0"):
        Game.from_record(record | {"version": 2, "stakes": [0, 5]})


@pytest.mark.parametrize("preset", kinds.presets())
@pytest.mark.parametrize("stakes", [(10, 1), (1, 4, 2)])
def test_every_level_plays_with_a_handicap(preset, stakes):
    module = hands if preset in hands.engine.rules.PRESETS else dudo
    game = module.Game(module.Rules.preset(preset), len(stakes), 1, stakes=stakes)
    assert play(game, ["master", "reader", "odds"][: len(stakes)], 1).winner is not None


@both_games
def test_the_commands_tell_and_review_such_a_game(module, dudo):
    game = play(
        module.Game(module.Rules(lives=1), ["Ann", "Bob"], 1, stakes=[2, 1]), ["odds"] * 2, 1
    )
    file = saved(game.to_record())
    assert "(lives: Ann 2, Bob 1)" in dudo("replay", file).out
    review = json.loads(dudo("review", file, "--json").out)
    assert review["winning"][0][0] > 0.5
