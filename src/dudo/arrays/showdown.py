"""What a call costs. Judging sets `changes` and nothing else, so a call can be weighed unmade."""

from dudo.arrays.counting import count, first_stake, holds_paso
from dudo.arrays.position import NOBODY, Position


def judge_doubt(position: Position) -> int:
    """Judge a doubt by the player on turn, and say who would start the next round."""
    position.changes.fill(0)
    doubter = position.turn
    if position.paso != NOBODY:
        doubted, true = position.paso, holds_paso(position, position.paso)
        position.changes[doubter if true else doubted] = -1
    else:
        gap = count(position, position.face) - position.quantity
        doubted, true = position.bidder, gap >= 0
        _charge_for_bid(position, doubter if true else doubted, gap)
    loser, winner = (doubter, doubted) if true else (doubted, doubter)
    return winner if position.winner_starts else loser


def judge_calza(position: Position, caller: int) -> int:
    """Judge a Calza, and say who would start the next round."""
    position.changes.fill(0)
    if count(position, position.face) != position.quantity:
        position.changes[caller] = -1
    elif position.calza_hits_all:
        _charge_all_but(position, caller)
    elif calza_pays(position, caller):
        position.changes[caller] = 1
    return caller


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
