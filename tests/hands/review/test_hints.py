from random import Random

import pytest

from dudo.core.records import read_record
from dudo.hands import Accept, Doubt, Pass, Reroll
from dudo.hands.engine.kind import HANDS
from dudo.hands.engine.ladder import POKER, high_to_low
from dudo.hands.engine.state import Sight
from dudo.hands.review import Hints, hints
from dudo.hands.review.aids import aids
from dudo.hands.review.chances import RerollOdds
from tests.hands.engine.staging import at_random, faces, finished, new, play, roll


def hints_in(game, player=None):
    return hints(game.rules, game.view(game.turn if player is None else player))


def test_a_mia_claim_has_its_chance_and_that_of_beating_it():
    game = play(new(), roll("43"), "65")
    assert hints_in(game) == Hints(standing=10 / 36, beating=8 / 36, aim=(1, 1))
    assert hints_in(game, 2) == Hints(standing=10 / 36)
    assert hints_in(game, 0) == Hints(standing=0)


def test_a_tie_counts_for_whoever_has_not_made_that_claim():
    game = play(new(2, ties=True), roll("43"), "65")
    assert (hints_in(game).beating, hints_in(game).aim) == (10 / 36, (6, 5))
    play(game, Accept(), roll("41"), "65")
    assert (hints_in(game).beating, hints_in(game).aim) == (8 / 36, (1, 1))


@pytest.mark.parametrize(("claim", "ways"), [("31", 2), ("65", 4)])
def test_a_roll_that_may_be_shown_is_a_further_chance(claim, ways):
    assert hints_in(play(new(specials=True), roll("43"), claim)).showing == pytest.approx(ways / 36)


def test_the_highest_hand_cannot_be_beaten():
    assert hints_in(play(new(top_hand="double"), roll("43"), "21")) == Hints(standing=2 / 36)


def test_a_cup_that_comes_back_untouched_is_known_until_somebody_rolls_it():
    game = play(new(pass_unseen=True), roll("66"), "65", Pass())
    assert hints_in(play(game.copy(), Pass())).standing == 1
    assert hints_in(play(game, Accept(), roll("31"), "11")).standing == 8 / 36


def test_the_holder_is_told_how_hard_each_claim_is_to_top():
    topping = hints_in(play(new(), roll("43"), "44", Accept(), roll("52"))).topping
    assert topping == (3 / 36, 2 / 36, 0)
    poker = hints_in(play(new(hands="poker"), roll("55521"))).topping
    assert (poker[POKER.ranks[4, 4, 4]], poker[POKER.ranks[5, 5, 5]]) == (1, 4 / 9)


def test_a_poker_claim_is_beaten_from_the_hand_that_it_names():
    assert hints_in(play(new(hands="poker"), roll("65321"), "5555")).beating == pytest.approx(1 / 6)


@pytest.mark.parametrize(
    ("rerolled", "claim", "chance"),
    [
        ((), "555", 0),
        ((Reroll((1,)), roll("5")), "555", 1 / 6),
        ((Reroll((1,)), roll("5")), "5555", 0),
        ((Reroll((3, 1)), roll("42")), "5555", 1 / 36),
    ],
)
def test_a_poker_cup_is_followed_from_where_the_player_saw_it(rerolled, claim, chance):
    game = play(new(2, hands="poker"), roll("55631"), "55", Accept(), *rerolled, claim)
    assert hints_in(game).standing == pytest.approx(chance)


def test_a_hand_that_another_may_have_rerolled_is_never_certain():
    game = play(new(2, hands="poker"), roll("55531"), "11", Accept())
    assert hints_in(play(game.copy(), "555")).standing == 1
    assert 0.99 < hints_in(play(game, Reroll((5,)), roll("2"), "555")).standing < 1


def test_the_holder_gets_every_reroll_with_the_best_first():
    game = play(new(hands="poker"), roll("55521"), "555", Accept())
    found = hints_in(game)
    assert (found.aim, found.rerolls[0]) == (faces("666"), RerollOdds((2, 1), 4 / 9, 4 / 9))
    rerolls = [move for move in game.legal_moves(1) if isinstance(move, Reroll)]
    assert {Reroll(way.dice) for way in found.rerolls} == set(rerolls)
    assert hints_in(play(game, Reroll((1,)), roll("3"))).rerolls == ()


def test_whoever_holds_enough_aims_higher_without_risking_it():
    found = hints_in(play(new(hands="poker"), roll("44421"), "333", Accept()))
    assert (found.aim, found.rerolls[0]) == (faces("555"), RerollOdds((2, 1), 4 / 9, 1))
    assert found.rerolls[-1].enough < 1 / 5


@pytest.mark.parametrize("seed", range(20))
def test_a_hint_that_is_certain_is_right_and_the_aim_is_the_least_claim(seed):
    for game in at_random(seed):
        known = game.winner is None and hints_in(game)
        if known and known.standing in (0, 1):
            lifted = play(game.copy(), Doubt()).view(None).last
            assert (lifted.verdict == "true") == known.standing
        if known and known.beating is not None:
            taken = play(game.copy(), Accept())
            assert taken.view(taken.turn).legal.least == known.aim


@pytest.mark.parametrize("seed", range(20))
def test_no_aid_changes_with_dice_that_its_player_has_not_seen(seed):
    source = Random(seed)

    def shaken(state, player):
        other = state.copy()
        cup = high_to_low(source.choices(range(1, 7), k=state.ladder.dice))
        sights = state.round.sights.items()
        other.round.sights = {p: s if p == player else Sight(cup, s.taken_at) for p, s in sights}
        if state.phase != "claim" or player != state.turn or player not in state.round.sights:
            other.round.cup = cup
        return other

    for _, state in read_record(HANDS, finished(seed).to_record()).replay():
        for player in range(len(state.order)):
            for known in (state, state.unseen(player, state.step)):
                assert aids(shaken(known, player), player, True) == aids(known, player, True)


def test_aids_hold_hints_only_for_a_player_at_a_table_that_gives_them():
    *_, (_, state) = read_record(HANDS, play(new(), roll("43"), "65").to_record()).replay()
    assert aids(state, 1, True)["hints"].beating == 8 / 36
    assert aids(state, 1, False)["hints"] is aids(state, None, True)["hints"] is None
