"""The network: it passes between the scene and the faces, then scores every choice for every cup.

All faces share their weights. The arithmetic is the same for NumPy arrays, in play, and for
PyTorch tensors, in training.
"""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from dudo.arrays.position import Floats
from dudo.bots.master.features import STANDING

LEARNED = Path(__file__).with_name("learned")

Weights = Mapping[str, Any]


class Networks(NamedTuple):
    """By how many players are left. Each has a file of its name."""

    two: Weights
    many: Weights


@cache
def trained(folder: Path = LEARNED) -> Networks:
    return Networks._make(load(folder / f"{name}.npz") for name in Networks._fields)


def load(path: Path) -> dict[str, Floats]:
    with np.load(path) as saved:
        return {name: saved[name].astype(np.float32) for name in saved}


def outputs(
    weights: Weights, scene: Any, faces: Any, showing: bool, relu: Callable[[Any], Any]
) -> list[Any]:
    """For the calls, the bids and, if `showing`, the bids that show dice: an array by position,
    choice and level, whose last axis has a score and then what the choice is expected to bring."""

    def layer(name: str, inputs: Any) -> Any:
        return inputs @ weights[name]

    standing = faces[..., STANDING, None]
    scene = relu(layer("scene", scene) + weights["scene_bias"])
    faces = relu(layer("face", faces) + (layer("down", scene) + weights["down_bias"])[:, None])
    block = 0
    while f"scene{block}" in weights:
        gathered = layer(f"up{block}", faces.mean(1)) + layer(
            f"bid{block}", (faces * standing).sum(1)
        )
        scene = scene + relu(
            layer(f"scene{block}", scene) + gathered + weights[f"scene{block}_bias"]
        )
        told = layer(f"down{block}", scene) + weights[f"down{block}_bias"]
        faces = faces + relu(layer(f"face{block}", faces) + told[:, None])
        block += 1
    calls = layer("calls", scene) + layer("bid_calls", (faces * standing).sum(1))
    return [calls, *(layer(name, faces) for name in ("bids", "shows")[: 1 + showing])]
