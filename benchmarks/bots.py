"""The figures of docs/bots.md: how often each bot wins, and how long it takes to move."""

import os
import time
from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from statistics import mean, quantiles

from dudo import Move, Rules, Showdown, View
from dudo.arena.entrant import FunctionEntrant
from dudo.arena.match import Match
from dudo.arena.shares import interval
from dudo.arena.workers import cores
from dudo.bots import LEVELS
from dudo.bots.bot import is_offer
from dudo.engine.kind import DUDO
from dudo.engine.rules import PRESETS

RULES = {
    "plain": Rules.preset("perudo-light", calza="off", palifico="off"),
    **{name: Rules.preset(name) for name in PRESETS},
}
ROWS = [
    ("reader", "odds", "plain", (2, 4, 6)),
    ("master", "reader", "plain", (2, 4, 6)),
    *(
        ("master", "odds", name, (2, 4, 6) if name in ("plain", "perudo") else (2, 4))
        for name in RULES
    ),
]


def strength(games: int, seed: int) -> None:
    for level, rival, rules, sizes in ROWS:
        cells = []
        for players in sizes:
            levels = [level, *[rival] * (players - 1)]
            match = Match(
                DUDO.format,
                RULES[rules],
                [FunctionEntrant(each, LEVELS[each]) for each in levels],
                seed,
            )
            wins = sum(result.winner == 0 for result in match.results(games, cores()))
            low, high = interval(wins, games)
            cells.append(f"{wins / games:.1%} ± {50 * (high - low):.1f}")
        print(f"| `{level}` | `{rival}` | {rules} | {' | '.join(cells)} |", flush=True)


def speed(level: str, seed: int) -> None:
    """One of six seats, so that no other seat has read a showdown for it."""
    spent = []

    def timed(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> Mapping[Move, float]:
        start = time.process_time()
        weighted = LEVELS[level](rules, view, showdowns)
        if not is_offer(view):
            spent.append(1000 * (time.process_time() - start))
        return weighted

    seats = [FunctionEntrant(level, timed), *[FunctionEntrant("reader", LEVELS["reader"])] * 5]
    list(Match(DUDO.format, RULES["perudo"], seats, seed).results(100))
    first, *later = spent
    print(
        f"{level}: mean {mean(later):.2f} ms of CPU,"
        f" 99th percentile {quantiles(later, n=100)[-1]:.2f} ms, first move {first:.0f} ms"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=["strength", "speed"])
    parser.add_argument("--games", type=int, default=2000, help="for each cell of the table")
    parser.add_argument("--seed", type=int, default=2718)
    given = parser.parse_args()
    if given.figure == "strength":
        strength(given.games, given.seed)
    else:
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        for level in ("odds", "reader", "master"):
            speed(level, given.seed)


if __name__ == "__main__":
    main()
