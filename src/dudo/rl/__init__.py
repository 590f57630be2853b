"""The whole game as a PettingZoo AEC environment. It needs the extra `rl`; see docs/rl.md."""

from typing import Literal

try:
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    error.add_note('dudo.rl needs the extra rl. In the checkout, run: pip install ".[rl]"')
    raise

from dudo.engine.rules import RULEBOOK, Rules
from dudo.rl.environment import Environment, Observation

__all__ = ["env"]


def env(
    rules: Rules | str = "perudo",
    players: int = 2,
    *,
    render_mode: Literal["ansi", "human"] | None = None,
) -> AECEnv[str, Observation, int]:
    """An environment for these rules, or for the preset of that name."""
    chosen = Rules.preset(rules) if isinstance(rules, str) else rules
    RULEBOOK.check(chosen)
    return OrderEnforcingWrapper(Environment(chosen, players, render_mode))
