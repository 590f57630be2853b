import pytest

from dudo.hands import DudoError
from dudo.hands.engine.ladder import MIA, POKER
from dudo.hands.review.calculator import odds_answer
from dudo.hands.review.chances import RerollOdds


def test_mia_has_the_chances_of_one_roll():
    answer = odds_answer({"hands": "mia"})
    assert answer.at_least[MIA.ranks[1, 1]] == 8 / 36
    assert answer.exactly == pytest.approx([2 / 36] * 14 + [1 / 36] * 6 + [2 / 36])
    assert (answer.with_reroll, answer.from_hand, answer.rerolls) == ([], [], ())


def test_poker_has_those_of_a_reroll_too():
    answer = odds_answer({"hands": "poker", "claim": [5, 5, 5], "cup": [1, 5, 2, 5, 5]})
    assert answer.rerolls[0] == RerollOdds((2, 1), 4 / 9, 4 / 9)
    assert answer.from_hand[POKER.ranks[5, 5, 5, 5]] == pytest.approx(1 / 6)
    assert all(map(float.__lt__, answer.at_least, answer.with_reroll))


def test_with_no_claim_a_reroll_is_for_a_better_hand_and_nothing_beats_the_top():
    asked = {"hands": "poker", "cup": [5, 5, 5, 5, 1]}
    assert odds_answer(asked).rerolls[0] == RerollOdds((1,), 1 / 6, 1)
    assert odds_answer({**asked, "claim": [6] * 5}).rerolls == ()


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({}, "hands"),
        ({"hands": "dudo"}, "hands"),
        ({"hands": "poker", "claim": "KK"}, "claim"),
        ({"hands": "poker", "claim": [5, 5, 1]}, "only the dice that make the hand"),
        ({"hands": "poker", "cup": [1] * 6}, "5 dice, not 6"),
        ({"hands": "poker", "cup": [1, 2, 3, 4, 9]}, "face"),
        ({"hands": "mia", "cup": [1, 2]}, "only poker"),
    ],
)
def test_a_bad_question_names_its_cause(asked, cause):
    with pytest.raises(DudoError, match=cause):
        odds_answer(asked)
