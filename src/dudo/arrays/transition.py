"""The events of a game. Every move but Calza is made by the player on turn.

ROLL ──end_roll──▶ BIDDING ──doubt, calza──▶ ROLL, CHOICE or OVER
BIDDING ──show, reroll──▶ ROLL
CHOICE ──choose_palifico──▶ ROLL
"""

from dudo.arrays.counting import first_stake
from dudo.arrays.position import BIDDING, NOBODY, ROLL, Ints, Position
from dudo.arrays.raising import find_raises
from dudo.arrays.rounds import await_deal, clear_round, end_round
from dudo.arrays.showdown import judge_calza, judge_doubt


def start(position: Position, starter: int) -> None:
    """Start a game, whatever the position held before."""
    for player in range(position.players):
        position.stakes[player] = first_stake(position)
    position.fallen.fill(0)
    position.changes.fill(0)
    clear_round(position, starter)
    await_deal(position, False)


def land(position: Position, player: int, face: int) -> None:
    """One of the dice that the player has `to_roll` lands in their cup."""
    position.cups[player, face] += 1


def end_roll(position: Position) -> None:
    """Go on to the bidding. A cup that the caller cannot see may stay empty until a call."""
    position.to_roll.fill(0)
    position.phase = BIDDING


def bid(position: Position, quantity: int, face: int) -> None:
    position.bidder, position.quantity, position.face = position.turn, quantity, face
    position.paso = NOBODY
    if face == 1 and position.ones_tamed:
        position.wild = False
    _end_turn(position)


def show(position: Position, dice: Ints) -> None:
    """Straight after their bid, the bidder lays open that many dice of each face."""
    for face in range(1, position.sides + 1):
        position.shown[position.bidder, face] += dice[face]
        position.hidden[position.bidder] -= dice[face]
    _shake(position, position.bidder)


def doubt(position: Position) -> None:
    end_round(position, judge_doubt(position))


def calza(position: Position, caller: int) -> None:
    end_round(position, judge_calza(position, caller))


def pass_turn(position: Position) -> None:
    position.passed[position.turn] = 1
    if position.paso_pass:
        position.paso = position.turn
    _end_turn(position)


def reroll(position: Position) -> None:
    position.rerolled[position.turn] = 1
    _shake(position, position.turn)


def choose_palifico(position: Position, play: bool) -> None:
    await_deal(position, play)


def _end_turn(position: Position) -> None:
    position.turn = int(position.following[position.turn])
    find_raises(position)


def _shake(position: Position, player: int) -> None:
    position.cups[player].fill(0)
    position.to_roll[player] = position.hidden[player]
    position.phase = ROLL
