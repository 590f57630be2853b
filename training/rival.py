"""Train a rival against `master` alone, under the plain rules, and see how often it wins."""

from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

import torch

from dudo.arena.entrant import FunctionEntrant
from dudo.arena.match import Match
from dudo.arena.shares import interval
from dudo.bots.master import play
from dudo.bots.master.network import WEIGHTS
from dudo.engine.kind import DUDO
from training import league, policy, workers
from training.learner import Learner
from training.parallel_games import ParallelGames
from training.policy import Weights
from training.rollout import CHALLENGER, VETERAN

RATE = 1.5e-3
FIRST_MIXING, LAST_MIXING = 0.02, 0.002


def train(
    rival: Weights, master: Weights, players: int, source: Random, clock: Iterator[float]
) -> None:
    contestants = [league.Contestant(CHALLENGER), *[league.Contestant(VETERAN)] * (players - 1)]
    games = ParallelGames([league.seated(league.PLAIN, contestants, "challenged")], 2048, 60_000)
    learner, frozen = Learner(rival), policy.working_copy(master)
    decisions = reports = 0
    for gone in clock:
        experience = games.play({CHALLENGER: learner.network(), VETERAN: frozen})[CHALLENGER]
        mixing = FIRST_MIXING * (LAST_MIXING / FIRST_MIXING) ** gone
        learner.learn([experience], RATE * (1 - gone), mixing)
        decisions += len(experience.rewards)
        if 5 * gone > reports + 0.9:
            reports += 1
            print(f"{gone:4.0%} {decisions / 1e6:5.1f}M decisions{games.report()}", flush=True)


def main() -> None:
    parser = ArgumentParser(prog="python -m training.rival", description=__doc__)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--weights", type=Path, default=WEIGHTS, help="those of the master")
    given = parser.parse_args()

    torch.manual_seed(given.seed)
    # It starts as a copy, so all its time goes into finding faults and none into the basics.
    master, rival = policy.load(given.weights), policy.load(given.weights)
    workers.run(partial(train, rival, master, given.players), given.minutes, given.jobs, given.seed)

    seats = [_seat("rival", rival), *[_seat("master", master)] * (given.players - 1)]
    results = Match(DUDO.format, league.PLAIN, seats, given.seed).results(given.games, given.jobs)
    wins = sum(result.winner == 0 for result in results)
    low, high = interval(wins, given.games)
    print(f"The rival wins {wins / given.games:.1%} ({low:.1%} to {high:.1%}).")


def _seat(name: str, weights: Weights) -> FunctionEntrant:
    arrays = {layer: one.numpy() for layer, one in weights.items()}
    return FunctionEntrant(name, partial(play.moves, arrays))


if __name__ == "__main__":
    main()
