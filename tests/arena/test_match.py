import json
from collections import Counter

import pytest

from dudo import Game, Rules
from dudo.arena.entrant import FunctionEntrant
from dudo.arena.game import play_game, played_out
from dudo.arena.match import Match
from dudo.bots import odds, random
from dudo.core.events import Played
from dudo.core.shares import interval
from dudo.engine.kind import DUDO
from tests.arena import misfits

SHORT = Rules.preset("perudo", dice=1)


def seats(*bots):
    return [FunctionEntrant(name, bot) for name, bot in zip("abcdef", bots, strict=False)]


def test_everyone_sits_in_every_seat_and_after_every_other_equally_often():
    match = Match(DUDO.format, SHORT, seats(*[odds.moves] * 4), seed=1, recorded=True)
    tables = [json.loads(result.record)["players"] for result in match.results(24)]
    assert set(Counter(place for table in tables for place in enumerate(table)).values()) == {6}
    neighbours = Counter((table[seat - 1], table[seat]) for table in tables for seat in range(4))
    assert set(neighbours.values()) == {8}


def test_the_winner_is_the_one_that_the_record_names():
    match = Match(
        DUDO.format, SHORT, seats(odds.moves, random.moves, odds.moves), seed=1, recorded=True
    )
    for result in match.results(12):
        game = Game.from_record(json.loads(result.record))
        assert game.players[game.winner] == match.entrants[result.winner].name


def test_the_seed_decides_the_games_however_many_cores_play_them():
    def results(seed, jobs):
        return list(
            Match(DUDO.format, SHORT, seats(odds.moves, random.moves), seed, True).results(7, jobs)
        )

    assert results(1, jobs=1) == results(1, jobs=2) != results(2, jobs=1)


def test_no_seat_is_favoured_when_several_want_to_call_calza():
    rules, callers = Rules(dice=1, calza="out-of-turn"), Counter()
    for seed in range(150):
        game = played_out(DUDO, rules, seats(odds.moves, *[misfits.eager] * 4), str(seed))
        callers[next(state.last.caller for _, state in game if state.last)] += 1
    assert sorted(callers) == [2, 3, 4]
    assert min(callers.values()) > 35


def test_a_game_at_the_round_limit_has_no_winner(limit_rounds):
    limit_rounds(3)
    end, events = play_game(DUDO, Rules(), seats(odds.moves, odds.moves), "1")
    assert end.winner is None
    assert sum(not isinstance(event, Played) for event in events) == 3


def test_a_bot_is_given_the_earlier_showdowns():
    rounds = set()

    def watchful(rules, view, showdowns):
        rounds.add(view.round)
        assert [each.round for each in showdowns] == list(range(1, view.round))
        return odds.moves(rules, view, showdowns)

    play_game(DUDO, Rules(), seats(watchful, watchful), "1")
    assert len(rounds) >= 5


def test_an_interval_stays_between_0_and_1():
    assert interval(0, 10) == (0, pytest.approx(0.2775, abs=1e-4))
    assert interval(10, 10) == (pytest.approx(0.7225, abs=1e-4), 1)
