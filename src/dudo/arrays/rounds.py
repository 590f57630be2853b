"""From one round to the next: who is left, who starts, and what a fall to one die brings."""

from dudo.arrays.position import CHOICE, NOBODY, OVER, ROLL, Position
from dudo.arrays.raising import find_raises


def end_round(position: Position, starter: int) -> None:
    """Make the `changes`, and wait for what comes next."""
    for player in range(position.players):
        position.stakes[player] += position.changes[player]
    if position.start_rotates:
        starter = int(position.neighbour[position.starter])
    clear_round(position, starter)
    if position.alive == 1:
        position.phase = OVER
        return
    first_fall = False
    for player in range(position.players):
        if _fell(position, player) and not position.fallen[player]:
            position.fallen[player], first_fall = 1, True
    find_blind(position)
    earned = first_fall and (position.palifico_with_two or position.alive > 2)
    if earned and position.palifico_choice:
        position.phase = CHOICE
    else:
        await_deal(position, earned and position.palifico_auto)


def clear_round(position: Position, starter: int) -> None:
    """Leave nothing of the last round, and work out what follows from `stakes`."""
    position.alive = position.total = 0
    for player in range(position.players):
        held = int(position.stakes[player])
        if position.lives and held:
            held = position.dice
        position.counts[player] = position.hidden[player] = held
        position.total += held
        position.alive += int(held > 0)
        following = position.neighbour[player]
        while not position.stakes[following]:
            following = position.neighbour[following]
        position.following[player] = following
    position.turn = starter if position.counts[starter] else int(position.following[starter])
    position.starter = position.turn
    position.bidder = position.paso = NOBODY
    position.quantity = position.face = 0
    position.palifico, position.wild = False, position.wild_ones
    position.cups.fill(0)
    position.shown.fill(0)
    position.least.fill(0)
    position.blind.fill(0)
    position.passed.fill(0)
    position.rerolled.fill(0)


def find_blind(position: Position) -> None:
    """Set `blind` for the round that follows the `changes`."""
    if position.blind_last_die:
        any_fell = False
        for player in range(position.players):
            any_fell = any_fell or _fell(position, player)
        for player in range(position.players):
            playing = position.counts[player] > 0
            position.blind[player] = any_fell and playing and not _fell(position, player)


def await_deal(position: Position, palifico: bool) -> None:
    position.phase = ROLL
    position.palifico, position.wild = palifico, position.wild_ones and not palifico
    for player in range(position.players):
        position.to_roll[player] = position.counts[player]
    find_raises(position)


def _fell(position: Position, player: int) -> bool:
    return bool(position.stakes[player] == 1 and position.changes[player] < 0)
