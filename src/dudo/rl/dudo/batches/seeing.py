"""The observation and the mask of whoever a slot asks. Both are written into rows of zeros."""

from typing import Any

from dudo.arrays import refusals
from dudo.arrays.position import CHOICE, NOBODY, Floats
from dudo.rl.dudo.actions import CALZA, DOUBT, FIRST_PICK, NO_PALIFICO, PALIFICO, PASS, REROLL, WAIT
from dudo.rl.dudo.batches.slot import Slot

_OF_THE_TABLE, _OF_A_SEAT = 4, 8


def write_observation(slot: Slot, row: Floats) -> None:
    sides, own = _sides(slot), slot.asked
    if not slot.blind[own]:
        for face in range(sides):
            row[face] = slot.cups[own, face + 1]
    if slot.picks:
        for face in range(sides):
            row[sides + face] = slot.picked[face + 1]
    if slot.bidder != NOBODY:
        row[2 * sides + slot.face - 1] = 1
    at = 3 * sides
    row[at], row[at + 1] = slot.quantity, slot.total
    row[at + 2], row[at + 3] = slot.wild, slot.palifico

    at, player = at + _OF_THE_TABLE, own
    lives_at = at + slot.players * (_OF_A_SEAT + 2 * sides)
    starter_at = lives_at + (slot.players if slot.lives else 0)
    for seat in range(min(slot.players, len(slot.stakes))):
        _write_seat(slot, player, row, at)
        if slot.lives:
            row[lives_at + seat] = slot.stakes[player]
        if slot.start_rotates:
            row[starter_at + seat] = player == slot.starter
        at, player = at + _OF_A_SEAT + 2 * sides, slot.neighbour[player]


def write_mask(slot: Slot, row: Any) -> None:
    sides = _sides(slot)
    if not slot.picks:
        for action in range(FIRST_PICK):
            row[action] = _may_call(slot, action)
    if slot.show_and_reroll:
        for face in range(sides):
            row[FIRST_PICK + face] = _may_pick(slot, face + 1)
    if slot.asked == slot.turn:
        # A loop of its own for each face would end where no processor can foresee.
        lowest = slot.total + 1
        for face in range(sides):
            lowest = min(lowest, slot.least[face + 1] or lowest)
        for quantity in range(max(lowest, 1), slot.total + 1):
            for face in range(sides):
                least = slot.least[face + 1]
                row[FIRST_PICK + quantity * sides + face] = (least > 0) & (least <= quantity)


def allows(slot: Slot, action: int) -> bool:
    if action >= FIRST_PICK + slot.sides:
        quantity, face = divmod(action - FIRST_PICK, slot.sides)
        return not refusals.of_bid(slot, slot.asked, quantity, face + 1)
    if action >= FIRST_PICK:
        return _may_pick(slot, action - FIRST_PICK + 1)
    return not slot.picks and _may_call(slot, action)


def _may_call(slot: Slot, action: int) -> bool:
    player = slot.asked
    if action == DOUBT:
        return not refusals.of_doubting(slot, player)
    if action == CALZA:
        return not refusals.of_calza(slot, player)
    if action == WAIT:
        return player != slot.turn
    if action == PASS:
        return not refusals.of_passing(slot, player)
    if action == REROLL:
        return not refusals.of_rerolling(slot, player)
    return action in (PALIFICO, NO_PALIFICO) and slot.phase == CHOICE


def _may_pick(slot: Slot, face: int) -> bool:
    player = slot.asked
    if refusals.of_showing(slot, player) or slot.hidden[player] - slot.picks < 2:
        return False
    return bool(slot.cups[player, face] > slot.picked[face] and slot.least.any())


def _write_seat(slot: Slot, player: int, row: Floats, at: int) -> None:
    row[at], row[at + 1] = slot.counts[player], player == slot.turn
    row[at + 2], row[at + 3] = player == slot.bidder, player == slot.paso
    row[at + 4], row[at + 5] = slot.blind[player], slot.fallen[player]
    row[at + 6], row[at + 7] = slot.passed[player], slot.rerolled[player]
    at, sides = at + _OF_A_SEAT, _sides(slot)
    if slot.show_and_reroll:
        for face in range(sides):
            row[at + face] = slot.shown[player, face + 1]
    for face in range(sides):
        row[at + sides + face] = slot.latest[player, face + 1]


def _sides(slot: Slot) -> int:
    """The same as `sides`, but within bounds that the compiler knows, so that it unrolls loops."""
    return min(max(slot.sides, 2), len(slot.least) - 1)
