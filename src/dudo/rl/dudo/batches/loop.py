"""The compiled loop over the slots of a batch."""

from typing import Any

from dudo.arrays.compiled import build, register
from dudo.arrays.position import OVER, Ints
from dudo.rl.dudo.batches import acting, chance, seeing
from dudo.rl.dudo.batches.slot import Terms

register(acting, chance, seeing, inlined=True)


@build
def step(
    games: tuple[int, int],
    slots: tuple[Any, Any],
    actions: Ints,
    restart: bool,
    terms: Terms,
    told: tuple[Any, Any, Ints, Any, Any],
) -> int:
    """Step this range of games, from the first array of slots into the second.

    It stops at a game that does not allow its action, and gives its number; otherwise -1.
    """
    (before, after), (observations, masks, players, rewards, done) = slots, told
    for game in range(games[0], games[1]):
        after[game] = before[game]
        slot, action = after[game], actions[game]
        if not (restart or seeing.allows(slot, action)):
            return game
        done[game] = restart or acting.act(slot, terms, action)
        rewards[game].fill(0)
        if done[game]:
            if slot.phase == OVER:
                rewards[game].fill(-1 / (slot.players - 1))
                rewards[game, slot.turn] = 1
            acting.start(slot, terms)
        observations[game].fill(0)
        masks[game].fill(0)
        seeing.write_observation(slot, observations[game])
        seeing.write_mask(slot, masks[game])
        players[game] = slot.asked
    return -1
