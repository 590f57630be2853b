"""How many may play, who sits where, and who goes first."""

from collections import Counter
from collections.abc import Sequence

from dudo.core.errors import RulesError
from dudo.core.events import Dice

MIN_PLAYERS = 2
MAX_PLAYERS = 1000


def check_players(players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise RulesError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")


def seats_by(draws: Sequence[Dice]) -> tuple[tuple[int, ...], set[int]]:
    """The players from the lowest roll up, and those who are tied and have to roll again."""
    # Comparing all of a player's rolls in turn makes a roll-off order only its own tie.
    rolls = list(zip(*draws, strict=True))
    alike = Counter(rolls)
    tied = {player for player, own in enumerate(rolls) if alike[own] > 1}
    return tuple(sorted(range(len(rolls)), key=rolls.__getitem__)), tied


def highest_rollers(dice: Dice) -> set[int]:
    highest = max(dice)
    return {player for player, faces in enumerate(dice) if faces == highest}


def next_players(order: Sequence[int], held: Sequence[int]) -> tuple[int, ...]:
    """For each player, the next one round the table who still holds anything."""
    next_player = [0] * len(order)
    following = next(player for player in order if held[player])
    for player in reversed(order):
        next_player[player] = following
        if held[player]:
            following = player
    return tuple(next_player)
