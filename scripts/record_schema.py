"""The record's JSON Schema, from the declaration of the options and the moves."""

import json

from dudo.core.options import Option
from dudo.core.records import VERSION
from dudo.core.seating import MAX_PLAYERS, MIN_PLAYERS
from dudo.engine.kind import DUDO
from dudo.engine.rules import OPTIONS, PRESETS

Schema = dict[str, object]


def record_schema() -> str:
    face = {"type": "integer", "minimum": 1, "maximum": OPTIONS["sides"].most}
    faces = {"type": "array", "items": face}
    player = {"type": "integer", "minimum": 0, "maximum": MAX_PLAYERS - 1}
    fields: dict[str, Schema] = {
        "roll": {"dice": {"type": "array", "items": faces}},
        **{kind: {"player": player} for kind in DUDO.moves},
    }
    fields["bid"] |= {"quantity": {"type": "integer", "minimum": 1}, "face": face, "show": faces}
    fields["palifico"] |= {"play": {"type": "boolean"}}
    events = [_object({"type": {"const": kind}, **own}, "show") for kind, own in fields.items()]
    options = {name: _option(option) for name, option in OPTIONS.items()}
    record: Schema = {
        "format": {"const": DUDO.format},
        "version": {"const": VERSION},
        "rules": {
            "type": "object",
            "properties": {"preset": {"enum": list(PRESETS)}, **options},
            "additionalProperties": False,
        },
        "players": {
            "type": "array",
            "items": {"type": "string"},
            "minItems": MIN_PLAYERS,
            "maxItems": MAX_PLAYERS,
        },
        "events": {"type": "array", "items": {"oneOf": events}},
    }
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "A game of Dudo"}
    return json.dumps(head | _object(record, "rules"), indent=2) + "\n"


def _object(properties: Schema, optional: str) -> Schema:
    required = [name for name in properties if name != optional]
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
