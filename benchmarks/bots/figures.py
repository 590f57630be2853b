"""Each function prints one table of docs/bots.md."""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import mean, quantiles
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from dudo import Move, Rules, Showdown, View
from dudo.arena.entering import entered
from dudo.arena.entrant import Entrant, FunctionEntrant
from dudo.arena.match import Match
from dudo.arena.workers import cores
from dudo.bots import LEVELS
from dudo.bots.bot import is_offer
from dudo.core.shares import interval
from dudo.engine.kind import DUDO
from dudo.engine.rules import PRESETS

FIRST_RELEASE = "ce67190"
RULES = {
    "plain": Rules.preset("perudo-light", calza="off", palifico="off"),
    **{name: Rules.preset(name) for name in PRESETS},
    "one die each": Rules.preset("perudo", dice=1),
    "two dice each": Rules.preset("perudo", dice=2),
    "others-lose": Rules.preset("perudo", calza_prize="others-lose"),
    "three lives": Rules.preset("perudo", lives=3),
}
STRENGTH = [
    ("reader", "odds", "plain", (2, 4, 6)),
    ("master", "odds", "plain", (2, 4, 6)),
    ("master", "reader", "plain", (2, 4, 6)),
    *(("master", "odds", name, (2, 4)) for name in PRESETS),
    *(("master", "reader", name, (2, 4)) for name in ("perudo", "others-lose", "three lives")),
]
SOUNDNESS = [
    ("perudo", 2),
    ("one die each", 2),
    ("two dice each", 2),
    ("cacho", 2),
    ("bluff", 2),
    ("perudo", 4),
]


def strength(games: int, seed: int) -> None:
    for level, rival, rules, sizes in STRENGTH:
        cells = [_wins(_level(level), _level(rival), rules, size, games, seed) for size in sizes]
        print(f"| `{level}` | `{rival}` | {rules} | {' | '.join(cells)} |", flush=True)


def crowds(games: int, seed: int) -> None:
    for rival in ("odds", "reader"):
        for players in (10, 16):
            wins = _wins(_level("master"), _level(rival), "plain", players, games, seed)
            print(f"| `{rival}` | {players} | {wins} |", flush=True)


def soundness(games: int, seed: int) -> None:
    # Imported here, so that `speed` finds NumPy unloaded.
    from benchmarks.bots.best_response import BestResponse, turncoat

    rivals = [FunctionEntrant("best response", BestResponse())] * len(SOUNDNESS)
    rows = [
        *zip(rivals, SOUNDNESS, strict=True),
        (FunctionEntrant("turncoat", turncoat), SOUNDNESS[0]),
    ]
    for rival, (rules, players) in rows:
        wins = _wins(rival, _level("master"), rules, players, games, seed)
        print(f"| {rival.name} | {rules} | {players} | {wins} |", flush=True)


def released(games: int, seed: int) -> None:
    """Against the `master` of the first release, which is taken from the git history."""
    with TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        subprocess.run(["git", "archive", "-o", archive, FIRST_RELEASE, "src"], check=True)
        with ZipFile(archive) as files:
            files.extractall(folder)
        program = ["env", f"PYTHONPATH={folder}/src", sys.executable, "-m", "dudo", "bot", "master"]
        for players in (2, 4):
            rivals = [
                f"cmd:{shlex.join(program)} --seed {seed + each}" for each in range(1, players)
            ]
            with entered(DUDO, ["master", *rivals], timeout=60) as seats:
                print(f"| {players} | {_share(seats, 'perudo', games, seed)} |", flush=True)


def speed(games: int, seed: int) -> None:
    """One of six seats, so that no other seat has read a showdown for it."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    for level in ("odds", "reader", "master"):
        spent: list[float] = []
        seats = [FunctionEntrant(level, partial(_timed, level, spent)), *[_level("reader")] * 5]
        list(Match(DUDO.format, RULES["perudo"], seats, seed).results(games))
        first, *later = spent
        print(
            f"{level}: mean {mean(later):.2f} ms of CPU,"
            f" 99th percentile {quantiles(later, n=100)[-1]:.2f} ms, first move {first:.0f} ms"
        )


def _timed(
    level: str, spent: list[float], rules: Rules, view: View, showdowns: Sequence[Showdown]
) -> Mapping[Move, float]:
    start = time.process_time()
    weighted = LEVELS[level](rules, view, showdowns)
    if not is_offer(view):
        spent.append(1000 * (time.process_time() - start))
    return weighted


def _level(name: str) -> Entrant:
    return FunctionEntrant(name, LEVELS[name])


def _wins(bot: Entrant, rival: Entrant, rules: str, players: int, games: int, seed: int) -> str:
    return _share([bot, *[rival] * (players - 1)], rules, games, seed)


def _share(seats: Sequence[Entrant], rules: str, games: int, seed: int) -> str:
    results = Match(DUDO.format, RULES[rules], seats, seed).results(games, cores())
    wins = sum(result.winner == 0 for result in results)
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ± {50 * (high - low):.1f}"
