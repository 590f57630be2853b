"""How often a bot wins."""

from dudo.arena.entrant import FunctionEntrant
from dudo.arena.match import Match
from dudo.hands import Rules
from dudo.hands.bots.bot import Bot
from dudo.hands.engine.kind import HANDS


def share(
    bot: Bot, rival: Bot, rules: Rules, players: int, games: int, seed: int, jobs: int = 1
) -> float:
    """Of the games, with the rival in every other seat."""
    seats = [FunctionEntrant("bot", bot), *[FunctionEntrant("rival", rival)] * (players - 1)]
    results = Match(HANDS.format, rules, seats, seed).results(games, jobs)
    return sum(result.winner == 0 for result in results) / games
