"""One seat for Gymnasium."""

from random import Random

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from dudo import Bid, Calza, Doubt, DudoError, Rules, kinds, rl
from dudo.bots import LEVELS
from tests.engine.random_games import random_rules

DOUBT = 0


def played(env, seed):
    """The last step of a game of random actions, with its player."""
    source, (seen, _) = Random(seed), env.reset(seed=seed)
    while True:
        assert env.observation_space.contains(seen)
        assert (env.action_masks() == seen["action_mask"]).all()
        seen, reward, *ended, info = env.step(source.choice(np.flatnonzero(seen["action_mask"])))
        if any(ended):
            return reward, *ended, info["player"]
        assert reward == 0


@pytest.mark.filterwarnings("ignore:an action that the mask bars")
@pytest.mark.parametrize("preset", kinds.presets())
def test_gymnasiums_checker_passes(preset, capsys):
    check_env(rl.seat_env(preset, ["odds", "random"]))
    assert "agent" in capsys.readouterr().out


@pytest.mark.parametrize("preset", ["perudo", "mia"])
@pytest.mark.parametrize("level", LEVELS)
def test_any_level_can_be_the_rival_and_a_seed_repeats_the_game(preset, level):
    env = rl.seat_env(preset, level, render_mode="ansi")
    assert (played(env, 1), env.render()) == (played(env, 1), env.render())


def test_the_agent_sits_anywhere_and_its_rewards_are_those_of_the_whole_table():
    env = rl.seat_env(Rules(dice=1), ["random", "random"])
    ends = {played(env, seed) for seed in range(60)}
    assert ends == {(reward, True, False, seat) for reward in (1, -0.5) for seat in range(3)}


@pytest.mark.parametrize("seed", range(15))
def test_a_game_under_any_rules_ends(seed):
    source = Random(seed)
    rivals = source.randint(1, 3)
    reward, terminated, truncated, _ = played(
        rl.seat_env(random_rules(source), ["random"] * rivals), 1
    )
    assert terminated != truncated
    assert reward in ((1, -1 / rivals) if terminated else (0,))


def test_an_agent_that_goes_out_before_it_is_asked_gets_another_game():
    def sweeping(rules, view, showdowns):
        return Doubt() if view.bid else Bid(sum(view.counts), 2)

    env = rl.seat_env(Rules(dice=1, sides=2, exact="all-others"), [sweeping] * 2)
    starts = [env.reset(seed=seed) for seed in range(30)]
    assert all(seen["action_mask"].any() for seen, _ in starts)
    assert {info["player"] for _, info in starts} == {0, 1}


def test_a_game_that_cannot_end_is_truncated(limit_rounds):
    def exact(rules, view, showdowns):
        return Calza() if view.bid else Bid(sum(view.counts), 2)

    limit_rounds(3)
    env = rl.seat_env(Rules(dice=1, sides=2, calza="turn"), [exact])
    seen, _ = env.reset(seed=1)
    for _ in range(4):
        seen, *end, _ = env.step(1 if seen["action_mask"][1] else len(seen["action_mask"]) - 1)
        if any(end):
            break
    assert end == [0, False, True]


def test_a_barred_action_loses_at_once_and_aloud():
    env = rl.seat_env("dudo")
    with pytest.raises(ResetNeeded):
        env.step(DOUBT)
    seen, _ = env.reset(seed=1)
    with pytest.raises(DudoError, match="may not take action 9999"):
        env.step(9999)
    with pytest.warns(RuntimeWarning, match="action_mask"):
        _, *end, info = env.step(seen["action_mask"].argmin())
    assert (end, info["barred"]) == ([-1, True, False], True)
    with pytest.raises(ResetNeeded):
        env.step(DOUBT)
