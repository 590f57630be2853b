"""A hall of matches, and the networks that play in it."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import torch

from dudo.bots.master.choices import width
from dudo.bots.master.habits import READS
from dudo.bots.master.play import RAREST
from dudo.bots.master.table import Floats
from training import compiled
from training.league import COMPANIES
from training.match import Match
from training.policy import GRAIN, Weights, scores
from training.rollout import BRAINS, RESTING, SCRIPTED, VETERAN, Decisions, Floor

# Room for the rounds that are still being played when enough decisions have been made.
_SPARE_ROWS_A_MATCH = 100


class Played(NamedTuple):
    log: Decisions
    rewards: Floats


class Hall:
    """`size` matches at a time, drawn from `lineups`, which all need the same width of network."""

    def __init__(self, lineups: list[Match], size: int, decisions: int) -> None:
        self._lineups = compiled.as_records(lineups)
        self._matches = np.zeros(size, self._lineups.dtype)
        self._decisions = decisions
        rows = decisions + size * _SPARE_ROWS_A_MATCH
        self._logs = [Decisions.blank(rows, width(lineups[0].sides)) for _ in range(BRAINS)]
        self._floor = Floor(
            waiting_for=np.zeros(size, np.int64),
            rewards=np.zeros((BRAINS, rows), np.float32),
            impressions=np.zeros((2, READS), np.float32),
            results=np.zeros((2, len(COMPANIES), 2), np.float32),
        )

    def play(self, brains: Mapping[int, Weights]) -> list[Played]:
        """Play whole rounds until enough decisions are made, and return those of each brain."""
        rows = [0] * BRAINS
        self._floor.waiting_for.fill(SCRIPTED)
        while (self._floor.waiting_for != RESTING).any():
            closing = sum(rows) >= self._decisions
            compiled.advance(self._matches, self._lineups, self._floor, closing)
            for brain, weights in brains.items():
                rows[brain] = self._decide(brain, weights, rows[brain])
        return [
            Played(Decisions(*(column[:count] for column in log)), rewards[:count])
            for log, rewards, count in zip(self._logs, self._floor.rewards, rows, strict=True)
        ]

    def report(self) -> str:
        """The first seat's wins in each company since the last report, as a multiple of par."""
        lines = []
        for size, results in zip(("two", "more"), self._floor.results.tolist(), strict=True):
            named = zip(COMPANIES, results, strict=True)
            if figures := [f"{name} {wins / par:.2f}" for name, (wins, par) in named if par]:
                lines.append(f"\n  {size} players: {', '.join(figures)}")
        self._floor.results.fill(0)
        return "".join(lines)

    def _decide(self, brain: int, weights: Weights, first: int) -> int:
        log = self._logs[brain]
        assert first + len(self._matches) + GRAIN <= len(log.scene)
        end: int = compiled.ask(self._matches, self._floor, brain, log, first)
        if end > first:
            padded = end + (first - end) % GRAIN
            with torch.inference_mode():
                inputs = (torch.from_numpy(column[first:padded]) for column in log[:3])
                chances = scores(weights, *inputs)[0][: end - first].softmax(1)
                if brain == VETERAN:
                    # It has done with learning, and plays as `master` does at a real table.
                    chances *= chances >= RAREST * chances.amax(1, keepdim=True)
                    chances /= chances.sum(1, keepdim=True)
            compiled.answer(self._matches, self._floor, log, first, chances.numpy())
        return end
