"""The network as PyTorch tensors."""

import os
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from dudo.arrays.position import Floats
from dudo.bots.master import network
from dudo.bots.master.calls import CALLS
from dudo.bots.master.choices import RUNGS
from dudo.bots.master.features import FACE_FEATURES, SCENE_FEATURES
from dudo.bots.master.situations import LEVELS
from training.game import INSIGHTS

Weights = dict[str, Tensor]

SCENE, FACE, BLOCKS = 192, 96, 3
OUTPUTS = ("calls", "bid_calls", "bids", "shows")
_INPUTS = ("scene", "face")


def fresh() -> Weights:
    answers = 2 * LEVELS
    layers = {
        "scene": (SCENE_FEATURES + INSIGHTS, SCENE),
        "face": (FACE_FEATURES + INSIGHTS, FACE),
        "down": (SCENE, FACE),
        "calls": (SCENE, CALLS * answers),
        "bid_calls": (FACE, CALLS * answers),
        "bids": (FACE, RUNGS * answers),
        "shows": (FACE, RUNGS * answers),
    }
    for block in range(BLOCKS):
        layers |= {f"{name}{block}": (FACE, SCENE) for name in ("up", "bid")}
        layers |= {f"scene{block}": (SCENE, SCENE), f"down{block}": (SCENE, FACE)}
        layers[f"face{block}"] = FACE, FACE
    weights = {}
    for name, (inputs, outputs) in layers.items():
        weights[name] = (
            torch.randn(inputs, outputs) * (0.01 if name in OUTPUTS else 0.7) / inputs**0.5
        )
        if name.startswith(("scene", "down")):
            weights[f"{name}_bias"] = torch.zeros(outputs)
    return weights


def load(path: Path) -> Weights:
    saved = network.load(path)
    for name in _INPUTS:
        saved[name] = np.pad(saved[name], ((0, INSIGHTS), (0, 0)))
    return {name: torch.from_numpy(one) for name, one in saved.items()}


def for_play(weights: Weights) -> dict[str, Floats]:
    """Without what only a seer is told."""
    arrays = {name: one.detach().numpy() for name, one in weights.items()}
    return arrays | {name: arrays[name][:-INSIGHTS] for name in _INPUTS}


def save(weights: Weights, path: Path) -> None:
    """The file is whole at every moment."""
    halves = {name: one.astype(np.float16) for name, one in for_play(weights).items()}
    draft = path.with_name(f"{os.getpid()} {path.name}")
    np.savez_compressed(draft, allow_pickle=False, **halves)
    draft.replace(path)


def copy(weights: Weights) -> Weights:
    return {name: one.detach().clone() for name, one in weights.items()}


def approach(follower: Weights, leader: Weights, share: float) -> None:
    for name, one in follower.items():
        one.lerp_(leader[name].detach(), share)


def outputs(weights: Weights, scene: Tensor, faces: Tensor, showing: bool) -> Tensor:
    """By position, choice and level: the score, and what the choice is expected to bring."""
    parts = network.outputs(weights, scene, faces, showing, torch.relu_)
    return torch.cat([part.flatten(1) for part in parts], dim=1).view(len(scene), -1, LEVELS, 2)
