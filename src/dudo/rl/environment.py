"""The whole table, as PettingZoo wants it."""

from random import Random
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv

from dudo.core.options import AnyRules
from dudo.rl.encoding import Observation
from dudo.rl.episode import Episode
from dudo.rl.spaces import RENDER_MODES, checked_mode, observation_space, shown


class Environment(AECEnv[str, Observation, int]):
    def __init__(self, rules: AnyRules, players: int, render_mode: str | None) -> None:
        self._rules, self._chance = rules, Random()
        self._episode = Episode(rules, players, self._chance)
        self.metadata = {
            "name": self._episode.encoding.name,
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = checked_mode(render_mode)
        self._players = {f"player_{player}": player for player in range(players)}
        self.possible_agents = list(self._players)
        self.observation_spaces = dict.fromkeys(self._players, observation_space(self._episode))
        # One for each agent, so that each can be seeded by itself.
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(self._episode.encoding.actions) for agent in self._players
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance.seed(int(seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._episode = Episode(self._rules, len(self.agents), self._chance)
        self._go_on()

    def observe(self, agent: str) -> Observation:
        return self._episode.observe(self._players[agent])

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)  # type: ignore[arg-type]
            return
        self._episode.step(action)
        self._go_on()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return shown(self._episode.rendered(self.possible_agents), self.render_mode)

    def close(self) -> None:
        pass

    def _go_on(self) -> None:
        episode = self._episode
        if episode.asked is not None:
            self.agent_selection = self.possible_agents[episode.asked]
        elif episode.status.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = {agent: episode.reward(self._players[agent]) for agent in self.agents}
            self._accumulate_rewards()
        else:
            self.truncations = dict.fromkeys(self.agents, True)
