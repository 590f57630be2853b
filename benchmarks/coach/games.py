"""Games among a pool of players, and what the coach makes of them."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from dudo import kinds
from dudo.arena.entrant import FunctionEntrant
from dudo.arena.game import play_game
from dudo.arena.workers import cores, shared_out
from dudo.coaching import judging
from dudo.coaching.tells import Habits, habits_in
from dudo.core.bots import AnyBot
from dudo.core.judgement import Judgement
from dudo.core.records import write_record


class Seat(NamedTuple):
    name: str
    won: bool
    costs: tuple[float, ...] = ()
    luck: float | None = None
    habits: Habits | None = None


class Outcome(NamedTuple):
    seats: list[Seat]
    seconds: float = 0.0
    gaps_again: tuple[float, ...] = ()
    """For each better move that was named: by how much it is better on a rerun."""


@dataclass(frozen=True)
class Series:
    """Each game seats players drawn from the pool. The first `judged` games are reviewed."""

    preset: str
    players: int
    pool: Mapping[str, AnyBot]
    judged: int
    seed: int
    reruns: bool = False

    def outcomes(self, games: int) -> list[Outcome]:
        return list(shared_out(self.play, games, cores()))

    def play(self, number: int) -> Outcome:
        kind, seed = kinds.presets()[self.preset], f"{self.seed} {number}"
        rules, names = (
            kind.rulebook.preset(self.preset),
            Random(seed).sample(list(self.pool), self.players),
        )
        entrants = [FunctionEntrant(name, self.pool[name]) for name in names]
        end, events = play_game(kind, rules, entrants, seed)
        seats = [Seat(name, player == end.winner) for player, name in enumerate(names)]
        if number >= self.judged:
            return Outcome(seats)

        start, data = time.process_time(), write_record(kind, rules, names, events, end.places)
        choices = judging.to_judge(judging.read(data))
        judgements = {choice.event: choice.judged() for choice in choices}
        review = judging.judged_review(data, judgements)
        seconds = time.process_time() - start
        for player, seat in enumerate(seats):
            own = [choice for choice in choices if choice.played.player == player]
            costs = (judgements[choice.event].cost for choice in own)
            seats[player] = seat._replace(
                costs=tuple(cost for cost in costs if cost is not None),
                luck=review.tallies[player].luck,
                habits=habits_in(own),
            )
        named = judging.costliest(choices, judgements, None) if self.reruns else []
        return Outcome(
            seats, seconds, tuple(_gap_again(each, judgements[each.event]) for each in named)
        )


def _gap_again(choice: judging.Choice, first: Judgement) -> float:
    again = choice.weighed(seed=1)
    assert again is not None
    assert again.made is not None
    return again.made.loss - next(
        each.loss for each in again.prospects if each.move == first.better
    )
