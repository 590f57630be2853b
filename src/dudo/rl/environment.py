"""Turns, offers of Calza and rewards, as PettingZoo wants them."""

from dataclasses import replace
from random import Random
from typing import Any, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from dudo.bots.bot import round_limit
from dudo.core.events import Faces, Played
from dudo.core.options import spelled
from dudo.core.turns import in_order_of_asking, roll_while_due
from dudo.engine.errors import DudoError
from dudo.engine.kind import DUDO
from dudo.engine.moves import Bid, Move
from dudo.engine.rules import Rules
from dudo.engine.seating import new_game
from dudo.engine.showdown import calza_changes
from dudo.engine.state import first_stake
from dudo.engine.transition import advance
from dudo.engine.view import view
from dudo.rl.actions import Actions, Pick, Wait
from dudo.rl.features import features
from dudo.rl.rendering import rendered

_RENDER_MODES = ["ansi", "human"]


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


class Environment(AECEnv[str, Observation, int]):
    def __init__(self, rules: Rules, players: int, render_mode: str | None) -> None:
        self.metadata = {
            "name": "dudo_v0",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode and spelled(render_mode, _RENDER_MODES, "render mode")
        self._rules, self._state, self._chance = rules, new_game(rules, players), Random()
        self._players = {f"player_{player}": player for player in range(players)}
        self.possible_agents = list(self._players)
        # Where Calza adds dice or lives there is no greatest table, but the spaces need one.
        self._most_at_stake = first_stake(rules) * players * (2 if _can_grow(rules) else 1)
        most_dice = rules.dice * players if rules.lives else self._most_at_stake
        self._picked: Faces = ()
        self._to_ask: list[int] = []
        self._actions = Actions(rules.sides, most_dice)
        size = features(view(self._state, 0), (), rules).shape
        observations: spaces.Space[Any] = spaces.Dict(
            observation=spaces.Box(0, max(most_dice, self._most_at_stake) + 1, size, np.float32),
            action_mask=spaces.Box(0, 1, (self._actions.count,), np.int8),
        )
        self.observation_spaces = dict.fromkeys(self._players, observations)
        self.action_spaces = {agent: self._new_action_space() for agent in self._players}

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
        self._state = new_game(self._rules, len(self.agents))
        self._picked = ()
        self._begin_turn()

    def observe(self, agent: str) -> Observation:
        own = view(self._state, self._players[agent])
        acts = agent == self.agent_selection and bool(self._to_ask)
        picked = self._picked if acts else ()
        return {
            "observation": features(own, picked, self._rules),
            "action_mask": self._actions.mask(own, picked) * acts,
        }

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)  # type: ignore[arg-type]
            return
        mask = self._actions.mask(view(self._state, self._players[agent]), self._picked)
        if action is None or not self.action_spaces[agent].contains(action) or not mask[action]:
            raise DudoError(
                f"{agent} may not take action {action}; its action_mask says which it may"
            )
        match self._actions.meaning(int(action)):
            case Wait():
                self._to_ask.pop(0)
                self.agent_selection = self.possible_agents[self._to_ask[0]]
            case Pick(face):
                self._picked += (face,)
            case move:
                self._play(self._players[agent], move)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        text = rendered(view(self._state, None), self.possible_agents)
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        pass

    def _new_action_space(self) -> spaces.Space[Any]:
        """One for each agent, so that each can be seeded by itself."""
        return spaces.Discrete(self._actions.count)

    def _play(self, player: int, move: Move) -> None:
        state = self._state
        advance(
            state,
            Played(player, replace(move, show=self._picked) if isinstance(move, Bid) else move),
        )
        self._picked, self._to_ask = (), []
        limit = round_limit(self._rules, state.players)
        if state.winner is not None:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict.fromkeys(self.agents, -1 / (state.players - 1))
            self.rewards[self.possible_agents[state.winner]] = 1.0
            self._accumulate_rewards()
        elif sum(state.standings.stakes) > self._most_at_stake or state.rounds_ended == limit:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self._begin_turn()

    def _begin_turn(self) -> None:
        self._state, _ = roll_while_due(DUDO, self._state, self._chance)
        self._to_ask = in_order_of_asking(DUDO, self._state, self._chance)
        self.agent_selection = self.possible_agents[self._to_ask[0]]


def _can_grow(rules: Rules) -> bool:
    """Whether Calza can add a die or a life to a full table, where only a gift leaves one short."""
    least = first_stake(rules) - (rules.exact == "gift")
    return rules.calza != "off" and sum(calza_changes(rules, (least, least), 0).values()) > 0
