"""One seat against bots, as Gymnasium wants it."""

import warnings
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from dudo import kinds
from dudo.core.errors import DudoError
from dudo.core.options import AnyRules
from dudo.playing import Function, function_of, move_of
from dudo.rl.encoding import Observation
from dudo.rl.episode import Episode
from dudo.rl.spaces import RENDER_MODES, checked_mode, observation_space, shown

BARRED = -1.0
MOST_DEALS = 1000
_BARRED_WARNING = (
    "an action that the mask bars has lost the game at once."
    ' Choose among those of observation["action_mask"], or of env.action_masks()'
)


class SeatEnvironment(Env[Observation, int]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 (as in `Env`)

    def __init__(
        self, rules: AnyRules, rivals: Sequence[str | Function], render_mode: str | None
    ) -> None:
        listed = [rivals] if isinstance(rivals, str) or callable(rivals) else rivals
        self._rivals = [function_of(kinds.of_game(rules), rival) for rival in listed]
        self._rules, self._chance, self._bots = rules, Random(), list[Function | None]()
        self._episode, self._playing = Episode(rules, len(listed) + 1, self._chance), False
        self._player = 0
        self.render_mode = checked_mode(render_mode)
        self.observation_space = observation_space(self._episode)
        self.action_space: spaces.Space[Any] = spaces.Discrete(self._episode.encoding.actions)
        given = {"rules": rules, "rivals": rivals, "render_mode": render_mode}
        self.spec = EnvSpec("dudo/Seat-v0", "dudo.rl:seat_env", kwargs=given)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._chance.seed(self.np_random.bytes(16))
        # Under some rules a player can go out before ever being asked.
        for _ in range(MOST_DEALS):
            self._bots = [None, *self._rivals]
            self._chance.shuffle(self._bots)
            self._player = self._bots.index(None)
            self._episode = Episode(self._rules, len(self._bots), self._chance)
            self._let_rivals_play()
            if self._playing:
                return self._episode.observe(self._player), {"player": self._player}
        raise DudoError(f"in {MOST_DEALS:,} games with these rivals, the agent never got a move")

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise ResetNeeded("there is no game in play: call reset() first")
        episode, player = self._episode, self._player
        try:
            episode.step(action)
        except DudoError:
            # Gymnasium's checker, and learners that know no masks, take any action of the space.
            if not self.action_space.contains(action):
                raise
            warnings.warn(_BARRED_WARNING, RuntimeWarning, stacklevel=2)
            self._playing = False
            return episode.observe(player), BARRED, True, False, {"player": player, "barred": True}
        self._let_rivals_play()
        terminated = episode.status.places[player] is not None
        truncated = not (self._playing or terminated)
        seen, reward = episode.observe(player), episode.reward(player)
        return seen, reward, terminated, truncated, {"player": player}

    def action_masks(self) -> NDArray[np.bool]:
        """Where sb3-contrib's `MaskablePPO` looks for the mask."""
        return self._episode.observe(self._player)["action_mask"].astype(bool)

    def render(self) -> Any:
        seats = range(len(self._rivals) + 1)
        names = ["agent" if each == self._player else f"player_{each}" for each in seats]
        return shown(self._episode.rendered(names), self.render_mode)

    def _let_rivals_play(self) -> None:
        episode = self._episode
        while (asked := episode.asked) is not None and episode.status.is_in(self._player):
            if not (bot := self._bots[asked]):
                break
            view = episode.view(asked)
            episode.answer(move_of(bot, self._rules, view, episode.showdowns, self._chance))
        self._playing = episode.asked == self._player
        if self.render_mode == "human":
            self.render()
