"""Why a player may not make a move. `Refusal.NONE`, which is false, means that they may.

Numba cannot compile `if refusal := ...`, so that takes two lines here.
"""

from enum import IntEnum, auto

from dudo.arrays.counting import PASO_DICE, first_stake
from dudo.arrays.position import CHOICE, NOBODY, OVER, ROLL, Ints, Position
from dudo.arrays.raising import face_is_locked


class Refusal(IntEnum):
    """Named after the codes of `IllegalMove`."""

    NONE = 0
    GAME_OVER = auto()
    ROLL_DUE = auto()
    CHOICE_DUE = auto()
    NO_CHOICE_DUE = auto()
    PLAYER_OUT = auto()
    NOT_YOUR_TURN = auto()
    NO_BID = auto()
    NO_SUCH_FACE = auto()
    NO_SUCH_QUANTITY = auto()
    NO_OPENING_ON_ONES = auto()
    FACE_LOCKED = auto()
    NO_RAISE_ON_FACE = auto()
    BID_TOO_LOW = auto()
    CALZA_OFF = auto()
    CALZA_OWN_BID = auto()
    CALZA_ONLY_ON_TURN = auto()
    CALZA_ONLY_OUT_OF_TURN = auto()
    CALZA_ENDGAME = auto()
    CALZA_HALF = auto()
    PASS_OFF = auto()
    PASS_USED = auto()
    PASS_TO_BIDDER = auto()
    PASO_PALIFICO = auto()
    PASO_FIVE_DICE = auto()
    REROLL_OFF = auto()
    REROLL_USED = auto()
    SHOW_OFF = auto()
    SHOW_KEEP_ONE = auto()
    SHOW_NOT_HELD = auto()
    BLIND = auto()


def of_bid(position: Position, player: int, quantity: int, face: int) -> Refusal:
    refusal = _of_taking_the_turn(position, player)
    if refusal:
        return refusal
    if not 1 <= face <= position.sides:
        return Refusal.NO_SUCH_FACE
    if not 1 <= quantity <= position.total:
        return Refusal.NO_SUCH_QUANTITY
    if position.least[face]:
        return Refusal.BID_TOO_LOW if quantity < position.least[face] else Refusal.NONE
    if position.bidder == NOBODY:
        return Refusal.NO_OPENING_ON_ONES
    locked = face != position.face and face_is_locked(position, player)
    return Refusal.FACE_LOCKED if locked else Refusal.NO_RAISE_ON_FACE


def of_showing(position: Position, player: int) -> Refusal:
    """Of showing any dice at all with a bid."""
    if not position.show_and_reroll:
        return _unless_over(position, Refusal.SHOW_OFF)
    refusal = _of_touching_the_cup(position, player)
    if refusal:
        return refusal
    return Refusal.SHOW_KEEP_ONE if position.hidden[player] < 2 else Refusal.NONE


def of_showing_dice(position: Position, player: int, dice: Ints) -> Refusal:
    """`dice` says how many of each face."""
    refusal = of_showing(position, player)
    if refusal:
        return refusal
    kept = position.hidden[player]
    for face in range(1, position.sides + 1):
        if dice[face] > position.cups[player, face]:
            return Refusal.SHOW_NOT_HELD
        kept -= dice[face]
    return Refusal.NONE if kept else Refusal.SHOW_KEEP_ONE


def of_doubting(position: Position, player: int) -> Refusal:
    refusal = _of_taking_the_turn(position, player)
    if refusal:
        return refusal
    return Refusal.NO_BID if position.bidder == NOBODY else Refusal.NONE


def of_calza(position: Position, player: int) -> Refusal:
    if not (position.calza_on_turn or position.calza_out_of_turn):
        return _unless_over(position, Refusal.CALZA_OFF)
    refusal = _of_taking_part(position, player)
    if refusal:
        return refusal
    if position.bidder == NOBODY:
        return Refusal.NO_BID
    if player == position.bidder:
        return Refusal.CALZA_OWN_BID
    if player != position.turn and not position.calza_out_of_turn:
        return Refusal.CALZA_ONLY_ON_TURN
    if player == position.turn and not position.calza_on_turn:
        return Refusal.CALZA_ONLY_OUT_OF_TURN
    if position.calza_no_endgame and (position.palifico or position.alive == 2):
        return Refusal.CALZA_ENDGAME
    if position.calza_half and 2 * position.stakes.sum() < first_stake(position) * position.players:
        return Refusal.CALZA_HALF
    return Refusal.NONE


def of_passing(position: Position, player: int) -> Refusal:
    if not (position.free_pass or position.paso_pass):
        return _unless_over(position, Refusal.PASS_OFF)
    refusal = _of_taking_the_turn(position, player)
    if refusal:
        return refusal
    if position.bidder == NOBODY:
        return Refusal.NO_BID
    if position.passed[player]:
        return Refusal.PASS_USED
    if position.free_pass:
        to_bidder = position.following[player] == position.bidder
        return Refusal.PASS_TO_BIDDER if to_bidder else Refusal.NONE
    if position.palifico:
        return Refusal.PASO_PALIFICO
    if position.blind[player]:
        return Refusal.BLIND
    return Refusal.NONE if position.hidden[player] == PASO_DICE else Refusal.PASO_FIVE_DICE


def of_rerolling(position: Position, player: int) -> Refusal:
    if not position.reroll:
        return _unless_over(position, Refusal.REROLL_OFF)
    refusal = _of_touching_the_cup(position, player)
    if refusal:
        return refusal
    return Refusal.REROLL_USED if position.rerolled[player] else Refusal.NONE


def of_choosing(position: Position, player: int) -> Refusal:
    if position.phase != CHOICE:
        return _unless_over(position, Refusal.NO_CHOICE_DUE)
    return Refusal.NONE if player == position.turn else Refusal.NOT_YOUR_TURN


def _unless_over(position: Position, refusal: Refusal) -> Refusal:
    return Refusal.GAME_OVER if position.phase == OVER else refusal


def _of_taking_part(position: Position, player: int) -> Refusal:
    if position.phase == OVER:
        return Refusal.GAME_OVER
    if position.phase == ROLL:
        return Refusal.ROLL_DUE
    if position.phase == CHOICE:
        return Refusal.CHOICE_DUE
    return Refusal.NONE if position.counts[player] else Refusal.PLAYER_OUT


def _of_taking_the_turn(position: Position, player: int) -> Refusal:
    refusal = _of_taking_part(position, player)
    if refusal:
        return refusal
    return Refusal.NONE if player == position.turn else Refusal.NOT_YOUR_TURN


def _of_touching_the_cup(position: Position, player: int) -> Refusal:
    refusal = _of_taking_the_turn(position, player)
    if refusal:
        return refusal
    return Refusal.BLIND if position.blind[player] else Refusal.NONE
