"""Many games at once, so that each network decides for all of them in one pass."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import torch

from dudo.arrays.compiled import as_array
from dudo.arrays.position import Floats
from dudo.bots.master.choices import width
from dudo.bots.master.play import RAREST
from training import compiled
from training.game import LeagueGame
from training.league import COMPANIES
from training.policy import GRAIN, Weights, scores
from training.rollout import BRAINS, RESTING, SCRIPTED, VETERAN, Common, Decisions

# Room for the rounds that are still being played when enough decisions have been made.
_SPARE_ROWS_A_GAME = 100


class Experience(NamedTuple):
    log: Decisions
    rewards: Floats


class ParallelGames:
    """`size` games at a time, drawn from `lineups`, which all need the same width of network."""

    def __init__(self, lineups: list[LeagueGame], size: int, decisions: int) -> None:
        self._lineups = as_array(lineups)
        self._games: Any = np.zeros(size, self._lineups.dtype)
        self._decisions = decisions
        rows = decisions + size * _SPARE_ROWS_A_GAME
        self._logs = [Decisions.blank(rows, width(lineups[0].sides)) for _ in range(BRAINS)]
        self._common = Common.blank(size, rows, len(COMPANIES))

    def play(self, brains: Mapping[int, Weights]) -> list[Experience]:
        """Play whole rounds until enough decisions are made, and return those of each brain."""
        rows = [0] * BRAINS
        self._common.waiting_for.fill(SCRIPTED)
        while (self._common.waiting_for != RESTING).any():
            closing = sum(rows) >= self._decisions
            compiled.advance(self._games, self._lineups, self._common, closing)
            for brain, weights in brains.items():
                rows[brain] = self._decide(brain, weights, rows[brain])
        return [
            Experience(Decisions._make(column[:count] for column in log), rewards[:count])
            for log, rewards, count in zip(self._logs, self._common.rewards, rows, strict=True)
        ]

    def report(self) -> str:
        """The first seat's wins in each company since the last report, as a multiple of par."""
        lines = []
        for size, results in zip(("two", "more"), self._common.results.tolist(), strict=True):
            named = zip(COMPANIES, results, strict=True)
            if figures := [f"{name} {wins / par:.2f}" for name, (wins, par) in named if par]:
                lines.append(f"\n  {size} players: {', '.join(figures)}")
        self._common.results.fill(0)
        return "".join(lines)

    def _decide(self, brain: int, weights: Weights, first: int) -> int:
        log = self._logs[brain]
        assert first + len(self._games) + GRAIN <= len(log.scene)
        end = compiled.ask(self._games, self._common, brain, log, first)
        if end > first:
            padded = end + (first - end) % GRAIN
            with torch.inference_mode():
                inputs = (torch.from_numpy(column[first:padded]) for column in log[:3])
                chances = scores(weights, *inputs)[0][: end - first].softmax(1)
                if brain == VETERAN:
                    # It has done with learning, and plays as `master` does against people.
                    chances *= chances >= RAREST * chances.amax(1, keepdim=True)
                    chances /= chances.sum(1, keepdim=True)
            compiled.answer(self._games, self._common, log, first, chances.numpy())
        return end
