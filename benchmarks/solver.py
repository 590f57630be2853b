"""CPU time to an exploitability of 1e-3, beside OpenSpiel's CFR+ in C++. Needs open_spiel."""

import json
import resource
import subprocess
import sys
import time

import pyspiel

from dudo import Rules
from dudo.solver.duel import Duel
from dudo.solver.equilibrium import ITERATIONS_A_CHECK, equilibrium
from dudo.solver.passes import Passes

TARGET = 1e-3


def ours() -> float:
    """With setting up, and with all its checks."""
    start = time.process_time()
    equilibrium(Passes(Duel(Rules(ones="highest"), (1, 1)), TARGET), TARGET)
    return time.process_time() - start


def theirs() -> float:
    """The iterations alone."""
    game, seconds = pyspiel.load_game("liars_dice"), 0.0
    solver = pyspiel.CFRPlusSolver(game)
    while pyspiel.exploitability(game, solver.average_policy()) > TARGET:
        start = time.process_time()
        for _ in range(ITERATIONS_A_CHECK):
            solver.evaluate_and_update_policy()
        seconds += time.process_time() - start
    return seconds


def two_dice_against_one() -> str:
    game = "--rules=dudo", "--set=raising=quantity", "--dice=2,1", f"--target={TARGET}", "--json"
    found = json.loads(subprocess.check_output([sys.executable, "-m", "dudo", "solve", *game]))
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return (
        f"{usage.ru_utime + usage.ru_stime:.0f} s, {megabytes:.0f} MB, value {found['value']:.3f}"
    )


if __name__ == "__main__":
    print(f"Two dice against one: {two_dice_against_one()}")
    before, other, after = ours(), theirs(), ours()
    own = (before + after) / 2
    print(f"One die each: {own:.2f} s; OpenSpiel {other:.1f} s; ratio {other / own:.0f}")
