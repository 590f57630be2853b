"""The engine's speed, in CPU time. Needs open_spiel, and Linux or macOS."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import pyspiel

from benchmarks import random_play
from benchmarks.random_play import RULES, our_moves, per_second, random_game
from dudo import Bid, Game

ROOT, FIRST_RELEASE = Path(__file__).parents[1], "ce67190"
REPEATS = 9


def their_moves() -> int:
    """Neither side counts rolling dice as a move."""
    game, source, moves = pyspiel.load_game("liars_dice", {"numdice": 5}), Random(1), 0
    for _ in range(5000):
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(source.choice(state.legal_actions()))
        while not state.is_terminal():
            state.apply_action(source.choice(state.legal_actions()))
            moves += 1
    return moves


def repeated(act: Callable[[], object]) -> float:
    return median(per_second(lambda: len([act() for _ in range(2000)])) for _ in range(REPEATS))


def bids_per_second(players: int) -> float:
    bids = [Bid(quantity, 2) for quantity in range(1, 51)]
    games = [Game(RULES, players, seed) for seed in range(40)]

    def bid() -> int:
        for game in games:
            for move in bids:
                game.play(game.turn, move)
        return len(games) * len(bids)

    return per_second(bid)


def import_seconds() -> float:
    """With the bytecode at hand, as after an install. `-E` lets the first run write it."""
    script = "import time; t = time.process_time(); import dudo; print(time.process_time() - t)"
    return float(subprocess.check_output([sys.executable, "-E", "-c", script]))


def replay_cost(records: int) -> tuple[float, float]:
    """CPU seconds and peak megabytes of `dudo replay --json`."""
    line = json.dumps(random_game(1, Random(1))[0].to_record()) + "\n"
    with TemporaryDirectory() as folder:
        games = Path(folder, "games.jsonl")
        with games.open("w") as file:
            file.writelines(line for _ in range(records))
        command = [sys.executable, "-m", "dudo", "replay", str(games), "--json"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as replay:
            _, _, usage = os.wait4(replay.pid, 0)
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / megabyte


def against_the_release() -> float:
    """Our moves a second over the first release's, which comes from git's history."""

    def speed(checkout: Path) -> float:
        command, found = [sys.executable, random_play.__file__], {"PYTHONPATH": f"{checkout}/src"}
        return float(subprocess.check_output(command, env=os.environ | found))

    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "src"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        return median(speed(ROOT) / speed(Path(folder)) for _ in range(2 * REPEATS))


def main() -> None:
    # First, because a child's peak memory starts from its parent's.
    for records in (1, 1000, 10_000):
        print("Replaying {:,} records: {:.2f} s, {:.0f} MB".format(records, *replay_cost(records)))

    runs = [(per_second(our_moves), per_second(their_moves)) for _ in range(REPEATS)]
    ours, theirs = (median(side) for side in zip(*runs, strict=True))
    ratio = median(own / other for own, other in runs)
    print(f"Random play: {ours:,.0f} moves a second; OpenSpiel {theirs:,.0f}; ratio {ratio:.2f}")
    print(f"That is {against_the_release():.2f} times the speed of the first release")

    game = Game(RULES, 2, seed=1)
    game.play(0, Bid(2, 3))
    print(f"Views: {repeated(lambda: game.view(1)):,.0f} a second")
    print(f"Copies: {repeated(game.copy):,.0f} a second")
    cost = median(bids_per_second(10) / bids_per_second(1000) for _ in range(REPEATS))
    print(f"A bid with 1,000 players costs {cost:.2f} times as much as with 10")
    print(f"import dudo: {1000 * median(import_seconds() for _ in range(REPEATS)):.0f} ms")


if __name__ == "__main__":
    main()
