"""Prints the tables of the hand games in docs/bots.md."""

import time
from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from statistics import mean, quantiles

from benchmarks.hand_bots.best_response import BestResponse
from benchmarks.hand_bots.rivals import HELD_OUT, OTHERS, TUNED_ON
from benchmarks.hand_bots.strength import share
from dudo.arena.entrant import FunctionEntrant
from dudo.arena.match import Match
from dudo.arena.workers import cores
from dudo.hands import Move, Rules, Showdown, View
from dudo.hands.bots import LEVELS
from dudo.hands.bots.bot import Bot
from dudo.hands.engine.kind import HANDS
from dudo.hands.engine.rules import PRESETS

RULES = {"base": Rules(), **{name: Rules.preset(name) for name in PRESETS}}
FIGURES = ("exploitability", "speed", "levels", "rivals")


def strength(
    rows: Mapping[str, tuple[Bot, Bot]], columns: Sequence[tuple[str, int]], games: int, seed: int
) -> None:
    print("| |", *(f"{name}, {players} |" for name, players in columns))
    for label, (bot, rival) in rows.items():
        shares = (share(bot, rival, RULES[name], n, games, seed, cores()) for name, n in columns)
        print(f"| {label} |", *(f"{100 * each:.1f} |" for each in shares), flush=True)


def exploitability() -> None:
    print("| Level | When the rival starts | When the level starts | Exploitability |")
    for level in ("odds", "reader", "master"):
        response = BestResponse(LEVELS[level], forgetful=level != "master")
        starting, second = response.value(bot_seat=1), response.value(bot_seat=0)
        print(f"| `{level}` | {starting:+.3f} | {second:+.3f} | {(starting + second) / 2:.3f} |")


def speed(level: str, rules: str, players: int, seed: int) -> None:
    spent = []

    def timed(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> Mapping[Move, float]:
        start = time.thread_time()
        weighted = LEVELS[level](rules, view, showdowns)
        spent.append(1000 * (time.thread_time() - start))
        return weighted

    seats = [FunctionEntrant(level, timed)] * players
    list(Match(HANDS.format, RULES[rules], seats, seed).results(max(1, 100 // players)))
    figures = spent[0], mean(spent), quantiles(spent, n=1000)[-1], max(spent)
    print(f"| `{level}` | `{rules}` | {players} |", *(f"{ms:.1f} |" for ms in figures), flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("figure", nargs="?", choices=FIGURES, help="all of them if left out")
    parser.add_argument("--rules", nargs="+", choices=RULES, default=list(RULES))
    parser.add_argument("--players", nargs="+", type=int, default=[2, 3])
    parser.add_argument("--games", type=int, default=2000, help="for each cell of a table")
    parser.add_argument("--seed", type=int, default=2718)
    given = parser.parse_args()
    figures = [given.figure] if given.figure else FIGURES
    columns = [(name, players) for players in given.players for name in given.rules]
    if "speed" in figures:
        print("| Level | Rules | Players | First, ms | Mean | 99.9th percentile | Slowest |")
        for level in ("master", "reader"):
            for rules in ("poker-dice", "mia"):
                for players in (2, 100):
                    speed(level, rules, players, given.seed)
    if "exploitability" in figures:
        exploitability()
    if "levels" in figures:
        pairs = [("odds", "random"), ("reader", "odds"), ("master", "odds"), ("master", "reader")]
        rows = {f"`{bot}` against `{rival}`": (LEVELS[bot], LEVELS[rival]) for bot, rival in pairs}
        strength(rows, columns, given.games, given.seed)
    if "rivals" in figures:
        for rivals in (TUNED_ON, HELD_OUT, OTHERS):
            rows = {name: (LEVELS["master"], rival) for name, rival in rivals.items()}
            strength(rows, columns, given.games, given.seed)


if __name__ == "__main__":
    main()
