"""What the coach's pages and the server say to each other. The page's types are made from this."""

from typing import Annotated

from msgspec import Meta, Struct

from dudo.coaching.puzzles import Puzzle
from dudo.coaching.tells import Tell
from dudo.core.writing import Json

MOST_GAMES = 50


class JudgedAnswer(Struct):
    """There is no `review` until `progress` is 1."""

    progress: float
    review: Json | None = None


class Accuracies(Struct):
    """By game and player. `waiting` counts the games that are still to be judged."""

    games: dict[str, list[int | None]]
    waiting: int


class OwnGames(Struct):
    """Each game's id, with the asker's player in it."""

    games: Annotated[list[tuple[str, int]], Meta(max_length=MOST_GAMES)]


class Mistake(Struct):
    game: str
    event: int


class Lessons(Struct):
    """What one player can learn from those of their games that have been judged."""

    tells: list[Tell]
    mistakes: list[Mistake]


class PuzzleAnswer(Struct):
    """`of` is how many there are of its game and difficulty."""

    puzzle: Puzzle
    of: int = 1


class LookBack(Struct):
    """The holder of `token` asks about their own moves in a round that has ended."""

    token: str
    game: int
    round: int


class LookedBack(Struct):
    """The costliest of those moves beside a better one, if it was a mistake."""

    contrast: Json | None
