"""Train `master` from nothing, and write its weights."""

from argparse import ArgumentParser
from functools import partial
from pathlib import Path

import torch

from dudo.bots.master.network import WEIGHTS
from training import policy, self_play, workers


def main() -> None:
    parser = ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--resume", type=Path, metavar="WEIGHTS", help="start from these instead")
    parser.add_argument("--done", type=float, default=0, help="the share of training behind them")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args()

    torch.manual_seed(given.seed)
    master = policy.load(given.resume) if given.resume else policy.fresh()
    challenger = {name: torch.zeros_like(one) for name, one in master.items()}
    train = partial(self_play.train, master, challenger, given.out, given.done)
    workers.run(train, given.minutes, given.jobs, given.seed)


if __name__ == "__main__":
    main()
