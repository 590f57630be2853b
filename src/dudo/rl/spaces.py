"""What both environments declare to Gymnasium, and how they show a game."""

from typing import Any

import numpy as np
from gymnasium import spaces

from dudo.core.options import spelled
from dudo.rl.episode import Episode

RENDER_MODES = ["ansi", "human"]


def observation_space(episode: Episode) -> spaces.Space[Any]:
    seen = episode.observe(0)
    return spaces.Dict(
        observation=spaces.Box(0, episode.encoding.highest, seen["observation"].shape, np.float32),
        action_mask=spaces.Box(0, 1, seen["action_mask"].shape, np.int8),
    )


def checked_mode(render_mode: str | None) -> str | None:
    return render_mode and spelled(render_mode, RENDER_MODES, "render mode")


def shown(text: str, render_mode: str | None) -> str | None:
    if render_mode != "human":
        return text
    print(text)
    return None
