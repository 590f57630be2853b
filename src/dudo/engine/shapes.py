"""The JSON shapes of events, views and records, and how to write the engine's objects so."""

from typing import Literal, NotRequired, TypedDict

from dudo.engine.moves import Bid, Calza, Dice, Doubt, Event, Palifico, Pass, Played, Reroll, Roll
from dudo.engine.options import Value
from dudo.engine.state import Phase, Showdown, StandingBid, Verdict

MoveType = Literal["bid", "doubt", "calza", "pass", "reroll", "palifico"]

MOVE_TYPES: dict[type, MoveType] = {
    Bid: "bid",
    Doubt: "doubt",
    Calza: "calza",
    Pass: "pass",
    Reroll: "reroll",
    Palifico: "palifico",
}


class MoveJson(TypedDict):
    type: MoveType
    player: int
    quantity: NotRequired[int]
    face: NotRequired[int]
    show: NotRequired[list[int]]
    play: NotRequired[bool]


class RollJson(TypedDict):
    type: Literal["roll"]
    dice: list[list[int]]


class RecordJson(TypedDict):
    format: Literal["dudo-game"]
    version: int
    rules: dict[str, Value]
    players: list[str]
    events: list[RollJson | MoveJson]


class BidJson(TypedDict):
    player: int
    quantity: int
    face: int


class ShowdownJson(TypedDict):
    round: int
    call: Literal["doubt", "calza"]
    caller: int
    bid: BidJson
    dice: list[list[int]]
    count: int
    verdict: Verdict
    changes: list[int]
    moves: list[MoveJson]
    paso: int | None
    palifico: bool
    wild: bool


class LegalJson(TypedDict):
    raises: dict[str, int]
    can: list[str]


class OwnJson(TypedDict):
    player: int | None
    dice: list[int] | None
    legal: LegalJson


class ViewJson(OwnJson):
    step: int
    phase: Phase
    round: int
    order: list[int]
    counts: list[int]
    to_roll: list[int]
    draws: list[list[list[int]]]
    seating_draws: int
    turn: int | None
    winner: int | None
    bid: BidJson | None
    paso: int | None
    palifico: bool
    wild: bool
    blind: list[int]
    fallen: list[int]
    shown: list[list[int]]
    moves: list[MoveJson]
    last: ShowdownJson | None


def to_lists(dice: Dice) -> list[list[int]]:
    return [list(faces) for faces in dice]


def event_json(event: Event) -> RollJson | MoveJson:
    if isinstance(event, Roll):
        return {"type": "roll", "dice": to_lists(event.dice)}
    return played_json(event)


def played_json(played: Played) -> MoveJson:
    move = played.move
    written: MoveJson = {"type": MOVE_TYPES[type(move)], "player": played.player}
    if isinstance(move, Bid):
        written["quantity"] = move.quantity
        written["face"] = move.face
        if move.show:
            written["show"] = list(move.show)
    elif isinstance(move, Palifico):
        written["play"] = move.play
    return written


def bid_json(bid: StandingBid) -> BidJson:
    return {"player": bid.player, "quantity": bid.quantity, "face": bid.face}


def showdown_json(showdown: Showdown) -> ShowdownJson:
    return {
        "round": showdown.round,
        "call": showdown.call,
        "caller": showdown.caller,
        "bid": bid_json(showdown.bid),
        "dice": to_lists(showdown.dice),
        "count": showdown.count,
        "verdict": showdown.verdict,
        "changes": list(showdown.changes),
        "moves": [played_json(played) for played in showdown.moves],
        "paso": showdown.paso,
        "palifico": showdown.palifico,
        "wild": showdown.wild,
    }
