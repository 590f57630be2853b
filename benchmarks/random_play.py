"""Random play on the plain `Game`, with nothing but the first release's names.

As a script it prints moves a second, for whichever `dudo` it finds.
"""

import time
from collections.abc import Callable
from random import Random

from dudo import Game, Rules

RULES = Rules(ones="highest")


def per_second(work: Callable[[], int]) -> float:
    start = time.process_time()
    return work() / (time.process_time() - start)


def random_game(seed: int, source: Random) -> tuple[Game, int]:
    game, moves = Game(RULES, 2, seed), 0
    while game.winner is None:
        player = game.turn
        game.play(player, source.choice(game.legal_moves(player)))
        moves += 1
    return game, moves


def our_moves() -> int:
    source = Random(1)
    return sum(random_game(seed, source)[1] for seed in range(500))


if __name__ == "__main__":
    print(max(per_second(our_moves) for _ in range(5)))
