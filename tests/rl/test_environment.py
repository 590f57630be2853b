from dataclasses import replace
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from dudo import Bid, Doubt, DudoError, Rules, RulesError, kinds, rl
from dudo.rl.dudo.actions import Actions
from dudo.rl.dudo.features import features
from dudo.rl.encoding import Pick, Wait
from tests.engine.random_games import random_game, random_play, random_rules
from tests.engine.staging import bid, deal, deal_twos, dealt, play

DOUBT, CALZA, WAIT, FIRST_PICK, FIRST_BID = 0, 1, 2, 7, 13


def allowed(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"]).tolist()


def started(rules, players, **options):
    env = rl.env(rules, players, **options)
    env.reset(seed=1)
    return env


# PettingZoo warns of any observation that is a dictionary, though that is how it asks for masks.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.parametrize("preset", kinds.presets())
@pytest.mark.parametrize("players", [2, 4])
def test_pettingzoos_own_tests_pass(preset, players, capsys):
    api_test(rl.env(preset, players), num_cycles=100)
    seed_test(lambda: rl.env(preset, players), num_cycles=30)
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.parametrize("seed", range(25))
def test_a_game_under_any_rules_ends_with_rewards_that_sum_to_nothing(seed):
    source = Random(seed)
    env, rewards = started(random_rules(source), source.randint(2, 4)), []
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        rewards.append(reward)
        env.step(None if terminated or truncated else source.choice(allowed(env)))
    assert sum(rewards) == pytest.approx(0)
    assert max(rewards) == terminated


@pytest.mark.parametrize("seed", range(10))
def test_the_mask_is_the_legal_moves(seed):
    game = random_game(seed)
    actions = Actions(game.rules.sides, 100)
    for player, _ in random_play(game, seed):
        masked = map(actions.meaning, np.flatnonzero(actions.mask(game.view(player), ())).tolist())
        moves = {move for move in masked if not isinstance(move, Pick | Wait)}
        assert moves == set(game.legal_moves(player))


def test_calza_is_offered_before_the_next_player_moves():
    env = started(Rules(calza="anyone"), 3)
    env.step(FIRST_BID)
    assert (env.agent_selection, allowed(env)) == ("player_2", [CALZA, WAIT])
    assert not env.observe("player_1")["action_mask"].any()
    env.step(WAIT)
    assert (env.agent_selection, allowed(env)[:2]) == ("player_1", [DOUBT, CALZA])


def test_dice_are_picked_one_by_one_and_shown_with_the_bid():
    env = started(Rules(dice=3, show_and_reroll=True, reroll=True), 2, render_mode="ansi")
    others, picked = env.observe("player_1")["observation"], []
    for _ in range(2):
        picked.append(next(action for action in allowed(env) if action >= FIRST_PICK))
        env.step(picked[-1])
    assert min(allowed(env)) == FIRST_BID
    assert (env.observe("player_1")["observation"] == others).all()
    env.step(FIRST_BID + 6 + 4)
    faces = " ".join(str(action - FIRST_PICK + 1) for action in picked)
    assert env.render() == f"Round 1. Dice: player_0 3, player_1 3\nplayer_0: 2x5, showing {faces}"


def test_the_observation_begins_at_the_agents_own_seat():
    game = play(dealt("12", "33", sides=3, show_and_reroll=True), bid("2x2", show="1"))
    deal(game, "2", "")
    assert features(game.view(1), (3,), game.rules).tolist() == [
        *(0, 0, 2, 0, 0, 1, 0, 1, 0, 2, 4, 1, 0),
        *(2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
        *(2, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 2, 0),
    ]
    assert Actions(3, 4).meaning(7 + 3 + 4) == Bid(2, 2)


@pytest.mark.parametrize(
    ("options", "most"),
    [
        ({}, 10),
        ({"calza_cap": False}, 20),
        ({"exact": "gift"}, 20),
        ({"exact": "gift", "calza": "off"}, 10),
        ({"calza_cap": False, "calza_prize": "others-lose"}, 10),
    ],
)
def test_there_is_room_for_more_dice_only_where_calza_can_add_them(options, most):
    env = started(Rules.preset("perudo", **options), 2)
    assert env.action_space("player_0").n == Actions(6, most).count


def test_a_table_that_has_doubled_is_truncated():
    env = started(Rules(dice=1, sides=2, calza="turn", calza_cap=False), 2)
    for total in (2, 3, 4):
        assert not any(env.truncations.values())
        # With two sides and jokers, every die counts as a two.
        env.step(FIRST_PICK + 2 + 2 * total - 1)
        env.step(CALZA)
    assert all(env.truncations.values())


def test_lives_and_the_rounds_starter_follow_the_usual_numbers():
    game = play(dealt("2", "3", lives=3, next_starter="rotation"), "1x6", Doubt())
    view = play(deal_twos(game), "1x2").view(0)
    usual = features(replace(view, lives=None), (), Rules(dice=1)).tolist()
    assert features(view, (), game.rules).tolist() == [*usual, 2, 3, 0, 1]


def test_lives_that_have_doubled_are_truncated_and_add_no_bids():
    env = started(Rules(dice=1, sides=2, lives=2, calza="turn", calza_cap=False), 2)
    assert env.action_space("player_0").n == Actions(2, 2).count
    for _ in range(5):
        assert not any(env.truncations.values())
        env.step(FIRST_PICK + 2 + 3)
        env.step(CALZA)
    assert all(env.truncations.values())
    assert env.observation_space("player_0").contains(env.observe("player_0"))


@pytest.mark.parametrize(
    ("rules", "players", "said"),
    [("mya", 2, "the nearest is 'mia'"), ({}, 2, "needs Rules"), ("mia", 1, "2 to 1000 players")],
)
def test_what_cannot_be_played_is_refused(rules, players, said):
    with pytest.raises(RulesError, match=said):
        rl.env(rules, players)


@pytest.mark.parametrize("action", [DOUBT, -1, 10_000, None, 13.5])
def test_a_masked_action_is_refused(action):
    with pytest.raises(DudoError, match="player_0 may not take action"):
        started(Rules(), 2).step(action)


def test_rendering(capsys):
    render_test(lambda render_mode: rl.env("cacho", 3, render_mode=render_mode))
    assert "Round 1. Dice: player_0 5" in capsys.readouterr().out
