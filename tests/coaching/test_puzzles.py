from collections import Counter
from datetime import date, timedelta

import pytest

from dudo import Doubt, kinds
from dudo.coaching import judging, puzzles
from dudo.core.judgement import CLEAR
from dudo.core.reading import read_event
from dudo.core.writing import to_json
from scripts.puzzles import stock_of
from tests.engine.staging import dealt, play


def losses(puzzle):
    """The best move's, and the others'."""
    both = zip(puzzle.prospects, puzzle.whys, strict=True)
    best, *others = sorted(both, key=lambda each: each[1] is not None)
    return best[0]["loss"], [each["loss"] for each, why in others if why]


@pytest.mark.parametrize("game", kinds.family())
def test_the_stock_has_every_difficulty_and_one_clear_answer_to_each(game):
    stock = puzzles.stock(game)
    assert min(Counter(puzzle.difficulty for puzzle in stock).values()) >= len(stock) // 3 >= 15
    for puzzle in stock:
        best, others = losses(puzzle)
        assert len(others) == len(puzzle.prospects) - 1
        assert min(others) - best > CLEAR - 1e-6


@pytest.mark.parametrize("game", kinds.family())
def test_the_judge_still_agrees_with_the_stock(game):
    for puzzle in puzzles.stock(game)[:20]:
        kind = kinds.named(puzzle.format)
        rules = kind.rulebook.preset(puzzle.preset)
        view = kinds.bots_of(kind).read_view(puzzle.view, rules)
        hint = kinds.coach_of(kind).advice(rules, view, ())
        assert to_json(hint.move) == puzzle.prospects[puzzle.whys.index(None)]["move"]
        assert all(
            read_event(kind, each["move"]).move in view.legal_moves() for each in puzzle.prospects
        )


def test_a_year_has_no_daily_puzzle_twice():
    days = [date(2027, 1, 1) + timedelta(later) for later in range(365)]
    assert len({repr(puzzles.daily(day).view) for day in days}) == 365
    assert puzzles.daily(days[0]) == puzzles.daily(date(2027, 1, 1))


@pytest.mark.parametrize("game", ["perudo", "mia"])
def test_the_command_makes_the_same_stock_from_the_same_seed(game):
    stock = stock_of(game, 3, seed=1)
    assert sorted(puzzle.difficulty for puzzle in stock) == sorted(puzzles.DIFFICULTIES)
    assert stock == stock_of(game, 3, seed=1)


def test_a_mistake_is_a_puzzle_that_shows_only_what_its_player_knew():
    record = judging.read(play(dealt("234", "666"), "1x6", Doubt()).to_record())
    _, doubt = judging.choices_in(record)
    puzzle = puzzles.from_mistake(doubt)
    assert (puzzle.view["dice"], puzzle.cups) == ([6, 6, 6], ((2, 3, 4), (6, 6, 6)))
    assert (
        puzzle.whys[[each["move"]["type"] for each in puzzle.prospects].index("doubt")] == "doubt"
    )
    sound = judging.read(play(dealt("234", "222"), "6x6", Doubt()).to_record())
    assert puzzles.from_mistake(list(judging.choices_in(sound))[-1]) is None
