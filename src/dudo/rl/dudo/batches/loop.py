"""The compiled loops over the slots of a batch."""

from typing import Any

from dudo.arrays.compiled import build, register
from dudo.arrays.position import OVER, Ints
from dudo.rl.dudo.batches import acting, chance, seeing
from dudo.rl.dudo.batches.slot import Terms

RESTART = -1
"""In place of an action."""

register(acting, chance, seeing, inlined=True)


@build
def first_barred(slots: Any, actions: Ints) -> int:
    """The first game that does not allow its action, or -1."""
    for game in range(len(slots)):
        if not seeing.allows(slots[game], actions[game]):
            return game
    return -1


@build
def step(
    slots: Any,
    actions: Ints,
    observations: Any,
    masks: Any,
    players: Ints,
    rewards: Any,
    done: Any,
    terms: Terms,
) -> None:
    for game in range(len(slots)):
        slot, action = slots[game], actions[game]
        done[game] = action == RESTART or acting.act(slot, terms, action)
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
