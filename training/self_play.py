"""The training of one of `master`'s networks in its league."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from training import league, policy
from training.learner import Learner
from training.parallel_games import ParallelGames, Players

RATE, LAST_RATE = 2e-3, 0.03
FIRST_MIXING, LAST_MIXING = 0.045, 0.012
PULL, DRIFT = 0.8, 0.08
"""The magnet is the network of a moment ago, and drifts this far towards it at each step. Without
its pull, bluffing and doubting chase each other in circles."""
SETTLING = 0.15
"""The last share of training, whose weights are averaged."""
SAVES = 10
LINEUPS = 5000


def train(name: str, path: Path, source: Random, clock: Iterator[float]) -> None:
    streams = [
        (
            stream,
            ParallelGames([league.lineup(source, stream) for _ in range(LINEUPS)], stream.games),
        )
        for stream in league.STREAMS[name]
    ]
    weights = policy.fresh()
    learner, magnet, mean = Learner(weights), policy.copy(weights), policy.copy(weights)
    decisions = averaged = saves = 0
    for step, gone in enumerate(clock):
        left = 1 - gone
        players = Players(
            weights, LAST_MIXING * (FIRST_MIXING / LAST_MIXING) ** left**2, magnet, PULL
        )
        for offset, (stream, games) in enumerate(streams):
            if (step + offset) % stream.every == 0:
                lessons = games.play(players)
                learner.study(lessons, games.showing)
                decisions += len(lessons.scene)
        learner.step(RATE * max(left, LAST_RATE))

        averaged = averaged + 1 if left < SETTLING else 1
        policy.approach(magnet, weights, DRIFT)
        policy.approach(mean, weights, 1 / averaged)
        if gone * SAVES >= saves + 1:
            saves += 1
            policy.save(mean, path)
            wins = streams[0][1].times_par().items()
            results = ", ".join(f"{company} {times:.2f}" for company, times in wins)
            print(f"{name}: {gone:4.0%}, {decisions / 1e6:.1f}M decisions; {results}", flush=True)
    policy.save(mean, path)
