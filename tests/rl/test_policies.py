"""A policy as a bot."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest

from dudo import Bid, DudoError, Game, Rules, hands, kinds, rl
from dudo.bots import play
from dudo.rl.episode import Episode
from tests.engine.random_games import random_game, random_rules


def anything(source):
    return lambda seen: source.choice(np.flatnonzero(seen["action_mask"]))


@pytest.mark.parametrize("preset", kinds.presets())
def test_a_view_gives_the_observation_of_the_environment(preset):
    rules, source = kinds.presets()[preset].rulebook.preset(preset), Random(1)
    episode = Episode(rules, 3, source)
    while (player := episode.asked) is not None:
        inside, outside = episode.observe(player), rl.observe(rules, episode.view(player))
        if getattr(rules, "show_and_reroll", False):
            inside["action_mask"][7 : 7 + rules.sides] = 0
        np.testing.assert_equal(outside, inside)
        episode.step(anything(source)(outside))


@pytest.mark.parametrize("seed", range(15))
def test_three_lines_make_a_bot_under_any_rules(seed):
    policy = anything(Random(seed))

    def bot(rules, view, showdowns):
        action = policy(rl.observe(rules, view))
        return rl.move(rules, view, action)

    game = random_game(seed)
    assert play(game, [bot] * len(game.players), seed).winner is not None


def test_a_policy_that_is_wrapped_can_show_dice():
    game = Game(Rules(dice=3, show_and_reroll=True), 2, auto_roll=False)
    game.roll([[5, 2, 5], [1, 1, 1]])
    actions = iter([6 + 5, 6 + 5, 6 + 2 * 6 + 5])
    assert rl.bot(lambda seen: next(actions))(game.rules, game.view(0), []) == Bid(2, 5, (5, 5))


@pytest.mark.parametrize("seed", range(10))
def test_a_policy_plays_on_at_a_table_with_more_dice_than_it_has_actions_for(seed):
    game = Game(random_rules(Random(seed)), 3, seed, stakes=[10, 10, 10])
    bot = rl.bot(anything(Random(seed)))
    assert play(game, [bot, bot, "odds"], seed).winner is not None


def test_a_barred_action_a_spectator_and_another_games_view_are_refused():
    game = Game(Rules(), 2)
    with pytest.raises(DudoError, match="player_0 may not take action 0"):
        rl.move(game.rules, game.view(0), np.array(0))
    with pytest.raises(DudoError, match="a spectator has no observation"):
        rl.observe(game.rules, game.view(None))
    with pytest.raises(DudoError, match="of one game, and the view of another"):
        rl.observe(hands.Rules(), game.view(0))


@pytest.mark.parametrize(
    ("call", "extra"), [("env()", "rl"), ("seat_env()", "rl"), ("batch('dudo', 2, 1)", "compiled")]
)
def test_without_its_extra_a_function_says_what_to_install(call, extra):
    script = f"""
import sys
sys.modules.update(dict.fromkeys(["numba", "gymnasium", "pettingzoo"]))
import dudo.rl
dudo.rl.observe(dudo.Rules(), dudo.Game(dudo.Rules(), 2).view(0))
dudo.rl.{call}"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert said.strip().endswith(f'pip install ".[{extra}]"')
