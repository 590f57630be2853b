"""The one way in which a game changes: a state and an event give the next state, or a refusal.

    roll ──the deal──▶ bidding ──doubt, Calza──▶ roll, choice or over
    bidding ──show, re-roll──▶ roll ──▶ bidding
    choice ──Palifico or not──▶ roll

Rolls for seats and for the first player come before the first deal. Dice arrive as events and are
never drawn here, so playing, replaying and recovering a game are all this one function.

`advance` works in place, which keeps a `Game` fast, and makes every check before its first change.
`apply` is for callers that keep old states.
"""

from collections import Counter
from functools import lru_cache
from operator import add

from dudo.core import opening
from dudo.core.events import Dice, Event, Faces, Played
from dudo.core.rolls import check_faces, purpose_of
from dudo.core.seating import check_player
from dudo.engine import refusals
from dudo.engine.errors import IllegalMove
from dudo.engine.moves import (
    Bid,
    Calza,
    Doubt,
    Palifico,
    Pass,
    Reroll,
)
from dudo.engine.raising import least_bids, refusal_on, tames
from dudo.engine.showdown import lift_cups
from dudo.engine.state import StandingBid, State

# A frozen dataclass is slow to make, and the same few bids keep coming up.
_standing = lru_cache(maxsize=4096)(StandingBid)


def apply(state: State, event: Event) -> State:
    """The state after `event`. Raises `IllegalMove` if the rules refuse it."""
    after = state.copy()
    advance(after, event)
    return after


def advance(state: State, event: Event) -> None:
    """Change `state` by `event`, or raise `IllegalMove` and leave it as it is."""
    if state.phase == "over":
        raise IllegalMove("game-over")
    if isinstance(event, Played):
        _move(state, event)
    else:
        _roll(state, event.dice)
    state.step += 1


def _roll(state: State, dice: Dice) -> None:
    purpose = purpose_of(dice, state.due, state.rules.sides)
    state.phase, state.due = "bidding", None
    match purpose:
        case "deal":
            state.rounds_dealt += 1
            state.dealt_at = state.step
            state.round.cups = dice
        case "shake":
            state.round.cups = tuple(map(add, state.round.cups, dice))
        case _:
            opening.take_draw(state, purpose, dice)


def _move(state: State, played: Played) -> None:
    player, round_ = played.player, state.round
    check_player(player, len(state.order))
    match played.move:
        case Bid() as bid:
            _bid(state, played, bid)
        case Doubt():
            _refuse(refusals.of_doubting(state, player))
            lift_cups(state, "doubt", player)
        case Calza():
            _refuse(refusals.of_calza(state, player))
            lift_cups(state, "calza", player)
        case Pass():
            _refuse(refusals.of_passing(state, player))
            round_.passed |= {player}
            round_.paso = player if state.rules.passing == "paso" else None
            _end_turn(state, played)
        case Reroll():
            _refuse(refusals.of_rerolling(state, player))
            round_.rerolled |= {player}
            round_.moves.append(played)
            _shake(state, player, len(round_.cups[player]))
        case Palifico(bool(play)):
            _refuse(refusals.of_choosing(state, player))
            round_.palifico, round_.declined = play, None if play else player
            state.await_deal()
        case _:
            raise IllegalMove("not-a-move")


def _bid(state: State, played: Played, bid: Bid) -> None:
    player, round_ = played.player, state.round
    if refusal := refusals.of_bidding(state, player):
        raise IllegalMove(refusal)
    _check_raise(state, bid.quantity, bid.face)
    if bid.show:
        _show(state, player, bid.show)
    round_.bid, round_.paso = _standing(player, bid.quantity, bid.face), None
    if tames(state.rules, bid.face):
        round_.tamed = True
    _end_turn(state, played)


def _show(state: State, player: int, faces: Faces) -> None:
    round_, cup = state.round, state.round.cups[player]
    _refuse(refusals.of_showing(state, player))
    check_faces(faces, state.rules.sides)
    if Counter(faces) - Counter(cup):
        raise IllegalMove("show-not-held")
    if len(faces) == len(cup):
        raise IllegalMove("show-keep-one")
    round_.shown = _with(round_.shown, player, round_.shown[player] + faces)
    _shake(state, player, len(cup) - len(faces))


def _end_turn(state: State, played: Played) -> None:
    state.round.moves.append(played)
    state.round.turn = state.standings.next_player[played.player]


def _shake(state: State, player: int, dice: int) -> None:
    state.round.cups = _with(state.round.cups, player, ())
    state.await_roll("shake", {player}, dice)


def _check_raise(state: State, quantity: int, face: int) -> None:
    sides, total = state.rules.sides, state.standings.total
    least = least_bids(state)[face - 1] if type(face) is int and 1 <= face <= sides else None
    if least and type(quantity) is int and least <= quantity <= total:
        return
    check_faces((face,), sides)
    check_quantity(quantity, total)
    raise IllegalMove("bid-too-low", face=face, least=least) if least else refusal_on(state, face)


def check_quantity(quantity: int, total: int) -> None:
    if type(quantity) is not int or not 1 <= quantity <= total:
        raise IllegalMove("no-such-quantity", total=total)


def _refuse(refusal: str | None) -> None:
    if refusal:
        raise IllegalMove(refusal)


def _with(dice: Dice, player: int, faces: Faces) -> Dice:
    return (*dice[:player], faces, *dice[player + 1 :])
