"""What each player has to lose at the start: the rules' own number, or a handicap."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from reprlib import repr as brief

from dudo.core.errors import RulesError
from dudo.core.events import plain_int
from dudo.core.seating import check_players

Stakes = tuple[int, ...]
"""Dice, or lives, by player."""

MOST_STAKE = 10


def starting_stakes(given: object, usual: int, players: int) -> Stakes:
    """Raises `RulesError` if that many cannot play, or cannot start with these."""
    check_players(players)
    if given is None:
        return (usual,) * players
    if not isinstance(given, Iterable) or isinstance(given, str | Mapping | Set):
        raise RulesError(f"stakes are a list with a number for each player, not {brief(given)}")
    stakes = tuple(map(plain_int, islice(given, players + 1)))
    if len(stakes) != players:
        raise RulesError(f"stakes need a number for each of the {players} players")
    for stake in stakes:
        if type(stake) is not int or not 1 <= stake <= MOST_STAKE:
            raise RulesError(
                f"a player starts with 1 to {MOST_STAKE} dice or lives, not {brief(stake)}"
            )
    return stakes


def handicap(stakes: Stakes, usual: int) -> Stakes | None:
    """None if everyone starts as the rules say."""
    return None if stakes.count(usual) == len(stakes) else stakes
