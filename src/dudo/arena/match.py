"""Many games among the same entrants. Each depends only on the seed and its number."""

import json
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import factorial
from random import Random
from typing import NamedTuple

from dudo import kinds
from dudo.arena.entrant import Entrant, FunctionEntrant
from dudo.arena.game import play_game
from dudo.arena.workers import shared_out
from dudo.core.events import Played
from dudo.core.options import AnyRules
from dudo.core.places import Places
from dudo.core.records import write_record

MOST_CIRCLES = 720


class Result(NamedTuple):
    """`winner` and `places` go by the match's entrants; `record` is a line of JSON."""

    winner: int | None
    places: Places
    rounds: int
    moves: int
    record: str | None


@dataclass(frozen=True, slots=True)
class Match:
    format: str
    """Names the game, as a match has to reach other processes."""
    rules: AnyRules
    entrants: Sequence[Entrant]
    seed: int
    recorded: bool = False

    def results(self, games: int, jobs: int = 1) -> Generator[Result, None, None]:
        """In order. A program is started only once, so its games are played one at a time."""
        functions = all(isinstance(entrant, FunctionEntrant) for entrant in self.entrants)
        if min(jobs, games) > 1 and functions:
            return shared_out(self.play, games, min(jobs, games))
        return (self.play(number) for number in range(games))

    def play(self, number: int) -> Result:
        kind, seating = kinds.named(self.format), self._seating(number)
        seated = [self.entrants[index] for index in seating]
        end, events = play_game(kind, self.rules, seated, f"{self.seed} {number}")
        names = (entrant.name for entrant in seated)
        winner = None if end.winner is None else seating[end.winner]
        places = tuple(place for _, place in sorted(zip(seating, end.places, strict=True)))
        moves = sum(isinstance(event, Played) for event in events)
        record = self.recorded and write_record(kind, self.rules, names, events, end.places)
        return Result(
            winner, places, end.rounds_ended, moves, json.dumps(record) if record else None
        )

    def _seating(self, number: int) -> tuple[int, ...]:
        """Everyone moves up a seat each game, and each full lap has its own circle."""
        lap, shift = divmod(number, len(self.entrants))
        circles = _circles(len(self.entrants), self.seed)
        circle = circles[lap % len(circles)]
        return circle[shift:] + circle[:shift]


@lru_cache(maxsize=1)
def _circles(seats: int, seed: int) -> list[tuple[int, ...]]:
    """Ways to sit round the table, none twice: it pays to sit next to a weak player."""
    source, wanted = Random(f"{seed} circles"), min(factorial(seats - 1), MOST_CIRCLES)
    circles = dict.fromkeys([tuple(range(seats))])
    while len(circles) < wanted:
        circles[0, *source.sample(range(1, seats), seats - 1)] = None
    return list(circles)
