"""The network and its critic as PyTorch tensors."""

import os
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from dudo.bots.master import network
from dudo.bots.master.choices import PER_FACE
from dudo.bots.master.features import SCENE_FEATURES
from training.rollout import SECRETS

Weights = dict[str, Tensor]

_CRITIC = {
    "critic_scene": (SCENE_FEATURES, 96),
    "critic_secrets": (SECRETS, 96),
    "critic_middle": (96, 64),
    "critic_value": (64, 1),
}
OUTPUTS = ("calls", "bids", "critic_value")

GRAIN = 64
"""Batches are multiples of this, because PyTorch compiles a kernel for each new shape."""

# Half precision doubles the speed where the processor has it, and is very slow elsewhere.
PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def fresh() -> Weights:
    weights = {}
    for name, (inputs, outputs) in (network.LAYERS | _CRITIC).items():
        scale = 0.01 if name in OUTPUTS else 1
        weights[name] = torch.randn(inputs, outputs) * scale / inputs**0.5
        if name in (*network.BIASED, "critic_scene", "critic_middle"):
            weights[f"{name}_bias"] = torch.zeros(outputs)
    return weights


def load(path: Path) -> Weights:
    """A saved network, with a new critic."""
    with np.load(path) as saved:
        return fresh() | {name: torch.from_numpy(saved[name]).float() for name in saved}


def save(weights: Weights, path: Path) -> None:
    """Keep the network, but not its critic. The file is whole at every moment."""
    kept = {name: one.half().numpy() for name, one in weights.items() if "critic" not in name}
    draft = path.with_name(f"{os.getpid()} {path.name}")
    np.savez_compressed(draft, allow_pickle=False, **kept)
    draft.replace(path)


def working_copy(weights: Weights) -> Weights:
    return {name: one.to(PRECISION, copy=True) for name, one in weights.items()}


def scores(
    weights: Weights, scene: Tensor, faces: Tensor, allowed: Tensor
) -> tuple[Tensor, Tensor]:
    """The score of every choice, and the log-odds that each bid is true."""
    calls, rows = network.scores(weights, scene.to(PRECISION), faces.to(PRECISION), torch.relu_)
    bids, truths = rows.float().split(PER_FACE, dim=2)
    choices = torch.cat([calls.float(), bids.flatten(1)], dim=1)
    return torch.where(allowed, choices, -1e4), truths


def value(weights: Weights, scene: Tensor, secrets: Tensor) -> Tensor:
    """What the critic, which sees all dice, expects from playing on rather than calling."""
    known = torch.addmm(weights["critic_scene_bias"], scene.to(PRECISION), weights["critic_scene"])
    first = torch.addmm(known, secrets.to(PRECISION), weights["critic_secrets"]).relu_()
    second = torch.addmm(weights["critic_middle_bias"], first, weights["critic_middle"]).relu_()
    return (second @ weights["critic_value"]).float()[:, 0]
