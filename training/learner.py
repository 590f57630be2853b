"""Proximal policy optimisation, with a bonus for mixing that keeps self-play from cycling."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from dudo.arrays.position import Floats
from dudo.bots.master.choices import CALZA, FIRST_BID, PER_FACE, RUNGS
from training import compiled
from training.muon import Muon
from training.parallel_games import Experience
from training.policy import GRAIN, OUTPUTS, Weights, scores, value, working_copy
from training.rollout import NEXT_IS_SCRIPTED, Decisions

BATCH = 4096
CLIP = 0.25
TRUTH_WEIGHT = 0.3


class Batch(NamedTuple):
    scene: Tensor
    faces: Tensor
    allowed: Tensor
    choice: Tensor
    chance: Tensor
    call_rewards: Tensor
    truths: Tensor
    secrets: Tensor
    alive: Tensor
    expected: Tensor
    advantage: Tensor


class Learner:
    """Improves `weights` in place. Learners in several processes may share them.

    With a `base`, they are only the difference from it, and so ride on whatever the base learns.
    """

    def __init__(self, weights: Weights, base: Weights | None = None) -> None:
        self._weights, self._base = weights, base
        inner = [name for name, one in weights.items() if one.ndim == 2 and name not in OUTPUTS]
        outer = [one for name, one in weights.items() if name not in inner]
        self._adam = torch.optim.Adam(outer, betas=(0.9, 0.99), fused=True)
        self._muon = Muon([weights[name] for name in inner], decay=0.7 if base else 0.02)

    def network(self) -> Weights:
        if self._base is None:
            return working_copy(self._weights)
        return working_copy({name: one + self._base[name] for name, one in self._weights.items()})

    def learn(self, experiences: Iterable[Experience], rate: float, mixing: float) -> None:
        """One pass over decisions and their rewards."""
        batches = [
            (everything, rows)
            for everything in (self._appraise(*pair) for pair in experiences)
            for rows in _shuffled(len(everything.scene))
        ]
        for index in torch.randperm(len(batches)).tolist():
            everything, rows = batches[index]
            batch = Batch(*(column.index_select(0, rows) for column in everything))
            self._step(batch, rate * (len(rows) / BATCH) ** 0.5, mixing)

    def _appraise(self, log: Decisions, rewards: Floats) -> Batch:
        columns = {name: torch.from_numpy(column) for name, column in log._asdict().items()}
        expected = value(self.network(), columns["scene"], columns["secrets"])
        advantages = np.zeros(len(expected), np.float32)
        compiled.estimate(log, rewards, expected.numpy(), advantages)
        columns |= {"expected": expected, "advantage": torch.from_numpy(advantages)}
        return Batch(*(columns[name] for name in Batch._fields))

    def _step(self, batch: Batch, rate: float, mixing: float) -> None:
        working = {name: one.requires_grad_() for name, one in self.network().items()}
        _loss(working, batch, mixing).backward()
        for name, one in self._weights.items():
            gradient = working[name].grad
            assert gradient is not None
            one.grad = gradient.float()
        torch.nn.utils.clip_grad_norm_(self._weights.values(), 0.5, foreach=True)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        self._muon.step(rate)


def _shuffled(rows: int) -> list[Tensor]:
    """Row numbers in full batches; or, if there are too few for one, in a smaller one."""
    size = min(BATCH, rows - rows % (4 * GRAIN))
    return list(torch.randperm(rows)[: rows - rows % size].split(size)) if size else []


def _loss(weights: Weights, batch: Batch, mixing: float) -> Tensor:
    choices, truths = scores(weights, batch.scene, batch.faces, batch.allowed)
    chances, logs = choices.softmax(1), choices.log_softmax(1)
    ratio = chances.gather(1, batch.choice.long()[:, None])[:, 0] / batch.chance
    clipped = ratio.clamp(1 - CLIP, 1 + CLIP)
    playing_on = torch.minimum(ratio * batch.advantage, clipped * batch.advantage)
    calling = (chances[:, : CALZA + 1] * (batch.call_rewards - batch.expected[:, None])).sum(1)
    # A move matters less among more players, where the same bonus would drown it.
    entropy = -(chances * logs).sum(1) * 2 / batch.alive
    # There is less to hide from a player who cannot learn.
    entropy = entropy * (1 - 0.6 * batch.secrets[:, NEXT_IS_SCRIPTED])

    error = value(weights, batch.scene, batch.secrets) - batch.expected - batch.advantage
    critic = error.square() * (batch.choice > CALZA)
    open_rungs = batch.allowed[:, FIRST_BID:].unflatten(1, (-1, PER_FACE))[..., :RUNGS]
    guesses = binary_cross_entropy_with_logits(truths, batch.truths, open_rungs.float())
    return (critic - playing_on - calling - mixing * entropy).mean() + TRUTH_WEIGHT * guesses
