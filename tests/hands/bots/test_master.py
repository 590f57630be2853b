from collections.abc import Sequence

import pytest

from benchmarks.hand_bots.best_response import BestResponse
from dudo.hands import Accept, Claim, Doubt, Pass, Reroll
from dudo.hands.bots import LEVELS
from dudo.hands.bots.master import habits
from dudo.hands.engine.ladder import MIA
from tests.hands.bots.asking import asked, likeliest
from tests.hands.engine.staging import new, play, roll

TO_THE_THIRD_SEAT = roll("31"), "31", Accept(), roll("31"), "32", Accept(), roll("31")


def rounds(*steps, times=3, **options):
    """The showdown of a round between two, so many times over."""
    return [play(new(2, **options), *steps).view(None).last] * times


def test_against_a_stranger_nothing_beats_it_in_mia_between_two():
    response = BestResponse(LEVELS["master"])
    assert response.value(bot_seat=1) == pytest.approx(0.296, abs=0.001)
    assert response.value(bot_seat=0) == pytest.approx(-0.296, abs=0.001)


def test_the_best_response_finds_what_can_be_worked_out_by_hand():
    def truthful_doubter(rules, view, showdowns):
        return {Claim(view.dice) if view.legal.least else Doubt(): 1}

    response = BestResponse(truthful_doubter)
    # The starter tells it the truth. The other player has to roll higher, which is half the
    # rolls that differ: of the 1,296 pairs of rolls, 15 * 4 + 6 are of one hand.
    assert response.value(bot_seat=1) == pytest.approx(1)
    assert response.value(bot_seat=0) == pytest.approx(-66 / 1296)


def test_the_best_response_finds_the_yardstick_exploitable():
    assert BestResponse(LEVELS["odds"], forgetful=True).exploitability() > 0.4


def test_it_doubts_a_caught_bluffer_more_and_an_honest_player_less_than_a_stranger():
    game = play(new(2), roll("31"), "63")
    bluffer, honest = rounds(roll("41"), "64", Doubt()), rounds(roll("42"), "42", Doubt())
    doubts = [asked("master", game, past).get(Doubt(), 0) for past in (honest, (), bluffer)]
    assert doubts[0] + 0.2 < doubts[1] < doubts[2] - 0.2


def test_it_bluffs_high_at_a_believer_and_tells_a_doubter_the_truth():
    believer = rounds(roll("31"), "65", Accept(), roll("41"), "11", Doubt())
    doubter = rounds(roll("42"), "42", Doubt())
    game = play(new(2), roll("43"))
    assert MIA.ranks[likeliest("master", game, believer).hand] >= MIA.ranks[6, 4]
    assert MIA.ranks[likeliest("master", game, doubter).hand] <= MIA.ranks[4, 3]


def test_it_holds_one_players_bluffs_against_nobody_else():
    past = [play(new(5), roll("41"), "64", Doubt()).view(None).last] * 3
    by_another = play(new(5), *TO_THE_THIRD_SEAT, "63")
    assert asked("master", by_another, past) == asked("master", by_another)
    by_the_same = play(new(5), roll("31"), "65")
    doubts = [asked("master", by_the_same, seen).get(Doubt(), 0) for seen in ((), past)]
    assert doubts[0] + 0.2 < doubts[1]


@pytest.mark.parametrize(("cup", "doubts"), [("31", True), ("66", False)])
def test_it_knows_its_own_cup_when_it_is_passed_back(cup, doubts):
    game = play(new(2, pass_unseen=True), roll(cup), "54", Pass())
    assert (likeliest("master", game) == Doubt()) == doubts


def test_it_re_rolls_before_lying_to_the_player_who_saw_the_dice():
    game = play(new(2, hands="poker"), roll("65422"), "444", Accept())
    assert all(isinstance(move, Reroll) for move in asked("master", game))


def test_it_looks_only_so_far_back_however_long_the_game():
    class Endless(Sequence):
        looks, (showdown,) = 0, rounds(roll("41"), "64", Doubt(), times=1)

        def __len__(self):
            return 10**9

        def __getitem__(self, index):
            self.looks += 1
            return self.showdown

    past = Endless()
    asked("master", play(new(5), *TO_THE_THIRD_SEAT, "63"), past)
    assert 0 < past.looks < 2 * habits.MOST_MOVES
