"""What a match's results come to."""

from dudo.arena.match import Result


class Tally:
    """By entrant. A game that was stopped counts towards no place and no length."""

    def __init__(self, entrants: int) -> None:
        self.games = self.stopped = self._rounds = self._moves = 0
        self.wins, self._places = [0] * entrants, [0] * entrants

    def add(self, result: Result) -> None:
        self.games += 1
        if result.winner is None:
            self.stopped += 1
            return
        self.wins[result.winner] += 1
        self._rounds += result.rounds
        self._moves += result.moves
        for entrant, place in enumerate(result.places):
            self._places[entrant] += place or 0

    def mean_place(self, entrant: int) -> float | None:
        return self._mean(self._places[entrant])

    @property
    def mean_rounds(self) -> float | None:
        return self._mean(self._rounds)

    @property
    def mean_moves(self) -> float | None:
        return self._mean(self._moves)

    def _mean(self, total: int) -> float | None:
        finished = self.games - self.stopped
        return total / finished if finished else None
