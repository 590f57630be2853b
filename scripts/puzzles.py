"""Make the stock of puzzles, from games between bots."""

import re
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec

from dudo import kinds
from dudo.arena.entrant import FunctionEntrant
from dudo.arena.game import play_game
from dudo.coaching import judging, puzzles
from dudo.coaching.judging import Choice
from dudo.coaching.puzzles import DAILY_GAME, DIFFICULTIES, Puzzle
from dudo.core.bots import is_offer
from dudo.core.judgement import CLEAR, Prospect
from dudo.core.records import write_record

DAILY_STOCK, OTHER_STOCK = 366, 45
PLAYERS = 2, 3, 3, 4, 4
RERUNS = 3
ONE_SORT = 0.5
"""No more of the answers than this are doubts, or raises, or of any other one sort."""
LONGEST = 6
"""Moves before a puzzle's own, so that it fits a phone."""


class Found(NamedTuple):
    misled: int
    """How many of the simpler levels would miss the best move."""
    gap: float
    sort: str | None
    puzzle: Puzzle


def stock_of(game: str, size: int, seed: int) -> list[Puzzle]:
    """A third are of each difficulty, in an order drawn by lot."""
    kept: list[Found] = []
    sorts, seen = Counter[str | None](), set[str]()
    for found in filter(None, map(found_in, _choices(game, seed))):
        known = _without_seats(repr([found.puzzle.view[part] for part in ("moves", "dice")]))
        if sorts[found.sort] < ONE_SORT * size and known not in seen:
            kept.append(found)
            sorts[found.sort] += 1
            seen.add(known)
        if len(kept) == size:
            break
    kept.sort(key=lambda each: (each.misled, -each.gap))
    stock = [
        replace(each.puzzle, players=(), difficulty=DIFFICULTIES[place * len(DIFFICULTIES) // size])
        for place, each in enumerate(kept)
    ]
    Random(seed).shuffle(stock)
    return stock


def found_in(choice: Choice) -> Found | None:
    """If one move is clearly the best against strangers, on every rerun."""
    choice, view = choice._replace(showdowns=()), choice.view
    if is_offer(view) or len(view.to_dict()["moves"]) > LONGEST:
        return None
    first = choice.weighed()
    if first is None or len(first.prospects) < 2:
        return None
    best, second, *_ = first.prospects
    # Whoever can see that a doubt is right has no puzzle.
    if second.loss - best.loss < CLEAR or best.risk == 0 == best.loss:
        return None
    for seed in range(1, RERUNS + 1):
        again = choice.weighed(seed)
        assert again is not None
        if again.prospects[0].move != best.move or _lead(again.prospects) < CLEAR:
            return None
    simple = [_prospect_of(level, choice) for level in ("odds", "reader")]
    if any(each.move != best.move and each.loss - best.loss < CLEAR for each in simple):
        return None
    puzzle = puzzles.puzzle_of(choice, best, [*simple, *first.prospects])
    misled = sum(each.move != best.move for each in simple)
    return Found(misled, _lead(first.prospects), best.sort, puzzle)


def _lead(prospects: tuple[Prospect, ...]) -> float:
    return prospects[1].loss - prospects[0].loss


def _prospect_of(level: str, choice: Choice) -> Prospect:
    """Of the move that this level makes most."""
    record = choice.record
    weighted = kinds.bots_of(record.kind).levels[level](record.rules, choice.view, ())
    move = replace(choice.played, move=max(weighted, key=weighted.__getitem__))
    weighing = choice._replace(played=move).weighed()
    assert weighing is not None
    assert weighing.made is not None
    return weighing.made


def _choices(game: str, seed: int) -> Iterator[Choice]:
    kind = kinds.presets()[game]
    rules, levels = kind.rulebook.preset(game), kinds.bots_of(kind).levels
    for number in count():
        source = Random(f"{seed} {number}")
        names = source.choices(["master", "reader"], k=source.choice(PLAYERS))
        seats = [FunctionEntrant(name, levels[name]) for name in names]
        end, events = play_game(kind, rules, seats, f"{seed} {number}")
        yield from judging.choices_in(
            judging.read(write_record(kind, rules, names, events, end.places))
        )


def _without_seats(known: str) -> str:
    return re.sub(r"'player': \d+", "", known)


def main() -> None:
    parser = ArgumentParser(prog="python -m scripts.puzzles", description=__doc__)
    parser.add_argument("--only", choices=kinds.family(), nargs="+", default=kinds.family())
    parser.add_argument(
        "--size", type=int, help=f"by default {DAILY_STOCK} of Dudo, and else {OTHER_STOCK}"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path(str(puzzles.STOCK)), metavar="FOLDER")
    given = parser.parse_args()
    for game in given.only:
        size = given.size or (DAILY_STOCK if game == DAILY_GAME else OTHER_STOCK)
        lines = msgspec.json.Encoder().encode_lines(stock_of(game, size, given.seed))
        (given.out / f"{game}.jsonl").write_bytes(lines)
        print(f"{game}: {size} puzzles")


if __name__ == "__main__":
    main()
