import pytest

from dudo import Rules
from dudo.words.dudo.dice import read_dice
from dudo.words.spelling import Unreadable


@pytest.mark.parametrize(
    "typed", ["6,6,2", "6 6 2", "6; 6; 2", "662", " 6, 6, 2, ", "[6, 6, 2]", "6-6-2", "⚅⚅⚁"]
)
@pytest.mark.parametrize("sides", [6, 20])
def test_ways_to_type_dice(typed, sides):
    assert read_dice(typed, Rules(sides=sides)) == (6, 6, 2)


@pytest.mark.parametrize(
    ("typed", "sides", "dice"),
    [
        ("", 6, ()),
        ("12", 6, (1, 2)),
        ("*55", 6, (1, 5, 5)),
        ("10", 10, (10,)),
        ("1103", 12, (1, 10, 3)),
        ("12,", 20, (12,)),
        ("12 3 20", 20, (12, 3, 20)),
    ],
)
def test_digits_that_can_be_read_in_only_one_way(typed, sides, dice):
    assert read_dice(typed, Rules(sides=sides)) == dice


@pytest.mark.parametrize("typed", ["1027", "10 27", "1,0,2,7", "1,10,2,7"])
def test_on_a_banknote_a_nought_is_ten(typed):
    assert read_dice(typed, Rules.preset("banknotes")) == (1, 10, 2, 7)


@pytest.mark.parametrize(
    ("typed", "sides", "reason"),
    [
        ("12", 20, "“12” could be 1,2 or 12. Put a comma after each die."),
        ("3115", 12, "“3115” could be 3,1,1,5 or 3,11,5."),
        ("667", 6, "“7” is not on these dice: the faces run from 1 to 6."),
        ("6,12", 6, "“12” is not on these dice"),
        ("30", 20, "“0” is not on these dice"),
        ("6.6", 6, "is not a list of dice"),
        ("sixes", 6, "is not a list of dice"),
    ],
)
def test_what_is_not_one_list_of_dice_says_why(typed, sides, reason):
    with pytest.raises(Unreadable) as refused:
        read_dice(typed, Rules(sides=sides))
    assert reason in str(refused.value)
