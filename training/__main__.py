"""Make all that `master` has learned from nothing: its two networks, and its books."""

from argparse import ArgumentParser
from functools import partial
from pathlib import Path

from dudo.bots.master.books import SHELF
from dudo.bots.master.network import LEARNED, Networks
from training import books, self_play, workers

PARTS = (*Networks._fields, "books")


def main() -> None:
    parser = ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--minutes", type=float, default=105, help="for each network")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    parser.add_argument("--out", type=Path, default=LEARNED, metavar="FOLDER")
    given = parser.parse_args()

    given.out.mkdir(parents=True, exist_ok=True)
    with workers.pool(given.jobs) as pool:
        jobs = [
            pool.submit(books.write, given.out / SHELF.name)
            if part == "books"
            else pool.submit(
                workers.run,
                partial(self_play.train, part, given.out / f"{part}.npz"),
                given.minutes,
                f"{given.seed} {part}",
            )
            for part in given.only
        ]
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main()
