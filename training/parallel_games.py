"""Many games at once, so that the network decides for all of them in one pass."""

from typing import Any, NamedTuple

import numpy as np
import torch

from dudo.arrays.position import NOBODY, as_array
from dudo.bots.master.calls import CALLS
from dudo.bots.master.choices import RUNGS
from dudo.bots.master.policy import question
from dudo.bots.master.sizes import width
from training import compiled, policy, ranges
from training.common import Common
from training.game import FROZEN, LeagueGame
from training.league import COMPANIES
from training.lessons import Lessons
from training.policy import Weights
from training.turns import SCORE, TURN
from training.waiting import DEEPEST

BUNDLE = 128
"""Lessons come in multiples of this, since PyTorch compiles its products anew for each size."""


class Players(NamedTuple):
    learner: Weights
    mixing: float
    """The price of being predictable, in what is at stake for each nat."""
    magnet: Weights
    pull: float
    """The price of straying from the magnet, likewise."""
    frozen: Weights | None = None


class ParallelGames:
    """`size` games at a time, drawn from `lineups`, which all need a network of the same shape."""

    def __init__(self, lineups: list[LeagueGame], size: int) -> None:
        seats, faces = max(one.players for one in lineups), width(lineups[0].sides)
        self.showing = lineups[0].show_and_reroll
        choices = CALLS + RUNGS * faces * (1 + self.showing)
        by_seat = np.zeros((size, seats), ranges.RANGE)
        by_seat["turn"] = NOBODY
        turns: Any = np.zeros(size * seats * DEEPEST + 1, TURN)
        turns["earlier"] = np.arange(len(turns)) + 1
        self._common = Common(
            lineups=as_array(lineups),
            ranges=by_seat,
            turns=turns,
            free=np.zeros(1, np.int64),
            tables=ranges.tables(),
            lessons=Lessons.blank(len(turns) + 2 * size, faces, choices),
            results=np.zeros((len(COMPANIES), 2), np.float32),
        )
        self._games: Any = as_array(lineups[:1]).repeat(size)
        self._taken = 0

    def play(self, players: Players) -> Lessons:
        """Make a move in every game, or a few. The lessons last until the next call."""
        games, lessons = self._games, self._common.lessons
        lessons.drop(self._taken)
        while lessons.filled[0] < max(0.3 * len(games), BUNDLE):
            compiled.advance(games, self._common)
            scene, faces, menu, _ = question(games, games["reads"])
            scene = np.concatenate([scene, games["insight"][:, 0]], axis=-1)
            faces = np.concatenate([faces, games["insight"][:, 1 : faces.shape[1] + 1]], axis=-1)
            outputs, prices = self._ask(players, torch.from_numpy(scene), torch.from_numpy(faces))
            compiled.answer(
                games, self._common, scene, faces, menu, outputs.numpy(), prices.numpy()
            )
        self._taken = lessons.filled[0] // BUNDLE * BUNDLE
        return Lessons._make(column[: self._taken] for column in lessons)

    def times_par(self) -> dict[str, float]:
        """The first seat's wins in each company since this was last asked, as a multiple of par."""
        named = zip(COMPANIES, self._common.results.tolist(), strict=True)
        self._common.results.fill(0)
        return {name: wins / par for name, (wins, par) in named if par}

    @torch.inference_mode()
    def _ask(
        self, players: Players, scene: torch.Tensor, faces: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        outputs = policy.outputs(players.learner, scene, faces, self.showing)
        if players.frozen:
            games = self._games
            theirs = games["brains"][np.arange(len(games)), games["asked"]] == FROZEN
            outputs[theirs] = policy.outputs(
                players.frozen, scene[theirs], faces[theirs], self.showing
            )
        prices = (players.mixing + players.pull) * outputs[..., SCORE]
        if players.pull:
            magnet = policy.outputs(players.magnet, scene, faces, self.showing)
            prices.sub_(magnet[..., SCORE], alpha=players.pull)
        return outputs, prices
