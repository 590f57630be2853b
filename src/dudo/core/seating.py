"""How many may play, and who sits next to whom."""

from collections.abc import Sequence

from dudo.core.errors import IllegalMove, RulesError

MIN_PLAYERS = 2
MAX_PLAYERS = 1000


def check_players(players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise RulesError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")


def check_player(player: int, players: int) -> None:
    if type(player) is not int or not 0 <= player < players:
        raise IllegalMove("no-such-player", last=players - 1)


def next_players(order: Sequence[int], held: Sequence[int]) -> tuple[int, ...]:
    """For each player, the next one round the table who still holds anything."""
    next_player = [0] * len(order)
    following = next(player for player in order if held[player])
    for player in reversed(order):
        next_player[player] = following
        if held[player]:
            following = player
    return tuple(next_player)
