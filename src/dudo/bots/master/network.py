"""The network: it passes twice between the scene and the faces, then scores every choice.

All faces share their weights. The arithmetic is the same for NumPy arrays, in play, and for
PyTorch tensors, in training.
"""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from dudo.arrays.position import Floats
from dudo.bots.master.choices import FIRST_BID, PER_FACE, RUNGS
from dudo.bots.master.features import FACE_FEATURES, SCENE_FEATURES

WEIGHTS = Path(__file__).with_name("weights.npz")

_SCENE, _FACE = 128, 64

LAYERS = {
    "scene1": (SCENE_FEATURES, _SCENE),
    "face1": (FACE_FEATURES, _FACE),
    "down1": (_SCENE, _FACE),
    "up1": (_FACE, _SCENE),
    "scene2": (_SCENE, _SCENE),
    "face2": (_FACE, _FACE),
    "down2": (_SCENE, _FACE),
    "up2": (_FACE, _SCENE),
    "scene3": (_SCENE, _SCENE),
    "face3": (_FACE, _FACE),
    "calls": (_SCENE, FIRST_BID),
    "bids": (_FACE, PER_FACE + RUNGS),
}
"""Each layer's inputs and outputs."""

BIASED = ("scene1", "down1", "scene2", "down2", "scene3", "calls")


@cache
def trained() -> dict[str, Floats]:
    with np.load(WEIGHTS) as saved:
        return {name: saved[name].astype(np.float32) for name in saved}


def scores(
    weights: Mapping[str, Any], scene: Any, faces: Any, relu: Callable[[Any], Any]
) -> tuple[Any, Any]:
    """For a batch: the scores of the moves that are not bids, and a row for each face.

    A face's row holds the scores of its bids, then the log-odds that each rung is true. Play has
    no use for those, but having to guess them teaches the network to read bids.
    """

    def layer(name: str, inputs: Any) -> Any:
        outputs = inputs @ weights[name]
        return outputs + weights[f"{name}_bias"] if name in BIASED else outputs

    scene = relu(layer("scene1", scene))
    faces = relu(layer("face1", faces) + layer("down1", scene)[:, None])
    scene = scene + relu(layer("scene2", scene) + layer("up1", faces.sum(1) / 4))
    faces = relu(layer("face2", faces) + layer("down2", scene)[:, None])
    scene = relu(layer("scene3", scene) + layer("up2", faces.sum(1) / 4))
    faces = faces + relu(layer("face3", faces))
    return layer("calls", scene), layer("bids", faces)
