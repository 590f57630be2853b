"""The figures of docs/bots.md: how often each bot wins, and how long it takes to move."""

from argparse import ArgumentParser

from benchmarks.bots import figures

FIGURES = {
    "speed": figures.speed,
    "strength": figures.strength,
    "crowds": figures.crowds,
    "soundness": figures.soundness,
    "released": figures.released,
}


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.bots", description=__doc__)
    parser.add_argument("figure", choices=FIGURES, nargs="?", help="all of them, if left out")
    parser.add_argument("--games", type=int, default=2000, help="for each cell of a table")
    parser.add_argument("--seed", type=int, default=2718)
    given = parser.parse_args()
    for name in [given.figure] if given.figure else FIGURES:
        FIGURES[name](given.games, given.seed)


if __name__ == "__main__":
    main()
