"""Train a rival against `master` alone, and see how often it wins."""

from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial
from random import Random

from dudo.arena.entrant import FunctionEntrant
from dudo.arena.match import Match
from dudo.bots import master
from dudo.bots.master import network, play
from dudo.core.shares import interval
from dudo.engine.kind import DUDO
from dudo.engine.rules import PRESETS, Rules
from training import league, policy, workers
from training.game import FROZEN, LEARNER
from training.learner import Learner
from training.parallel_games import ParallelGames, Players
from training.policy import Weights

RATE = 1.5e-3
FIRST_MIXING, LAST_MIXING = 0.02, 0.002


def train(
    rival: Weights, rules: Rules, players: int, source: Random, clock: Iterator[float]
) -> None:
    contestants = [league.Contestant(LEARNER), *[league.Contestant(FROZEN)] * (players - 1)]
    games = ParallelGames([league.seated(rules, contestants)], 1024)
    learner, frozen = Learner(rival), policy.copy(rival)
    for gone in clock:
        mixing = FIRST_MIXING * (LAST_MIXING / FIRST_MIXING) ** gone
        learner.study(games.play(Players(rival, mixing, rival, 0, frozen)), games.showing)
        learner.step(RATE * (1 - gone))


def main() -> None:
    parser = ArgumentParser(prog="python -m training.rival", description=__doc__)
    parser.add_argument("--rules", choices=PRESETS, default="perudo")
    parser.add_argument("--players", type=int, choices=range(2, 9), default=2)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    # It starts as a copy, so all its time goes into finding faults and none into the basics.
    name, rules = "two" if given.players == 2 else "many", Rules.preset(given.rules)
    rival = policy.load(network.LEARNED / f"{name}.npz")
    workers.run(partial(train, rival, rules, given.players), given.minutes, str(given.seed))

    networks = network.trained()._replace(**{name: policy.for_play(rival)})
    seats = [FunctionEntrant("rival", partial(play.moves, networks))]
    seats += [FunctionEntrant("master", master.moves)] * (given.players - 1)
    results = Match(DUDO.format, rules, seats, given.seed).results(given.games)
    wins = sum(result.winner == 0 for result in results)
    low, high = interval(wins, given.games)
    print(f"The rival wins {wins / given.games:.1%} ({low:.1%} to {high:.1%}).")


if __name__ == "__main__":
    main()
