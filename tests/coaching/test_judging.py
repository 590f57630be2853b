from statistics import fmean

import pytest

from dudo import Doubt, Reroll, kinds
from dudo.coaching import judging
from dudo.core.events import Played
from dudo.core.grades import Grade
from dudo.core.judgement import CLEAR, MISTAKE, Contrast, Judgement, Prospect, Weighing
from tests.coaching.games import decisions, played, reviewed
from tests.engine.staging import bid


def prospect(move, loss, risk=None, at_once=0):
    made = Played(0, bid(move) if isinstance(move, str) else move)
    return Prospect(made, loss, loss if risk is None else risk, at_once)


def test_a_cost_is_against_the_sound_mix_and_never_below_zero():
    best, usual, worst = prospect("2x2", 0.2), prospect("2x3", 0.4), prospect(Doubt(), 0.8)
    mix = {usual: 0.5, best: 0.5, worst: 0}
    costs = [Judgement.of(Weighing.of(mix, made)) for made in (best, prospect("2x4", 0.35), worst)]
    assert [(each.cost, each.better) for each in costs] == [
        (0, None),
        (0.05, None),
        (0.5, best.move),
    ]
    assert costs[1].prospects == (best, prospect("2x4", 0.35), usual, worst)


@pytest.mark.parametrize(
    ("worse", "why"),
    [
        (prospect(Doubt(), 0.6, at_once=0.6), "doubt"),
        (prospect("3x3", 0.6, at_once=0.4), "caught"),
        (prospect("3x3", 0.6, at_once=0.1), "later"),
        (prospect("3x3", 0.6, risk=0.35), "stakes"),
        (prospect("3x3", 0.6, at_once=0.2), "caught"),
        (prospect(Reroll(), 0.6, at_once=0.6), "later"),
        (prospect(Doubt(), 0.32), "level"),
        (prospect(Doubt(), 0.32, risk=0.1), "stakes"),
    ],
)
def test_the_reason_is_true_of_the_numbers(worse, why):
    assert Contrast.of(prospect("2x2", 0.3), worse).why == why


def test_luck_is_called_unusual_only_with_enough_rolls_behind_it():
    rolls = [[0.7], [0.7] * 10, [0.3] * 10, [0.55] * 10]
    assert [Grade.of([], each).fortune for each in rolls] == ["usual", "good", "bad", "usual"]
    assert (Grade.of([], []), Grade.of([0, 0], []).accuracy) == (Grade(), 100)


@pytest.mark.parametrize("preset", kinds.presets())
def test_in_every_preset_a_review_adds_up_and_marks_down_random_play(preset):
    small = {"dice": 2} if kinds.presets()[preset].format == kinds.DEFAULT else {}
    review = reviewed(played(preset, "master", "random", "reader", **small))
    for player, tally in enumerate(review.tallies):
        costs = [each.cost for each in decisions(review) if each.move.player == player]
        assert tally.error_rate == pytest.approx(fmean(costs), abs=1e-4)
        assert tally.mistakes == sum(cost >= MISTAKE for cost in costs)
    for each in decisions(review):
        assert (each.contrast is not None) == (each.cost >= CLEAR)
        assert each.move in [one.move for one in each.prospects]
        assert each.better != each.move
    assert review.tallies[0].accuracy > review.tallies[1].accuracy + 20
    assert all(sum(chances) == pytest.approx(1, abs=0.01) for chances in review.winning)
    assert (len(review.winning), review.winning[-1][review.winner]) == (len(review.rounds) + 1, 1)


def test_the_same_game_gets_the_same_review_however_much_of_it_is_there():
    record = played("perudo", "reader", "odds", "master", dice=2)
    whole, part = reviewed(record), reviewed(record | {"events": record["events"][:15]})
    assert whole == reviewed(record)
    assert decisions(part) == decisions(whole)[: len(decisions(part))] != []


def test_a_game_with_too_many_players_or_moves_keeps_its_plain_chances(monkeypatch):
    crowd = reviewed(played("perudo", *["odds"] * 13, dice=1))
    monkeypatch.setattr(judging, "MOST_MOVES", 3)
    for review in (crowd, reviewed(played("perudo", "odds", "odds"))):
        assert review.too_large
        assert {(each.cost, each.chance is None) for each in decisions(review)} == {(None, False)}
        assert {tally.error_rate for tally in review.tallies} == {None}
