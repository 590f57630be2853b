import pytest

from dudo import Bid, Doubt, IllegalMove
from dudo.words.catalog import words
from tests.engine.staging import dealt, play, raises, refusal

CUPS = "22222", "33333", "44444", "55555"


def after(*bids, **options):
    return play(dealt(*CUPS, **options), *bids)


def test_a_round_opens_with_any_bid():
    assert raises(after()) == {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1}


@pytest.mark.parametrize(
    ("raising", "least"),
    [
        ("quantity", {1: 5, 2: 5, 3: 5, 4: 5, 5: 5, 6: 4}),
        ("neither-lower", {5: 5, 6: 4}),
        ("face", {5: 5, 6: 1}),
    ],
)
def test_what_beats_four_fives(raising, least):
    assert raises(after("4x5", raising=raising, ones="lowest")) == least


def test_the_highest_one_outranks_the_top_face():
    options = {"ones": "highest", "raising": "neither-lower"}
    assert raises(after("4x6", **options)) == {1: 4, 6: 5}
    assert raises(after("4x1", **options)) == {1: 5}


def test_the_lowest_one_is_below_the_two():
    assert raises(after("4x1", ones="lowest")) == {1: 5, 2: 4, 3: 4, 4: 4, 5: 4, 6: 4}


@pytest.mark.parametrize(
    ("ones", "standing", "least"),
    [
        ("halved", "1x6", 1),
        ("halved", "7x6", 4),
        ("halved", "8x6", 4),
        ("stars", "1x6", 1),
        ("stars", "7x6", 4),
        ("stars", "8x6", 5),
    ],
)
@pytest.mark.parametrize("raising", ["quantity", "neither-lower", "face"])
def test_moving_onto_jokers_takes_about_half(ones, standing, least, raising):
    assert raises(after(standing, ones=ones, raising=raising))[1] == least


@pytest.mark.parametrize(("ones", "least"), [("halved", 9), ("stars", 8)])
def test_moving_off_jokers_takes_about_double(ones, least):
    assert raises(after("4x1", ones=ones)) == {1: 5} | dict.fromkeys(range(2, 7), least)


@pytest.mark.parametrize("raising", ["neither-lower", "face"])
@pytest.mark.parametrize("ones", ["halved", "stars"])
def test_there_is_no_way_off_jokers_where_a_face_never_goes_down(raising, ones):
    assert raises(after("4x1", ones=ones, raising=raising)) == {1: 5}


@pytest.mark.parametrize("ones", ["halved", "stars"])
def test_halving_leaves_the_other_faces_alone(ones):
    least = raises(after("8x3", ones=ones))
    assert (least[2], least[3], least[4]) == (9, 9, 8)


@pytest.mark.parametrize("ones", ["halved", "stars"])
def test_without_jokers_a_halved_one_is_the_lowest_face(ones):
    assert raises(after("8x6", ones=ones, wild_ones=False))[1] == 9
    assert raises(after("4x1", ones=ones, wild_ones=False))[2] == 4


def test_opening_on_ones_can_be_barred_only_while_they_are_wild():
    game = after(open_with_ones=False)
    assert list(raises(game)) == [2, 3, 4, 5, 6]
    assert str(refusal(game, 0, "1x1")) == "a round may not open on ones"
    assert 1 in raises(play(game, "2x2"))
    assert 1 in raises(after(open_with_ones=False, wild_ones=False))


def test_no_bid_names_more_dice_than_are_in_play():
    game = after("20x5", ones="lowest")
    assert raises(game) == {6: 20}
    assert str(refusal(game, 1, "21x5")) == "a bid is for 1 to 20 dice"
    assert str(refusal(game, 1, "20x5")) == "no bid on fives is a raise now"


def test_after_the_highest_bid_only_a_doubt_is_left():
    assert after("20x1").legal_moves(1) == [Doubt()]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Bid(4, 5), "the least bid on fives is five"),
        (Bid(3, 6), "the least bid on sixes is four"),
        (Bid(0, 6), "a bid is for 1 to 20 dice"),
        (Bid(5.0, 6), "a bid is for 1 to 20 dice"),
        (Bid(5, 7), "the faces run from 1 to 6"),
        (Bid(5, 0), "the faces run from 1 to 6"),
        (Bid(5, True), "the faces run from 1 to 6"),
    ],
)
def test_a_refused_bid_says_why(move, reason):
    assert str(refusal(after("4x5"), 1, move)) == reason


def test_a_refusal_spells_numbers_up_to_twenty():
    game = play(dealt(*CUPS, "66666", sides=20), "19x20")
    assert str(refusal(game, 1, "1x20")) == "the least bid on twenties is twenty"
    refused = refusal(play(game, "20x20"), 2, "1x16")
    assert str(refused) == "the least bid on sixteens is 21"
    assert (refused.code, refused.details) == ("bid-too-low", {"face": 16, "least": 21})


def test_only_the_player_on_turn_bids():
    game = after("4x5")
    assert refusal(game, 2, "5x5").code == "not-your-turn"
    assert game.legal_moves(2) == []


def test_a_face_that_cannot_be_reached_is_named_in_the_refusal():
    game = after("4x5", raising="neither-lower")
    assert str(refusal(game, 1, "9x2")) == "no bid on twos is a raise now"


def test_a_refusal_says_numbers_as_the_catalog_does():
    for number in range(1, 21):
        face, least = words("en")("faces", face=number), words("en")("quantity", quantity=number)
        refused = IllegalMove("bid-too-low", face=number, least=number)
        assert str(refused) == f"the least bid on {face} is {least}"
