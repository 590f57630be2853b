"""What the hand games' judge makes of single moves."""

from itertools import product
from statistics import fmean

import pytest

from dudo.coaching import judging
from dudo.core.judgement import Judgement
from dudo.hands import Accept, Concede, Doubt, Pass, Reroll
from dudo.hands.review import advice
from dudo.hands.review.judge import luck, weigh
from tests.hands.engine.staging import at_random, new, play, roll

TO_FIVES = roll("55"), "55", Accept(), roll("41")
POKER = {"hands": "poker"}


@pytest.mark.parametrize(
    ("options", "steps", "fault"),
    [
        ({}, (roll("31"), "41", Doubt()), "bad-doubt"),
        ({}, (roll("31"), "41", Accept()), None),
        ({}, (*TO_FIVES, "66", Accept()), "missed-doubt"),
        ({}, (*TO_FIVES, "66", Doubt()), None),
        ({}, (roll("64"), "21"), "mistake"),
        ({"pass_unseen": True}, (roll("66"), "65", Pass(), Doubt()), "bad-doubt"),
        ({"pass_unseen": True}, (roll("31"), "41", Pass(), Accept()), "missed-doubt"),
        ({"top_hand": "double"}, (*TO_FIVES, "21", Concede()), "missed-doubt"),
        (POKER, (roll("55551"), "555", Accept(), Reroll((5, 5, 5, 5))), "poor-reroll"),
        (POKER, (roll("55521"), "555", Accept(), Reroll((2, 1))), None),
    ],
)
def test_a_move_is_judged_by_what_its_player_knew(options, steps, fault):
    record = judging.read(play(new(2, **options), *steps).to_record())
    *_, last = judging.choices_in(record)
    assert last.judged().fault() == fault


def test_a_wrong_doubt_of_the_top_hand_counts_both_lives():
    game = play(new(2, top_hand="double"), roll("21"), "21")
    doubt = weigh(game.rules, game.view(1), (), Doubt()).made
    assert doubt.loss == pytest.approx(2 * doubt.risk, abs=0.002)


@pytest.mark.parametrize("seed", range(8))
def test_a_hint_costs_nothing_and_every_legal_move_can_be_weighed(seed):
    for game in at_random(seed, lives=1):
        if game.turn is not None and (moves := game.legal_moves(game.turn)):
            known = game.rules, game.view(game.turn), ()
            assert not Judgement.of(weigh(*known, advice(*known).move.move)).cost
            made = weigh(*known, moves[game.view(None).step % len(moves)]).made
            assert 0 <= made.at_once <= made.risk <= 1


@pytest.mark.parametrize(
    ("options", "before"), [({}, ()), (POKER, (roll("66521"), Reroll((2, 1))))]
)
def test_over_all_rolls_luck_is_even(options, before):
    def luck_of(dice):
        game = play(new(2, **options), *before, roll("".join(dice)))
        record = judging.read(game.to_record())
        *_, earlier, later = record.start, *(state for _, state in record.replay())
        return luck(earlier, later)[0]

    shares = {dice: luck_of(dice) for dice in product("123456", repeat=2)}
    assert fmean(shares.values()) == pytest.approx(0.5)
    assert shares["6", "6"] > shares["3", "1"]
