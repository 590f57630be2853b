"""The training of `master` in its league."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from training import league, policy
from training.learner import Learner
from training.parallel_games import ParallelGames
from training.policy import Weights
from training.rollout import CHALLENGER, MASTER, VETERAN

RATE = 1.7e-3
FIRST_MIXING, LAST_MIXING = 0.06, 0.032
"""The bonus for mixing, in dice at stake for each nat. With much less, odd bids die out in
self-play, and the answers to them go untrained."""
SAVES = 15
"""This many times the weights are saved, join the veterans, and are reported on."""
SETTLING = 0.25
"""The last share of training, whose weights are averaged. The master and its challenger chase
each other in circles, so it is always open to one attack or another; its mean is much less so."""

LINEUPS = 6000
# Dice with many sides need a wider network, and so games of their own, now and then.
MANY_SIDES_EVERY = 4


def train(
    master: Weights,
    challenger: Weights,
    path: Path,
    done: float,
    source: Random,
    clock: Iterator[float],
) -> None:
    """`done` is the share of training that `master` has been through already."""
    usual, wide = (
        ParallelGames([league.lineup(source, many_sides) for _ in range(LINEUPS)], size, 40 * size)
        for many_sides, size in ((False, 2048), (True, 512))
    )
    learner, challenging = Learner(master), Learner(challenger, base=master)
    veterans = [learner.network()]
    mean = {name: one.clone() for name, one in master.items()}
    decisions = averaged = 0
    for turn, gone in enumerate(clock):
        playing = [usual] if turn % MANY_SIDES_EVERY else [usual, wide]
        veteran = source.choice(veterans[len(veterans) > 1 :])
        brains = {MASTER: learner.network(), CHALLENGER: challenging.network(), VETERAN: veteran}
        played = [games.play(brains) for games in playing]

        left = (1 - done) * (1 - gone)
        rate = RATE * max(left**1.5, 0.1)
        mixing = LAST_MIXING * (FIRST_MIXING / LAST_MIXING) ** left
        learner.learn([each[MASTER] for each in played], rate, mixing)
        # The challenger is the keener of the two, so that it finds a fault while it is there.
        challenging.learn([each[CHALLENGER] for each in played], rate + RATE / 3, mixing / 2)
        decisions += sum(len(each[MASTER].rewards) for each in played)

        averaged = averaged + 1 if left < SETTLING else 1
        for name, one in mean.items():
            one.lerp_(master[name], 1 / averaged)
        if gone * SAVES >= len(veterans):
            veterans.append(learner.network())
            policy.save(mean, path)
            print(f"{gone:4.0%} {decisions / 1e6:5.1f}M decisions{usual.report()}", flush=True)
    policy.save(mean, path)
