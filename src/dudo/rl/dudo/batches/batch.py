"""A batch as Python sees it: its checks, its arrays and its threads."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from random import Random
from reprlib import repr as brief
from typing import Any, TypedDict, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dudo.core.errors import DudoError
from dudo.core.events import plain_int
from dudo.core.options import AnyRules
from dudo.core.seating import MIN_PLAYERS
from dudo.engine.rules import RULEBOOK, Rules
from dudo.rl.dudo.batches import loop
from dudo.rl.dudo.batches.slot import MOST_PLAYERS, Terms, empty_slot
from dudo.rl.episode import Episode

MOST_BYTES = 2**30
MOST_THREADS = 256
_BESIDES = 8 + 8 + 1
"""The bytes of a game's action, its `player` and its `done`."""


class Seen(TypedDict):
    """A row for each game, as the player whom it asks sees it."""

    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]
    player: NDArray[np.int64]


Stepped = tuple[Seen, NDArray[np.float32], NDArray[np.bool]]


class Batch:
    """Every call gives new arrays, which are the caller's to keep or to change."""

    def __init__(
        self, given: AnyRules, players: int, games: int, seed: int | None, threads: int
    ) -> None:
        RULEBOOK.check(given)
        rules, players = cast(Rules, given), _counted(players, MIN_PLAYERS, MOST_PLAYERS, "players")
        sample = Episode(rules, players, Random(0))
        self._players, self._actions = players, sample.encoding.actions
        self._numbers = len(sample.observe(0)["observation"])
        self._terms = Terms(
            rules.seating == "roll",
            rules.first_player == "highest-roll",
            sample.encoding.most_at_stake,
            sample.round_limit,
        )
        slot = empty_slot(rules, players, max(sample.encoding.highest, players))
        each = 2 * slot.nbytes + 4 * (self._numbers + players) + self._actions + _BESIDES
        games = _counted(games, 1, MOST_BYTES // each, "games of this size")
        self._slots = slot.repeat(games)
        self._spare = self._slots.copy()
        """A step is made into these, so that a refusal leaves every game as it was."""
        entropy = Random(plain_int(seed)).getrandbits(128)
        self._slots["chance"] = np.random.SeedSequence(entropy).generate_state(games, np.uint64)

        threads = min(_counted(threads, 1, MOST_THREADS, "threads"), games)
        self._parts = list(pairwise(games * part // threads for part in range(threads + 1)))
        self._helpers = ThreadPoolExecutor(max(threads - 1, 1))
        self._begun = False

    def reset(self) -> Seen:
        """Start every game afresh."""
        seen, _, _ = self._step(np.zeros(len(self._slots), np.int64), restart=True)
        self._begun = True
        return seen

    def step(self, actions: ArrayLike) -> Stepped:
        """Take an action in each game. A barred one raises `DudoError`, and no game moves.

        It gives `seen`, the `rewards` by game and player, and whether each game is `done`. One that
        is done has started again, and `seen` has its first move.
        """
        if not self._begun:
            raise DudoError("there are no games in play: call reset() first")
        given = np.asarray(actions)
        if given.shape != self._slots.shape or given.dtype.kind not in "iu":
            raise DudoError(
                f"step takes a whole number for each of the {len(self._slots):,} games,"
                f" not {given.dtype} of shape {given.shape}"
            )
        return self._step(given, restart=False)

    def _step(self, actions: NDArray[Any], *, restart: bool) -> Stepped:
        games, slots = len(self._slots), (self._slots, self._spare)
        seen: Seen = {
            "observation": np.empty((games, self._numbers), np.float32),
            "action_mask": np.empty((games, self._actions), np.int8),
            "player": np.empty(games, np.int64),
        }
        rewards, done = np.empty((games, self._players), np.float32), np.empty(games, np.bool)
        told = seen["observation"], seen["action_mask"], seen["player"], rewards, done
        shared = slots, actions.astype(np.int64), restart, self._terms, told
        helped = [self._helpers.submit(loop.step, part, *shared) for part in self._parts[1:]]
        for game in [loop.step(self._parts[0], *shared), *(each.result() for each in helped)]:
            if game >= 0:
                raise DudoError(
                    f"in game {game}, player {self._slots['asked'][game]} may not take action"
                    f" {actions[game]}; its action_mask says which it may"
                )
        self._spare, self._slots = slots
        return seen, rewards, done


def _counted(given: object, least: int, most: int, what: str) -> int:
    number = plain_int(given)
    if type(number) is not int or not least <= number <= most:
        raise DudoError(f"a batch takes {least} to {most:,} {what}, not {brief(given)}")
    return number
