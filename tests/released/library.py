"""What a Python program sees of the library, as JSON data."""

import inspect
from pkgutil import resolve_name

from dudo import Bid, Calza, Doubt, Game, IllegalMove, Palifico, Pass, Reroll

MOVES = {move.__name__.lower(): move for move in (Bid, Calza, Doubt, Palifico, Pass, Reroll)}


def parameters(name):
    return [
        {"name": each.name, "kind": each.kind.name}
        | ({} if each.default is each.empty else {"default": repr(each.default)})
        for each in inspect.signature(resolve_name(name)).parameters.values()
    ]


def move_in(event):
    fields = {key: value for key, value in event.items() if key not in ("type", "player")}
    return MOVES[event["type"]](**fields)


def replayed(record):
    """The game before the first event, and after each."""
    game = Game.from_record({**record, "events": []}, auto_roll=False)
    yield game
    for event in record["events"]:
        _apply(game, event)
        yield game


def refusal(game, event):
    try:
        _apply(game.copy(), event)
    except IllegalMove as refused:
        return {"code": refused.code, "details": refused.details}
    return None


def _apply(game, event):
    if event["type"] == "roll":
        game.roll(event["dice"])
    else:
        game.play(event["player"], move_in(event))
