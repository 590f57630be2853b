"""What Dudo's judge makes of single moves."""

from itertools import islice, product
from statistics import fmean

import pytest

from dudo import Calza, Doubt, Game, Pass, Reroll, Rules
from dudo.arena.entrant import FunctionEntrant
from dudo.arena.game import play_game
from dudo.bots import LEVELS
from dudo.coaching import judging
from dudo.core.judgement import MISTAKE, Judgement
from dudo.core.records import write_record
from dudo.engine.kind import DUDO
from dudo.review import advice
from dudo.review.chances import is_impossible
from dudo.review.judge import can_judge, rivals, weigh
from dudo.review.luck import luck
from tests.engine.random_games import random_game, random_play
from tests.engine.staging import bid, dealt, play


def judged(game, move, player=None):
    view = game.view(game.turn if player is None else player)
    return Judgement.of(weigh(game.rules, view, (), bid(move) if isinstance(move, str) else move))


def made(game, move, player=None):
    view = game.view(game.turn if player is None else player)
    return weigh(game.rules, view, (), move).made


def facing(standing, own="66234", others="22222", **options):
    return play(dealt(others, own, others, others, wild_ones=False, **options), standing)


@pytest.mark.parametrize(
    ("standing", "move", "fault", "why"),
    [
        ("2x6", Doubt(), "bad-doubt", "doubt"),
        ("12x6", "13x6", "missed-doubt", "caught"),
        ("2x5", "15x6", "mistake", "caught"),
        ("12x6", Doubt(), None, None),
        ("4x5", "4x6", None, None),
    ],
)
def test_a_move_is_judged_by_what_its_player_knew(standing, move, fault, why):
    judgement = judged(facing(standing), move)
    assert (judgement.fault(), judgement.contrast and judgement.contrast.why) == (fault, why)
    assert judged(facing(standing, others="66666"), move) == judgement


def test_a_call_that_the_players_own_dice_settle_is_worked_out_exactly():
    sure, hopeless = (made(facing(standing), Doubt()) for standing in ("18x6", "2x6"))
    assert [(each.loss, each.risk, each.at_once) for each in (sure, hopeless)] == [
        (0, 0, 0),
        (1, 1, 1),
    ]


def test_a_bid_is_taken_as_a_clue_to_its_makers_cup():
    game = play(dealt("22222", "23345"), "3x6")
    plain = (
        1 - sum(sum(die > 4 for die in cup) < 3 for cup in product(range(1, 7), repeat=5)) / 6**5
    )
    assert made(game, Doubt()).risk > plain + 0.1


def test_the_loss_counts_every_die_at_stake_and_every_die_to_be_won():
    assert made(facing("1x6", own="66666", loss="difference"), Doubt()).loss > 1.5
    calza = made(
        play(dealt("22", "66", "22", calza="anyone", calza_prize="others-lose"), "3x6"), Calza()
    )
    assert calza.loss < calza.risk - (1 - calza.risk) / 2


def test_a_calza_out_of_turn_is_set_beside_letting_it_go():
    game = facing("12x6", calza="anyone")
    judgement = judged(game, Calza(), player=2)
    assert judgement.cost > MISTAKE
    assert (judgement.better, judgement.contrast.better.move) == (None, None)


def test_a_true_paso_cannot_be_caught_and_a_false_one_can():
    true, false = (made(facing("5x5", own, passing="paso"), Pass()) for own in ("66222", "66234"))
    assert true.at_once == 0 < false.at_once


def test_dice_that_are_shown_in_another_order_are_the_same_move(monkeypatch):
    monkeypatch.setitem(LEVELS, "master", lambda *asked: {bid("4x6", show="616"): 1})
    game = play(dealt("22222", "61623", show_and_reroll=True), "3x6")
    prospects = judged(game, bid("4x6", show="166")).prospects
    assert sum(each.sort == "bid" and bool(each.move.move.show) for each in prospects) == 1


def test_a_reroll_is_worth_more_to_a_poor_cup_than_keeping_it():
    game = play(dealt("22222", "22334", wild_ones=False, reroll=True), "3x6")
    assert made(game, Reroll()).loss < made(game, bid("4x6")).loss


