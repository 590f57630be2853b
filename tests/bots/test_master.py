import subprocess
import sys
from itertools import islice
from statistics import mean

import pytest

from dudo import Bid, Calza, Doubt, Game, Pass, Reroll, Rules
from dudo.arena.entrant import FunctionEntrant
from dudo.arena.match import Match
from dudo.bots import LEVELS, master
from dudo.bots.master.network import LEARNED
from dudo.engine.kind import DUDO
from dudo.engine.view import view
from dudo.review.chances import chance_of
from dudo.solver.duel import Duel
from tests.engine.random_games import random_game, random_play
from tests.engine.staging import dealt, play
from training.league import PLAIN


def answer(game: Game, showdowns=()):
    return master.moves(game.rules, game.view(game.turn), showdowns)


def test_the_levels_load_without_numpy():
    program = "import sys, dudo.bots; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_what_it_has_learned_is_small():
    assert sum(path.stat().st_size for path in LEARNED.iterdir()) < 5_000_000


def test_it_mixes_its_openings_and_always_alike():
    weighted = answer(dealt("23456", "23456"))
    assert max(weighted.values()) < 0.6
    assert sum(weighted.values()) == pytest.approx(1)
    assert answer(dealt("65432", "11111")) == weighted


def test_it_doubts_an_impossible_bid_and_never_a_certain_one():
    assert answer(play(dealt("22334", "22334"), "6x6")) == {Doubt(): 1}
    assert Doubt() not in answer(play(dealt("22334", "66614"), "3x6"))


@pytest.mark.parametrize("seed", range(60))
def test_it_gives_no_weight_to_a_move_that_a_watcher_would_call_stupid(seed):
    game = random_game(seed)
    for _ in islice(random_play(game, seed), 30):
        seen = game.view(game.turn)
        if seen.phase == "choice":
            continue
        weighted = answer(game)
        chances = {move: chance_of(game.rules, seen, move) for move in weighted}
        least = [Bid(quantity, face) for face, quantity in seen.legal.raises.items()]
        if any(is_certain(game, bid) for bid in least):
            assert all(chances[move] for move in weighted if isinstance(move, Bid))
        if seen.bid and seen.paso is None and not game.rules.show_and_reroll:
            standing = Bid(seen.bid.quantity, seen.bid.face)
            if chance_of(game.rules, seen, standing) == 0:
                assert weighted == {Doubt(): 1}
            if least and is_certain(game, standing):
                assert Doubt() not in weighted
        assert chances.get(Calza()) != 0


def is_certain(game: Game, bid: Bid) -> bool:
    seen = game.view(game.turn)
    dice = [*(seen.dice or ()), *(die for shown in seen.shown for die in shown)]
    if seen.wild and game.rules.sides == bid.face == 2:
        return sum(seen.counts) >= bid.quantity
    return sum(die == bid.face or (seen.wild and die == 1) for die in dice) >= bid.quantity


@pytest.mark.parametrize("cups", [("1", "2"), ("121", "221", "111")])
def test_it_knows_that_with_two_sides_and_jokers_every_die_is_a_two(cups):
    game = dealt(*cups, sides=2, calza="turn", calza_cap=False)
    assert not {Doubt(), Calza()} & set(answer(play(game, Bid(len("".join(cups)) - 1, 2))))


@pytest.mark.parametrize("cups", [("234", "223"), ("2", "2", "3"), ("23456", "22334", "12345")])
def test_it_calls_no_calza_that_can_win_nothing(cups):
    for quantity in range(1, 3):
        assert Calza() not in answer(play(dealt(*cups, calza="turn"), f"{quantity}x2"))


@pytest.mark.parametrize(
    ("options", "move"),
    [
        ({"calza": "anyone", "calza_cap": False}, Calza()),
        ({"calza": "anyone", "calza_prize": "others-lose", "dice": 1}, Calza()),
        ({"calza": "turn", "calza_cap": False, "lives": 3, "dice": 2}, Calza()),
        ({"passing": "free"}, Pass()),
        ({"passing": "paso"}, Pass()),
        ({"reroll": True}, Reroll()),
        ({"show_and_reroll": True}, "show"),
    ],
)
def test_it_uses_what_the_house_rules_allow(options, move):
    used = set()

    def watched(rules, seen, showdowns):
        weighted = master.moves(rules, seen, showdowns)
        for own, chance in weighted.items():
            if chance > 0.5:
                used.add("show" if isinstance(own, Bid) and own.show else own)
        return weighted

    seats = [FunctionEntrant("master", watched)] * 3
    list(Match(DUDO.format, Rules(**options), seats, seed=1).results(4))
    assert move in used


def test_it_calls_calza_more_where_that_costs_all_the_others():
    def calza_under(**options):
        house = {"calza": "turn", "calza_cap": False, **options}
        games = [play(dealt("2", own, "2", **house), "1x4") for own in "123456"]
        return mean(answer(game).get(Calza(), 0) for game in games)

    assert calza_under(calza_prize="others-lose") > calza_under() + 0.2


def test_it_is_sensible_at_a_table_larger_than_it_has_learned():
    game = Game(Rules(), 30, seed=1)
    seen, openings = game.view(game.turn), answer(game).items()
    assert sum(weight * chance_of(game.rules, seen, bid) for bid, weight in openings) > 0.5
    assert answer(play(game, Bid(120, 2))).get(Doubt(), 0) > 0.9


def test_it_beats_reader_with_more_sides_than_it_has_learned():
    seats = [FunctionEntrant(level, LEVELS[level]) for level in ("master", "reader", "reader")]
    results = Match(DUDO.format, Rules.preset("perudo", sides=20), seats, seed=1).results(30)
    assert sum(result.winner == 0 for result in results) >= 15


def test_it_plays_a_seat_whose_dice_it_may_not_see():
    state = Duel(Rules(show_and_reroll=True), (3, 3)).after([Bid(1, 2)])
    hidden = view(state.unseen(1, state.step + 1), 1)
    assert set(master.moves(state.rules, hidden, [])) <= set(hidden.legal_moves())


@pytest.mark.parametrize(("rival", "least"), [("odds", 65), ("reader", 55)])
def test_it_beats_the_other_levels(rival, least):
    seats = [FunctionEntrant(level, LEVELS[level]) for level in ("master", rival)]
    results = Match(DUDO.format, PLAIN, seats, seed=1).results(100)
    assert sum(result.winner == 0 for result in results) >= least
