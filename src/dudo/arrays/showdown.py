"""What a call costs. Judging sets `changes` and nothing else, so a call can be weighed unmade."""

from dudo.arrays.counting import count, first_stake, holds_paso
from dudo.arrays.position import NOBODY, Position


def judge_doubt(position: Position) -> int:
    """Judge a doubt by the player on turn, and say who would start the next round."""
    if position.paso != NOBODY:
        return charge_doubt(position, holds_paso(position, position.paso) - 1)
    return charge_doubt(position, count(position, position.face) - position.quantity)


def judge_calza(position: Position, caller: int) -> int:
    """Judge a Calza, and say who would start the next round."""
    charge_calza(position, caller, count(position, position.face) - position.quantity)
    return caller


def charge_doubt(position: Position, gap: int) -> int:
    """As `judge_doubt`, if the count is `gap` above the bid. A false paso is a gap below zero."""
    position.changes.fill(0)
    doubted = position.bidder if position.paso == NOBODY else position.paso
    loser, winner = (position.turn, doubted) if gap >= 0 else (doubted, position.turn)
    if position.paso == NOBODY:
        _charge_for_bid(position, loser, gap)
    else:
        position.changes[loser] = -1
    return winner if position.winner_starts else loser


def charge_calza(position: Position, caller: int, gap: int) -> None:
    position.changes.fill(0)
    if gap:
        position.changes[caller] = -1
    elif position.calza_hits_all:
        _charge_all_but(position, caller)
    elif calza_pays(position, caller):
        position.changes[caller] = 1


def calza_pays(position: Position, player: int) -> bool:
    """Whether a right Calza would change anything."""
    capped = position.calza_cap and position.stakes[player] >= first_stake(position)
    return position.calza_hits_all or not capped


def _charge_for_bid(position: Position, loser: int, gap: int) -> None:
    if gap != 0:
        loss = abs(gap) if position.lose_difference else 1
        position.changes[loser] = -min(loss, position.stakes[loser])
    elif position.exact_hits_all:
        _charge_all_but(position, position.bidder)
    else:
        position.changes[loser] = -1
        position.changes[position.bidder] = int(position.exact_is_gift)


def _charge_all_but(position: Position, spared: int) -> None:
    for player in range(position.players):
        if player != spared and position.counts[player]:
            position.changes[player] = -1
