import pytest

from dudo import Bid, Calza, Doubt, Game, Pass, Reroll, Rules
from dudo.arena.entrant import FunctionEntrant
from dudo.arena.match import Match
from dudo.bots import odds, reader
from dudo.engine.kind import DUDO
from dudo.odds import FaceOdds
from tests.engine.staging import bid, deal, dealt, lose_a_die, play


def answer(game: Game, player: int | None = None):
    return reader.moves(game.rules, game.view(game.turn if player is None else player), [])


def expected(game: Game, face: int) -> float:
    return reader.read_odds(game.rules, game.view(game.turn))[face].expected


def plainly_expected(game: Game, face: int) -> float:
    return FaceOdds.of(game.view(game.turn), face, game.rules.sides).expected


def test_a_bid_makes_its_face_likelier_and_the_others_less_so():
    game = play(dealt("22334", "23456"), "2x5")
    assert expected(game, 5) > plainly_expected(game, 5)
    assert expected(game, 4) < plainly_expected(game, 4)


def test_choosing_a_face_says_more_than_going_along_with_it():
    cups = "22334", "22334", "23456"
    chosen, followed = (play(dealt(*cups), opening, "2x5") for opening in ("1x3", "1x5"))
    # Nobody has bid on fours, so they are the measure.
    by_one_choice = expected(chosen, 5) - expected(chosen, 4)
    by_following = expected(followed, 5) - expected(followed, 4) - by_one_choice
    assert by_one_choice > by_following > 0


def test_it_reads_nothing_into_its_own_bids():
    game = play(dealt("22334", "23456"), "1x5", "1x6")
    assert expected(game, 5) < plainly_expected(game, 5)


def test_a_bid_says_nothing_about_dice_rolled_after_it():
    game = play(dealt("55234", "23456", show_and_reroll=True), bid("2x5", show="55"))
    deal(game, "234", "")
    assert expected(game, 5) == plainly_expected(game, 5)


def test_it_mostly_opens_on_its_best_face_and_sometimes_bluffs():
    weighted = answer(dealt("55514", "23456"))
    honest = sum(weight for move, weight in weighted.items() if move.face == 5)
    assert 0.8 < honest < 0.95
    assert sum(weighted.values()) == pytest.approx(1)


def test_it_doubts_an_unlikely_bid_and_raises_a_certain_one():
    assert answer(play(dealt("22334", "22334"), "5x6")) == {Doubt(): 1}
    assert all(isinstance(move, Bid) for move in answer(play(dealt("22334", "66614"), "3x6")))


def test_it_calls_a_likely_calza_only_if_that_earns_a_die():
    for cap, weighted in ((False, {Calza(): 1}), (True, {})):
        game = play(dealt("2", "3", "6", calza="anyone", calza_cap=cap, wild_ones=False), "1x6")
        assert answer(game, player=2) == weighted


@pytest.mark.parametrize(
    ("options", "move"), [({"passing": "free"}, Pass()), ({"reroll": True}, Reroll())]
)
def test_it_slips_out_of_a_corner(options, move):
    assert answer(play(dealt("22334", "23456", "22334", **options), "6x6")) == {move: 1}


def test_it_shows_the_dice_that_count():
    weighted = answer(dealt("51523", "23456", show_and_reroll=True))
    assert max(weighted, key=weighted.get).show == (5, 1, 5)


def test_it_beats_odds():
    seats = [FunctionEntrant("reader", reader.moves), FunctionEntrant("odds", odds.moves)]
    results = Match(DUDO.format, Rules(), seats, seed=1).results(200)
    assert sum(result.winner == 0 for result in results) > 125


def test_it_calls_calza_only_with_a_life_to_win_back():
    game = dealt("55", "55", lives=3, calza="turn", next_starter="winner")
    assert Calza() not in reader.moves(game.rules, play(game.copy(), "3x5").view(1), ())
    deal(lose_a_die(game, 1), "55", "55")
    assert reader.moves(game.rules, play(game, "3x5").view(1), ()) == {Calza(): 1}
