import pytest

from dudo import Bid, Rules
from dudo.words.catalog import LANGUAGES, words
from dudo.words.dudo.bids import read_bid
from dudo.words.spelling import Unreadable

FOUR_FIVES = (
    "4x5|4X5|4 5|4 × 5|4×5|4х5|4Х5|4 x 5|4x 5|4*5|4,5|4-5|  4   5 |4\u00a05"
    "|４ｘ５|\ufeff4x5|4 5s|4 5's"
    "|Four fives|FOUR FIVES!|4 fives|4fives|four 5s|four five|«четыре пятёрки»|Четыре пятерки"
    "|4 пятёрки|четыре пяте\u0308рки|cuatro cincos|4 quinas"
)


@pytest.mark.parametrize("typed", FOUR_FIVES.split("|"))
def test_ways_to_type_four_fives(typed):
    assert read_bid(typed, Rules()) == Bid(4, 5)


@pytest.mark.parametrize(
    ("typed", "bid"),
    [
        ("12x20", Bid(12, 20)),
        ("a six", Bid(1, 6)),
        ("2 aces", Bid(2, 1)),
        ("одну шестёрку", Bid(1, 6)),
        ("dieciseis unos", Bid(16, 1)),
        ("3x*", Bid(3, 1)),
        ("3 *", Bid(3, 1)),
        ("3x0", Bid(3, 10)),
    ],
)
def test_other_bids(typed, bid):
    assert read_bid(typed, Rules.preset("banknotes")) == bid


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_bid_is_read_as_the_game_says_it(language):
    faces = {face: face for face in range(1, 11)} | {"star": 1, "nought": 10}
    for quantity in range(1, 26):
        for name, face in faces.items():
            said = words(language)("bid", quantity=quantity, face=name)
            assert read_bid(said, Rules.preset("banknotes")) == Bid(quantity, face), said


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("45", "does not say where the quantity ends"),
        ("4", "is half a bid"),
        ("4x", "is half a bid"),
        ("fives", "is half a bid"),
        ("fives four", "Give how many and then the face"),
        ("4 5 6", "is not a bid"),
        ("4.5", "is not a bid"),
        ("-4x5", "is not a bid"),
        ("4 cats", "is not a bid"),
        ("", "is not a bid"),
        ("9" * 5000 + "x5", "9…” is not a bid"),
    ],
    ids=range(11),
)
def test_what_is_not_one_bid_says_why(typed, reason):
    with pytest.raises(Unreadable, match=reason):
        read_bid(typed, Rules())
