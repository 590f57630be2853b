"""The batched policy, and what rests on it: beliefs, sampled cups and the best response."""

from itertools import islice

import numpy as np
import pytest

from benchmarks.bots.best_response import BestResponse, Weighing, shipped
from dudo import Bid, Doubt, Game, Rules
from dudo.arena.entrant import FunctionEntrant
from dudo.arena.match import Match
from dudo.bots import master
from dudo.bots.master.beliefs import beliefs
from dudo.bots.master.cups import cups_of
from dudo.bots.master.policy import Choice
from dudo.bots.master.replay import line_of
from dudo.engine.kind import DUDO
from dudo.engine.rules import PRESETS
from dudo.winning import chances_of_winning
from tests.engine.random_games import random_game, random_play
from tests.engine.staging import bid, dealt, play


def text(counts) -> str:
    return "".join(str(face) * count for face, count in enumerate(counts))


def answer(game: Game):
    return master.moves(game.rules, game.view(game.turn), [])


def test_one_pass_says_what_it_would_answer_to_every_bid_with_every_cup():
    game, bids = dealt("234", "234"), ["1x2", "2x5", "3x6"]
    line, cups = line_of(game.rules, game.view(0)), cups_of(6, 3, 100).counts
    plans = shipped(game.rules, game.view(0), [])([line.after(bid(each)) for each in bids])
    for opening, plan in zip(bids, plans, strict=True):
        for cup, chances in zip(cups.T, plan.chances(cups).T, strict=True):
            alone = answer(play(dealt("234", text(cup)), opening))
            together = {each: p for each, p in zip(plan.choices, chances, strict=True) if p}
            assert together == pytest.approx({Choice.of(m): p for m, p in alone.items()}, abs=1e-3)


def test_a_belief_is_bayes_rule_on_its_own_answers():
    game = play(dealt("234", "234"), "2x5")
    believed = beliefs(shipped(game.rules, game.view(1), []), game.rules, game.view(1), 0)[0]
    counts, prior = cups_of(6, 3, 100)
    likely = [answer(dealt(text(cup), "234")).get(Bid(2, 5), 0) for cup in counts.T]
    np.testing.assert_allclose(believed.chances, prior * likely / (prior @ likely), atol=1e-4)


def test_a_spectator_reads_a_round_from_the_books_as_the_rival_does():
    game = play(dealt("1", "2", calza="turn"), "1x2")
    rival, spectator = (
        beliefs(shipped(game.rules, seen, []), game.rules, seen, 0.1)[0].chances
        for seen in (game.view(1), game.view(None))
    )
    np.testing.assert_array_equal(rival, spectator)


def believed(game: Game, player: int):
    seen = game.view(player)
    return beliefs(shipped(game.rules, seen, []), game.rules, seen, 0.1)


def test_a_belief_leans_to_the_face_that_was_bid_and_knows_nothing_of_the_real_cup():
    counts, chances = believed(play(dealt("22222", "23446"), "3x5"), 1)[0]
    assert counts[5] @ chances > counts[2] @ chances + 0.2
    assert (chances == believed(play(dealt("55555", "23446"), "3x5"), 1)[0].chances).all()


@pytest.mark.parametrize("seed", range(20))
def test_beliefs_fit_the_view(seed):
    game = random_game(seed)
    for player, _ in islice(random_play(game, seed), 0, 24, 4):
        seen = game.view(player)
        for cups, held, shown in zip(believed(game, player), seen.counts, seen.shown, strict=True):
            assert set(cups.counts.sum(axis=0).tolist()) == {held - len(shown)}
            assert cups.chances.sum() == pytest.approx(1)


def test_the_best_response_forecasts_a_doubt_and_its_worth_exactly():
    game = dealt("255", "234")
    weighing = Weighing(shipped(game.rules, game.view(0), []), game.rules, game.view(0), 0)
    forecast = weighing.forecasts()[Bid(3, 5)]

    chance = worth = 0
    counts, prior = cups_of(6, 3, 100)
    for cup, dealt_so in zip(counts.T, prior, strict=True):
        other = play(dealt("255", text(cup)), "3x5")
        doubted = dealt_so * answer(other).get(Doubt(), 0)
        after = play(other, Doubt()).view(0).counts
        chance, worth = chance + doubted, worth + doubted * (chances_of_winning(after, 0)[0] - 0.5)
    row = forecast.answers.index(Choice.of(Doubt()))
    assert (forecast.chances[row], forecast.worths[row]) == pytest.approx((chance, worth), abs=1e-4)


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("preset", PRESETS)
def test_the_best_response_plays_a_game_to_its_end(preset, players):
    seats = [FunctionEntrant("best", BestResponse())]
    seats += [FunctionEntrant("master", master.moves)] * (players - 1)
    assert Match(DUDO.format, Rules.preset(preset, dice=3), seats, 1).play(0).winner is not None
