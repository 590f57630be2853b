from collections import Counter
from itertools import product

import pytest

from dudo.hands import Claim
from dudo.hands.engine.ladder import MIA, NOTHING, POKER
from tests.hands.engine.staging import faces, new, play, refusal, roll


def test_mia_climbs_from_31_through_the_doubles_to_21():
    order = "31 32 41 42 43 51 52 53 54 61 62 63 64 65 11 22 33 44 55 66 21"
    assert MIA.hands == tuple(map(faces, order.split()))


def test_poker_goes_by_shape_then_the_larger_group_then_the_smaller():
    order = "11 66 2211 5544 6611 6655 111 666 54321 65432 11122 22266 33311 66655 1111 6666 11111"
    ranks = [POKER.ranks[faces(hand)] for hand in order.split()]
    assert ranks == sorted(set(ranks))
    assert (len(POKER.hands), POKER.hands[-1]) == (71, faces("66666"))


def test_all_throws_of_five_dice_fall_into_the_known_numbers_of_hands():
    hands = map(POKER.hand_in, product(range(1, 7), repeat=5))
    assert Counter(map(POKER.shapes.get, hands)) == {
        None: 480,
        "pair": 3600,
        "two-pairs": 1800,
        "three": 1200,
        "straight": 240,
        "full-house": 300,
        "four": 150,
        "five": 6,
    }


def test_loose_dice_count_for_nothing():
    assert POKER.rank_of(faces("65433")) == POKER.rank_of(faces("43321"))
    assert POKER.rank_of(faces("65421")) == NOTHING


def test_a_claim_is_the_same_in_any_order():
    assert Claim([5, 6]) == Claim((6, 5))
    assert Claim(faces("63363")).hand == faces("33366")
    assert Claim((1, 2)).hand == (2, 1)


@pytest.mark.parametrize(
    ("hands", "claim", "code"),
    [
        ("mia", "6", "claim-two-dice"),
        ("mia", "655", "claim-two-dice"),
        ("mia", "", "claim-two-dice"),
        ("mia", "71", "no-such-face"),
        ("mia", Claim(("6", 5)), "no-such-face"),
        ("mia", Claim((True, 3)), "no-such-face"),
        ("poker", "65", "claim-no-hand"),
        ("poker", "65321", "claim-no-hand"),
        ("poker", "666666", "claim-no-hand"),
        ("poker", "665", "claim-loose-dice"),
        ("poker", "66554", "claim-loose-dice"),
    ],
)
def test_a_claim_that_is_no_hand_is_refused_with_the_cause(hands, claim, code):
    game = play(new(hands=hands), roll("65" if hands == "mia" else "65432"))
    assert refusal(game, claim) == code
