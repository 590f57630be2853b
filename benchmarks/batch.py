"""`dudo.rl.batch` beside OpenSpiel's loop. Both make an observation and a mask for every move."""

import time
from collections.abc import Callable
from random import Random
from statistics import median
from typing import Any

import numpy as np
import pyspiel
from numba import njit

import dudo.rl
from benchmarks.random_play import RULES
from dudo.arena.workers import cores

GAMES, MOVES, REPEATS = 4096, 2_000_000, 9


@njit(nogil=True)
def drawn(masks: Any, lots: Any) -> Any:
    """One of the actions that each mask allows, each as likely as another."""
    actions = np.empty(len(masks), np.int64)
    for game, mask in enumerate(masks):
        allowed = np.int16(0)
        for flag in mask:
            allowed = np.int16(allowed + flag)
        passed, action = int(lots[game] * allowed), 0
        for flag in mask:
            passed -= flag
            action += passed >= 0
        actions[game] = action
    return actions


def ours(games: int, threads: int = 1) -> Callable[[], tuple[float, float]]:
    """Moves a second by the clock: with the drawing of random actions, and in `step` alone."""
    batch = dudo.rl.batch(RULES, 2, games, seed=1, threads=threads)
    source, seen = np.random.default_rng(1), batch.reset()

    def run() -> tuple[float, float]:
        nonlocal seen
        steps, stepping, start = MOVES // games, 0.0, time.perf_counter()
        for _ in range(steps):
            actions = drawn(seen["action_mask"], source.random(games))
            stepping -= time.perf_counter()
            seen, _, _ = batch.step(actions)
            stepping += time.perf_counter()
        return steps * games / (time.perf_counter() - start), steps * games / stepping

    run()
    return run


def theirs() -> float:
    game, source, moves = pyspiel.load_game("liars_dice", {"numdice": 5}), Random(1), 0
    start = time.perf_counter()
    for _ in range(10_000):
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(source.choice(state.legal_actions()))
        while not state.is_terminal():
            state.observation_tensor()
            state.legal_actions_mask()
            state.apply_action(source.choice(state.legal_actions()))
            moves += 1
    return moves / (time.perf_counter() - start)


def main() -> None:
    start = time.perf_counter()
    dudo.rl.batch(RULES, 2, 1).reset()
    print(f"Compiling a batch: {time.perf_counter() - start:.0f} s")
    threads = max(cores(), 2)
    batches = {
        f"{GAMES:,} games": ours(GAMES),
        f"{10 * GAMES:,} games": ours(10 * GAMES),
        f"{GAMES:,} games, {threads} threads": ours(GAMES, threads),
        f"{10 * GAMES:,} games, {threads} threads": ours(10 * GAMES, threads),
    }
    runs = [(theirs(), {name: run() for name, run in batches.items()}) for _ in range(REPEATS)]
    print(f"OpenSpiel with tensors and masks: {median(run[0] for run in runs):,.0f} moves a second")
    for name in batches:
        speed = median(own[name][0] for _, own in runs)
        whole, alone = (median(own[name][part] / other for other, own in runs) for part in (0, 1))
        print(f"{name}: {speed:,.0f} moves a second; ratio {whole:.1f}, and {alone:.1f} for step")


if __name__ == "__main__":
    main()
