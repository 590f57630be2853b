"""A position with a clearly best move, a few moves to choose among, and what the cups held."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files
from typing import Any, Literal, get_args

import msgspec

from dudo.coaching.judging import Choice, judge_of
from dudo.core.events import Dice
from dudo.core.judgement import CLEAR, Contrast, Prospect
from dudo.core.options import Value
from dudo.core.writing import Json, to_json

Difficulty = Literal["easy", "medium", "hard"]

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
STOCK = files("dudo.coaching") / "stock"
"""A file for each game of the family, with a puzzle to a line. `make puzzles` writes them."""
DAILY_GAME = "perudo"
MOST_OFFERED = 4


@dataclass(frozen=True, slots=True)
class Puzzle:
    """`view` is all that its player knew. A puzzle of the stock has no `players` by name.

    `prospects` are in an order that gives nothing away. Each but the best has a reason in `whys`.
    """

    format: str
    preset: str
    changes: Mapping[str, Value]
    players: tuple[str, ...]
    view: Json
    cups: Dice
    prospects: tuple[Any, ...]
    whys: tuple[str | None, ...]
    difficulty: Difficulty | None = None


def puzzle_of(choice: Choice, best: Prospect, tempting: Iterable[Prospect]) -> Puzzle:
    """Of the `tempting` moves it offers the first few that are clearly worse."""
    record = choice.record
    preset, changes = record.kind.rulebook.in_brief(record.rules)
    worse = [each for each in dict.fromkeys(tempting) if _is_worse(each, best)]
    offered = sorted([best, *worse[: MOST_OFFERED - 1]], key=lambda each: repr(each.move))
    return Puzzle(
        format=record.kind.format,
        preset=preset,
        changes=changes,
        players=record.players,
        view=choice.view.to_dict() | {"last": None, "draws": [], "seating_draws": 0},
        cups=judge_of(record).lifted(choice.state),
        prospects=tuple(to_json(offered)),
        whys=tuple(None if each == best else Contrast.of(best, each).why for each in offered),
    )


def from_mistake(choice: Choice) -> Puzzle | None:
    """None unless there was a clearly better move."""
    judgement = choice.judged()
    if judgement.contrast is None:
        return None
    best, made = judgement.contrast.better, judgement.contrast.worse
    return puzzle_of(choice, best, [made, *judgement.prospects])


@cache
def stock(game: str, difficulty: Difficulty | None = None) -> list[Puzzle]:
    """`game` is one of `kinds.family()`."""
    if difficulty:
        return [puzzle for puzzle in stock(game) if puzzle.difficulty == difficulty]
    return msgspec.json.Decoder(Puzzle).decode_lines((STOCK / f"{game}.jsonl").read_bytes())


def daily(day: date) -> Puzzle:
    puzzles = stock(DAILY_GAME)
    return puzzles[day.toordinal() % len(puzzles)]


def _is_worse(prospect: Prospect, best: Prospect) -> bool:
    return round(prospect.loss - best.loss, 6) >= CLEAR
