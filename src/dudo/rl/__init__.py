"""The games for reinforcement learning; see docs/rl.md. The names in `__all__` are public."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

from dudo import kinds
from dudo.core.options import AnyRules
from dudo.playing import Function
from dudo.rl.encoding import Observation
from dudo.rl.policies import bot, move, observe

if TYPE_CHECKING:
    from pettingzoo import AECEnv

    from dudo.rl.dudo.batches.batch import Batch
    from dudo.rl.seat import SeatEnvironment

__all__ = ["batch", "bot", "env", "move", "observe", "seat_env"]

RenderMode = Literal["ansi", "human"] | None


def env(
    rules: AnyRules | str = "perudo", players: int = 2, *, render_mode: RenderMode = None
) -> "AECEnv[str, Observation, int]":
    """The whole table for PettingZoo, under these rules or the preset of that name."""
    with _needing("rl", "env"):
        from pettingzoo.utils import OrderEnforcingWrapper

        from dudo.rl.environment import Environment
    return OrderEnforcingWrapper(Environment(_rules(rules), players, render_mode))


def seat_env(
    rules: AnyRules | str = "perudo",
    rivals: Sequence[str | Function] = ("odds",),
    *,
    render_mode: RenderMode = None,
) -> "SeatEnvironment":
    """One seat for Gymnasium. Each rival is a level's name, or a bot that is a function."""
    with _needing("rl", "seat_env"):
        from dudo.rl.seat import SeatEnvironment
    return SeatEnvironment(_rules(rules), rivals, render_mode)


def batch(
    rules: AnyRules | str, players: int, games: int, seed: int | None = None, *, threads: int = 1
) -> "Batch":
    """Many games of Dudo, stepped at once by compiled code."""
    with _needing("compiled", "batch"):
        from dudo.rl.dudo.batches.batch import Batch
    return Batch(_rules(rules), players, games, seed, threads)


def _rules(given: AnyRules | str) -> AnyRules:
    if isinstance(given, str):
        return kinds.of_rules({"preset": given}).rulebook.preset(given)
    return given


@contextmanager
def _needing(extra: str, function: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"dudo.rl.{function} needs {error.name}, from the extra {extra}."
            f' In the checkout, run: pip install ".[{extra}]"',
            name=error.name,
        ) from None
