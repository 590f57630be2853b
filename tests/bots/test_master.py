import subprocess
import sys
from statistics import mean

import pytest

from dudo import Bid, Calza, Doubt, Game, Pass, Reroll, Rules
from dudo.arena.entrant import FunctionEntrant
from dudo.arena.match import Match
from dudo.bots import LEVELS, master, reader
from dudo.bots.master.network import WEIGHTS
from dudo.engine.kind import DUDO
from dudo.engine.view import view
from dudo.solver.duel import Duel
from dudo.solver.passes import Passes
from dudo.solver.questioning import strategy_of
from dudo.solver.worth import worth
from tests.engine.staging import dealt, play

PLAIN = Rules.preset("perudo-light", calza="off", palifico="off")


def answer(game: Game, showdowns=()):
    return master.moves(game.rules, game.view(game.turn), showdowns)


def test_the_levels_load_without_numpy():
    program = "import sys, dudo.bots; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size < 2_000_000


@pytest.mark.parametrize(
    "options",
    [{"lives": 3}, {"ones_tamed": True}, {"ones": "chilean"}, {"next_starter": "rotation"}],
)
def test_it_reasons_under_rules_that_it_has_not_learned(options):
    game = play(dealt("23456", "23456", **options), "2x4")
    assert answer(game) == reader.moves(game.rules, game.view(game.turn), ())


def test_it_mixes_its_openings():
    weighted = answer(dealt("23456", "23456"))
    assert max(weighted.values()) < 0.6
    assert sum(weighted.values()) == pytest.approx(1)


def test_it_doubts_an_impossible_bid_and_never_a_certain_one():
    assert answer(play(dealt("22334", "22334"), "6x6")) == {Doubt(): 1}
    assert Doubt() not in answer(play(dealt("22334", "66614"), "3x6"))


def test_it_believes_a_high_bid_from_an_honest_player_but_not_from_a_bluffer():
    def doubt_after(cup: str) -> float:
        earlier = [play(dealt(cup, "23456"), "3x5", Doubt()).view(0).last] * 4
        games = [play(dealt("22222", "12456"), f"5x{face}") for face in (2, 4, 5, 6)]
        return mean(answer(game, earlier).get(Doubt(), 0) for game in games)

    assert doubt_after("22346") > doubt_after("55512") + 0.2


@pytest.mark.parametrize(
    ("options", "move"),
    [
        ({"calza": "anyone", "calza_cap": False}, Calza()),
        ({"calza": "anyone", "calza_prize": "others-lose", "dice": 1}, Calza()),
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

    list(
        Match(
            DUDO.format, Rules(**options), [FunctionEntrant("master", watched)] * 3, seed=1
        ).results(4)
    )
    assert move in used


def test_it_takes_a_calza_that_costs_the_others_for_one_that_always_earns_a_die():
    def answer_under(**options):
        return answer(play(dealt("23456", "22334", calza="turn", **options), "3x2"))

    assert answer_under(calza_prize="others-lose") == answer_under(calza_cap=False)
    assert answer_under(calza_prize="others-lose") != answer_under()


def test_it_reasons_like_reader_with_dice_that_it_has_not_learned():
    game = Game(Rules(sides=20), 3, seed=1)
    assert answer(game) == reader.moves(game.rules, game.view(game.turn), [])


def test_it_plays_a_seat_whose_dice_it_may_not_see():
    state = Duel(Rules(show_and_reroll=True), (3, 3)).after([Bid(1, 2)])
    hidden = view(state.unseen(1, state.step + 1), 1)
    assert set(master.moves(state.rules, hidden, [])) <= set(hidden.legal_moves())


@pytest.mark.parametrize("rules", [PLAIN, Rules.preset("dudo", sides=4)])
def test_it_cannot_be_exploited_with_one_die_each(rules):
    passes = Passes(Duel(rules, (1, 1)))
    strategy = strategy_of(passes, lambda seen: master.moves(rules, seen, []))
    assert worth(passes, strategy).exploitability < 0.01


def test_it_plays_on_from_a_last_round_that_someone_else_began_badly():
    game = play(dealt("2", "3"), "2x5", "2x6")
    assert answer(game) == {Doubt(): 1}


@pytest.mark.parametrize(("rival", "least"), [("odds", 42), ("reader", 36)])
def test_it_beats_the_other_levels(rival, least):
    seats = [FunctionEntrant(level, LEVELS[level]) for level in ("master", rival)]
    assert (
        sum(result.winner == 0 for result in Match(DUDO.format, PLAIN, seats, seed=1).results(60))
        >= least
    )
