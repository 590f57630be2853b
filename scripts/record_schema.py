"""Each game's record as a JSON Schema, from the declaration of the options and the moves."""

import json

from dudo import kinds
from dudo.core.kind import Kind
from dudo.core.options import Option
from dudo.core.records import VERSION, WITH_STAKES
from dudo.core.seating import MAX_PLAYERS, MIN_PLAYERS
from dudo.core.stakes import MOST_STAKE
from dudo.engine.kind import DUDO
from dudo.engine.rules import OPTIONS
from dudo.hands.engine.kind import HANDS
from dudo.hands.engine.ladder import POKER, SIDES

Schema = dict[str, object]

_PLAYER: Schema = {"type": "integer", "minimum": 0, "maximum": MAX_PLAYERS - 1}
_OPTIONAL = ("show", "call", "changes", "winner")
"""The fields that a move may leave out."""


def dudo_schema() -> str:
    face = {"type": "integer", "minimum": 1, "maximum": OPTIONS["sides"].most}
    faces: Schema = {"type": "array", "items": face}
    bid: Schema = {"quantity": {"type": "integer", "minimum": 1}, "face": face, "show": faces}
    moves: dict[str, Schema] = {"bid": bid, "palifico": {"play": {"type": "boolean"}}}
    return _written("A game of Dudo", _record(DUDO, faces, moves))


def hands_schema() -> str:
    face = {"type": "integer", "minimum": 1, "maximum": SIDES}
    faces: Schema = {"type": "array", "items": face, "maxItems": POKER.dice}
    moves: dict[str, Schema] = {
        "claim": {"hand": faces | {"minItems": 2}},
        "reroll": {"dice": faces | {"minItems": 1}},
    }
    return _written("A game of Mia, Mexicali or poker dice", _record(HANDS, faces, moves))


def scorepad_schema() -> str:
    score: Schema = {
        "call": {"type": "string"},
        "changes": {"type": "array", "items": {"type": "integer"}},
        "winner": _PLAYER | {"type": ["integer", "null"]},
    }
    moves: dict[str, Schema] = {"score": score, "palifico": {"play": {"type": "boolean"}}}
    records = [_record(kinds.named(pad), None, moves) for pad in kinds.SCOREPADS.values()]
    return _written("The score of a game with real dice", {"oneOf": records})


def _written(title: str, schema: Schema) -> str:
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title}
    return json.dumps(head | schema, indent=2) + "\n"


def _record(kind: Kind, faces: Schema | None, moves: dict[str, Schema]) -> Schema:
    fields: dict[str, Schema] = {
        **({"roll": {"dice": {"type": "array", "items": faces}}} if faces else {}),
        **{name: {"player": _PLAYER, **moves.get(name, {})} for name in kind.moves},
    }
    events = [_object({"type": {"const": name}, **own}, *_OPTIONAL) for name, own in fields.items()]
    book = kind.rulebook
    options = {name: _option(option) for name, option in book.options.items()}
    telling = [{"required": [key]} for key in ("preset", book.told_by)]
    date: Schema = {"type": ["string", "null"], "format": "date-time"}
    places: Schema = {"type": "array", "items": {"type": ["integer", "null"], "minimum": 1}}
    record: Schema = {
        "format": {"const": kind.format},
        "version": {"enum": [VERSION, WITH_STAKES]},
        "rules": {
            "type": "object",
            "properties": {"preset": {"enum": list(book.presets)}, **options},
            "additionalProperties": False,
            **({"anyOf": telling} if book.told_by else {}),
        },
        "players": {
            "type": "array",
            "items": {"type": "string"},
            "minItems": MIN_PLAYERS,
            "maxItems": MAX_PLAYERS,
        },
        "places": _told("Each player's place, or null for one who is still in.", places),
        "events": {"type": "array", "items": {"oneOf": events}},
        "began": _told("When the game began, in UTC.", date),
        "ended": _told("When it was played to its end, in UTC; null until then.", date),
    }
    optional = ["places", "began", "ended", *([] if book.told_by else ["rules"])]
    stakes: Schema = {
        "description": "The dice, or lives, that each player starts with.",
        "type": "array",
        "items": {"type": "integer", "minimum": 1, "maximum": MOST_STAKE},
    }
    with_stakes = {"properties": {"version": {"const": WITH_STAKES}}}
    return _object(record, *optional) | {"if": with_stakes, "then": _object({"stakes": stakes})}


def _told(meaning: str, shape: Schema) -> Schema:
    """A field that was added later, whose name an older record may use for data of its own."""
    return {
        "description": meaning,
        "anyOf": [shape, {"description": "Any other value is ignored."}],
    }


def _object(properties: Schema, *optional: str) -> Schema:
    required = [name for name in properties if name not in optional]
    return {"type": "object", "properties": properties, "required": required}


def _option(option: Option) -> Schema:
    match option.kind:
        case "flag":
            return {"type": "boolean"}
        case "number":
            return {"type": "integer", "minimum": option.least, "maximum": option.most}
        case "choice":
            return {"enum": option.choices}
        case "text":
            return {"type": "string", "maxLength": option.most}
