"""Solves the endgames of the presets, so that `master` need not."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np

from dudo.bots.master import books, endgame
from dudo.engine.rules import PRESETS, Rules
from dudo.engine.state import first_stake
from dudo.solver.duel import Score
from dudo.solver.size import size_of
from dudo.solver.whole_game import RoundOfGame, has_palifico
from training.league import PLAIN

RULES = (
    *(Rules.preset(name) for name in PRESETS),
    PLAIN,
    Rules.preset("perudo", dice=2),
    Rules.preset("perudo", dice=1),
    Rules.preset("cacho", calza="off", calza_limit="none"),
)
LARGEST = 25_000_000
"""One die each with ten sides, or two against one with six."""


def rounds() -> dict[str, RoundOfGame]:
    return {books.title(duel): duel for duel in _rounds() if size_of(duel) <= LARGEST}


def write(path: Path) -> None:
    parts = {
        f"{title} {name}": part
        for title, duel in rounds().items()
        for name, part in books.write(duel)._asdict().items()
    }
    np.savez_compressed(path, allow_pickle=False, **parts)


def _rounds() -> Iterator[RoundOfGame]:
    for rules in RULES:
        stakes = range(1, first_stake(rules) + 1)
        for first, second, palifico in product(stakes, stakes, (False, True)):
            if palifico and not (has_palifico(rules) and 1 in (first, second) and len(stakes) > 1):
                continue
            if duel := endgame.round_of(rules, Score((first, second), palifico)):
                yield duel
