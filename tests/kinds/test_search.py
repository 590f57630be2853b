"""What a search needs: sampled games, keys, and a round's end."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

import dudo
from dudo import Bid, Doubt, DudoError, Game, IllegalMove, Rules, hands
from dudo.bots import play as let_bots_play
from tests.engine.staging import deal, dealt, play
from tests.hands.engine import staging
from tests.hands.engine.staging import roll
from tests.kinds.games import both_games, moments, readers


@both_games
@pytest.mark.parametrize("seed", range(25))
def test_a_sampled_game_gives_its_player_the_same_view_and_plays_on(module, seed):
    for step, game in enumerate(islice(moments(module, seed), 80)):
        for player in readers(game):
            sample = module.Game.sample(game.rules, game.view(player), step)
            assert sample.view(player) == game.view(player)
            assert sample.view(None) == game.view(None)
            seen = [[each.view(p).dice is None for p in readers(game)] for each in (sample, game)]
            assert seen[0] == seen[1]
    sample = module.Game.sample(game.rules, game.view(0), seed)
    assert let_bots_play(sample, ["random"] * len(game.players), seed).winner is not None


@both_games
@pytest.mark.parametrize("seed", range(25))
def test_a_sampled_game_takes_the_same_moves_to_the_end_of_the_round(module, seed):
    """Whatever a state keeps beside the view, such as who has passed, has to be worked out."""
    source = Random(seed)
    for moment in islice(moments(module, seed), 0, 60, 3):
        game, sample = moment.copy(), module.Game.sample(moment.rules, moment.view(None))
        while game.turn is not None and game.round == moment.round:
            public = [
                [move for move in each.legal_moves(game.turn) if not depends_on_dice(move)]
                for each in (game, sample)
            ]
            assert public[0] == public[1]
            player, move = game.turn, source.choice(public[0][:2] + public[0][-2:])
            for each in (game, sample):
                each.play(player, move)
            if game.new_showdown:
                break


def depends_on_dice(move):
    return isinstance(move, hands.Reroll | hands.Show)


def test_hidden_dice_are_fair_whatever_was_bid_or_is_really_there():
    view = play(dealt("66", "66"), "4x6").view(1)
    cups = [Game.sample(Rules(dice=2), view, seed).view(0).dice for seed in range(600)]
    faces = Counter(face for cup in cups for face in cup)
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert max(faces.values()) < 240


def test_the_seed_of_the_real_game_does_not_give_its_dice_away():
    game = Game(Rules(dice=10), 2, seed=1)
    again = [Game.sample(game.rules, game.view(1), seed=1).view(0).dice for _ in range(2)]
    assert again[0] == again[1] != game.view(0).dice


def test_a_poker_cup_keeps_the_dice_that_were_not_rolled_again():
    game = staging.play(staging.new(hands="poker"), roll("66666"), "55", hands.Accept())
    staging.play(game, hands.Reroll((6, 6)), roll("12"), "666", hands.Accept())
    samples = [hands.Game.sample(game.rules, game.view(0), seed) for seed in range(50)]
    assert {sample.view(2).dice.count(6) for sample in samples} >= {3, 4}
    assert min(sample.view(2).dice.count(6) for sample in samples) == 3
    for seed in range(50):
        earlier = hands.Game.sample(game.rules, game.view(2), seed).view(0).dice
        assert (Counter(earlier) & Counter((6, 6, 6, 2, 1))).total() >= 3


def test_a_sample_needs_dice_that_are_down_and_rules_that_fit_and_has_no_record():
    game = play(dealt("12", "34"), "1x2")
    with pytest.raises(DudoError, match="waits for a roll"):
        Game.sample(Rules(), Game(Rules(), 2, auto_roll=False).view(0))
    for rules in (Rules(sides=3), Rules(lives=2), Rules(calza="turn")):
        with pytest.raises(DudoError, match="under these rules"):
            Game.sample(rules, game.view(1))
    with pytest.raises(DudoError, match="under these rules"):
        hands.Game.sample(hands.Rules(), game.view(1))
    with pytest.raises(DudoError, match="still JSON"):
        Game.sample(game.rules, game.view(1).to_dict())
    with pytest.raises(DudoError, match="no record"):
        Game.sample(game.rules, game.view(1)).to_record()


def test_a_key_leaves_out_the_order_of_dice_hidden_ones_and_earlier_rounds():
    def key(*cups, first="1x6"):
        game = play(dealt("223", "444"), first, Doubt())
        deal(game, *cups)
        return play(game, "1x2").view(1).key()

    assert key("12", "345") == key("66", "543", first="2x5")
    assert key("12", "345") != key("12", "344")


@both_games
def test_views_with_one_key_have_the_same_dice_moves_and_choices(module):
    known, repeats = {}, 0
    for seed in range(150):
        small = {"dice": 2, "sides": 2, "calza": "turn"} if module is dudo else {"ties": True}
        game, source = module.Game(module.Rules(**small), 2, seed), Random(seed)
        while game.winner is None:
            view = game.view(game.turn)
            facts = sorted(view.dice or ()), view.moves, list(view.legal_moves()), view.lives
            repeats += view.key() in known
            assert known.setdefault(view.key(), facts) == facts
            game.play(game.turn, source.choice(view.legal_moves()[-3:]))
    assert repeats > 100


@both_games
@pytest.mark.parametrize("seed", range(5))
def test_a_game_says_when_a_move_has_ended_a_round(module, seed):
    ended, last = [], None
    for game in moments(module, seed):
        now = game.view(None).last
        assert game.new_showdown == (now if now != last else None)
        ended, last = ended + [now] * (now != last), now
        assert game.showdowns == tuple(ended)
    again = module.Game.from_record(game.to_record())
    assert (again.showdowns, again.new_showdown) == (game.showdowns, ended[-1])


def test_a_refused_move_and_a_copy_leave_the_new_showdown_alone():
    game = Game(Rules(), 2, seed=1)
    game.play(0, Bid(1, 2))
    game.play(1, Doubt())
    with pytest.raises(IllegalMove):
        game.play(game.turn, Doubt())
    let_bots_play(game.copy(), ["odds", "odds"])
    assert game.showdowns == (game.new_showdown,)