def test_a_rival_who_has_shown_plain_habits_is_believed_more():
    seats = [FunctionEntrant("odds", LEVELS["odds"])] * 2
    end, events = play_game(DUDO, Rules(dice=8), seats, "1")
    record = judging.read(write_record(DUDO, Rules(dice=8), "ab", events, end.places))
    *_, late = (each for each in judging.choices_in(record) if sum(each.view.counts) > 8)
    known, stranger = (
        rivals.Rivals(record.rules, late.view, past) for past in (late.showdowns, ())
    )
    rival = 1 - late.played.player
    assert known.plainness[rival] > stranger.plainness[rival]


def test_a_player_who_never_bluffs_is_charged_for_being_easy_to_read():
    rules, known, stranger = Rules.preset("perudo"), [], []
    for seed in "1234":
        seats = [FunctionEntrant(level, LEVELS[level]) for level in ("odds", "master")]
        end, events = play_game(DUDO, rules, seats, seed)
        record = judging.read(write_record(DUDO, rules, "ab", events, end.places))
        for choice in judging.choices_in(record):
            if choice.played.player == 0:
                known.append(choice.judged().cost)
                stranger.append(choice._replace(showdowns=()).judged().cost)
    assert fmean(known) > 1.5 * fmean(stranger)


@pytest.mark.parametrize("seed", range(12))
def test_under_any_rules_a_hint_is_legal_and_possible_and_costs_nothing(seed):
    game = random_game(seed)
    for player, move in islice(random_play(game, seed), 10):
        view = game.view(player)
        given = advice(game.rules, view, ())
        assert given.move or player != game.turn
        if given.move:
            game.copy().play(player, given.move.move)
            assert not is_impossible(game.rules, view, given.move.move)
            assert not judged(game, given.move.move, player).cost
        for each in judged(game, move, player).prospects:
            assert 0 <= each.at_once <= each.risk <= 1


def test_the_risks_come_true_about_as_often_as_they_say():
    rules, said, lost = Rules(dice=3), [], []
    for seed in range(12):
        seats = [FunctionEntrant("master", LEVELS["master"])] * 2
        end, events = play_game(DUDO, rules, seats, str(seed))
        record = write_record(DUDO, rules, "ab", events, end.places)
        rounds = judging.plain_review(record).rounds
        for choice in judging.choices_in(judging.read(record)):
            said.append(choice.weighed().made.risk)
            lost.append(rounds[len(choice.showdowns)].showdown.changes[choice.played.player] < 0)
    halves = [
        [outcome for risk, outcome in zip(said, lost, strict=True) if (risk > 0.5) == high]
        for high in (False, True)
    ]
    assert abs(fmean(said) - fmean(lost)) < 0.1
    assert fmean(halves[0]) + 0.15 < fmean(halves[1])


def test_too_large_a_round_is_not_weighed_but_still_gets_a_hint():
    game = Game(Rules(), 13, seed=1)
    assert can_judge(Rules(), 12)
    assert not any(
        can_judge(*each) for each in [(Rules(), 13), (Rules(dice=10), 7), (Rules(sides=12), 2)]
    )
    assert weigh(game.rules, game.view(game.turn), ()) is None
    assert advice(game.rules, game.view(game.turn), ()).move.move in game.legal_moves(game.turn)


@pytest.mark.parametrize("wild", [True, False])
def test_over_all_cups_luck_is_even_and_the_best_cup_is_the_luckiest(wild):
    def luck_of(cup):
        game = Game(Rules(dice=3, wild_ones=wild), 2, auto_roll=False)
        before = judging.read(game.to_record()).start
        game.roll([cup, cup])
        *_, (_, after) = judging.read(game.to_record()).replay()
        return luck(before, after)[0]

    shares = {cup: luck_of(cup) for cup in product(range(1, 7), repeat=3)}
    assert fmean(shares.values()) == pytest.approx(0.5)
    assert shares[2, 3, 4] < shares[2, 2, 4] < shares[2, 2, 2] == max(shares.values())
