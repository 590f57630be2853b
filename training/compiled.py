"""The simulator, compiled. Its modules are plain Python, so the tests need no Numba."""

from dataclasses import fields
from inspect import getmembers, isfunction
from typing import Any

import numpy as np
from numba import njit
from numba.extending import register_jitable

from dudo.bots.master import choices, features, habits, stakes, table
from training import advantages, match, rollout, stand_ins

for module in (table, habits, stakes, choices, features, match, stand_ins, rollout):
    for _, function in getmembers(module, isfunction):
        if function.__module__ == module.__name__:
            register_jitable(error_model="numpy")(function)

seed = njit(rollout.seed)
advance = njit(rollout.advance)
ask = njit(rollout.ask)
answer = njit(rollout.answer)
estimate = njit(advantages.estimate)


def as_records(matches: list[match.Match]) -> Any:
    """An array whose items have the attributes of a `Match`, for the compiled functions."""
    names = [field.name for field in fields(match.Match)]
    samples = [np.asarray(getattr(matches[0], name)) for name in names]
    layout = [(name, one.dtype, one.shape) for name, one in zip(names, samples, strict=True)]
    rows = [tuple(getattr(one, name) for name in names) for one in matches]
    return np.array(rows, np.dtype(layout, align=True))
