"""What an action does to a slot, with every roll that follows."""

from dudo.arrays import asking, transition
from dudo.arrays.position import OVER, ROLL
from dudo.rl.dudo.actions import CALZA, DOUBT, FIRST_PICK, PALIFICO, PASS, REROLL, WAIT
from dudo.rl.dudo.batches.chance import below, lot
from dudo.rl.dudo.batches.slot import Slot, Terms


def start(slot: Slot, terms: Terms) -> None:
    """Rolling for seats, or to go first, gives everyone the same chance, so lots do as well."""
    if terms.seats_are_rolled:
        _seat_by_lot(slot)
    by_lot = terms.seats_are_rolled or terms.starter_is_rolled
    transition.start(slot, below(slot, slot.players) if by_lot else 0)
    slot.latest.fill(0)
    slot.picked.fill(0)
    slot.picks = slot.rounds = 0
    _go_on(slot)


def act(slot: Slot, terms: Terms, action: int) -> bool:
    """Of an action that the mask allows. It says whether the game is over, or is cut off."""
    if action >= FIRST_PICK + slot.sides:
        quantity, face = divmod(action - FIRST_PICK, slot.sides)
        _bid(slot, quantity, face + 1)
    elif action >= FIRST_PICK:
        slot.picked[action - FIRST_PICK + 1] += 1
        slot.picks += 1
        return False
    elif action == WAIT:
        asking.ask_next(slot, lot(slot))
        return False
    elif action in (DOUBT, CALZA):
        if _call(slot, terms, action):
            return True
    elif action == PASS:
        transition.pass_turn(slot)
    elif action == REROLL:
        transition.reroll(slot)
    else:
        transition.choose_palifico(slot, action == PALIFICO)
    _go_on(slot)
    return False


def _bid(slot: Slot, quantity: int, face: int) -> None:
    slot.latest[slot.turn, face] = quantity
    transition.bid(slot, quantity, face)
    if slot.picks:
        transition.show(slot, slot.picked)
        slot.picked.fill(0)
        slot.picks = 0


def _call(slot: Slot, terms: Terms, action: int) -> bool:
    if action == DOUBT:
        transition.doubt(slot)
    else:
        transition.calza(slot, slot.asked)
    slot.latest.fill(0)
    slot.rounds += 1
    outgrown = slot.stakes.sum() > terms.most_at_stake
    return bool(slot.phase == OVER or outgrown or slot.rounds == terms.round_limit)


def _go_on(slot: Slot) -> None:
    if slot.phase == ROLL:
        for player in range(slot.players):
            for _ in range(slot.to_roll[player]):
                transition.land(slot, player, below(slot, slot.sides) + 1)
        transition.end_roll(slot)
    if slot.calza_out_of_turn:
        asking.ask_first(slot, lot(slot))
    else:
        slot.asked = slot.turn


def _seat_by_lot(slot: Slot) -> None:
    """Each in turn sits down after one of those who are seated."""
    slot.neighbour[0] = 0
    for player in range(1, slot.players):
        after = below(slot, player)
        slot.neighbour[player], slot.neighbour[after] = slot.neighbour[after], player
