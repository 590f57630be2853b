"""One step of learning: along the pushes of some lessons, and towards what their moves brought."""

import torch
from torch.nn.functional import softshrink

from dudo.bots.master.situations import LEVELS
from training import policy
from training.lessons import Lessons
from training.muon import MOMENTUM, Muon
from training.policy import OUTPUTS, Weights
from training.turns import EXPECTED, SCORE

CRITIC = 1.0
DECAY = 0.02
LOUD, HUSH = 10.0, 1e-3
"""A score that is further than this from zero is pushed back this hard, or it would run away."""


class Learner:
    """Improves `weights` in place."""

    def __init__(self, weights: Weights) -> None:
        self._weights = {name: one.requires_grad_() for name, one in weights.items()}
        inner = [name for name, one in weights.items() if one.ndim == 2 and name not in OUTPUTS]
        outer = [one for name, one in weights.items() if name not in inner]
        self._adam = torch.optim.Adam(outer, betas=(MOMENTUM, 0.99), fused=True)
        self._muon = Muon([weights[name] for name in inner], DECAY)

    def study(self, lessons: Lessons, showing: bool) -> None:
        scene, faces, pushes, taught, targets, heeds, _ = map(torch.from_numpy, lessons)
        outputs = policy.outputs(self._weights, scene, faces, showing)
        with torch.no_grad():
            slopes = torch.zeros_like(outputs)
            slopes[..., SCORE] = (
                HUSH * softshrink(outputs[..., SCORE], LOUD) * (pushes != 0) - pushes
            )
            places = taught[..., None].expand(-1, -1, LEVELS)
            errors = outputs[..., EXPECTED].gather(1, places) - targets
            slopes[..., EXPECTED].scatter_add_(1, places, CRITIC * heeds * errors)
        outputs.backward(slopes)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        self._muon.step(rate)
        for one in self._weights.values():
            one.grad = None
