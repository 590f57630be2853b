from dudo import Bid, Doubt
from dudo.core.records import read_record
from dudo.engine.kind import DUDO
from dudo.engine.view import view
from tests.engine.staging import deal, dealt, play


def second_round():
    game = play(dealt("51", "25", "34", calza="anyone", show_and_reroll=True), "4x5", Doubt())
    deal(game, "6", "42", "13")
    play(game, "1x6", Bid(2, 4, show=(4,)))
    deal(game, "", "5", "")
    return game


def test_a_view_as_json():
    assert second_round().view(2).to_dict() == {
        "player": 2,
        "step": 7,
        "phase": "bidding",
        "round": 2,
        "order": [0, 1, 2],
        "counts": [1, 2, 2],
        "to_roll": [0, 0, 0],
        "draws": [],
        "seating_draws": 0,
        "turn": 2,
        "winner": None,
        "bid": {"player": 1, "quantity": 2, "face": 4},
        "paso": None,
        "palifico": False,
        "wild": True,
        "blind": [],
        "fallen": [0],
        "dice": [1, 3],
        "shown": [[], [4], []],
        "moves": [
            {"type": "bid", "player": 0, "quantity": 1, "face": 6},
            {"type": "bid", "player": 1, "quantity": 2, "face": 4, "show": [4]},
        ],
        "last": {
            "round": 1,
            "call": "doubt",
            "caller": 1,
            "bid": {"player": 0, "quantity": 4, "face": 5},
            "dice": [[5, 1], [2, 5], [3, 4]],
            "count": 3,
            "verdict": "short",
            "changes": [-1, 0, 0],
            "moves": [{"type": "bid", "player": 0, "quantity": 4, "face": 5}],
            "paso": None,
            "palifico": False,
            "wild": True,
            "lives": None,
            "life_changes": None,
        },
        "legal": {
            "raises": {"1": 1, "2": 3, "3": 3, "4": 3, "5": 2, "6": 2},
            "can": ["calza", "doubt", "show"],
        },
        "places": [None, None, None],
        "lives": None,
    }


def test_a_spectator_sees_the_same_but_no_dice_and_no_moves_to_make():
    game = second_round()
    nothing = {"player": None, "dice": None, "legal": {"raises": {}, "can": []}}
    assert game.view(None).to_dict() == game.view(2).to_dict() | nothing


def test_a_seat_that_was_taken_over_is_blind_until_the_next_deal():
    *_, (_, state) = read_record(DUDO, second_round().to_record()).replay()
    after_the_deal, before_it = (view(state.unseen(2, step), 2) for step in (4, 3))
    assert (after_the_deal.dice, after_the_deal.legal.can) == (None, ("calza", "doubt"))
    assert before_it == view(state, 2)


def test_those_who_go_out_together_share_a_place():
    game = play(dealt("2", "2", "3", "4", exact="all-others"), "2x2")
    assert game.places == (None,) * 4
    play(game, Doubt())
    assert game.places == game.view(None).places == (1, 2, 2, 2)


def test_changing_a_view_cannot_change_the_game():
    game = second_round()
    game.view(2).legal.raises.clear()
    assert len(game.view(2).legal.raises) == 6


def test_before_the_first_bid_there_is_no_bid_and_no_showdown():
    written = dealt("1", "2").view(0).to_dict()
    assert (written["bid"], written["last"]) == (None, None)
