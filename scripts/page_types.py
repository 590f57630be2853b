"""The page's types and options, from the server's messages and each game's own classes."""

import json
import subprocess
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import msgspec

from dudo import hands
from dudo.core.events import AnyMove
from dudo.core.kind import Kind
from dudo.core.options import Option
from dudo.engine.kind import DUDO
from dudo.engine.rules import Rules
from dudo.engine.scorepad import SCOREPAD
from dudo.engine.view import View
from dudo.hands import review as hand_review
from dudo.hands.engine.kind import HANDS
from dudo.hands.engine.ladder import LADDERS
from dudo.hands.engine.moves import Rerolled
from dudo.hands.review import aids as hand_aids
from dudo.hands.review import calculator as hand_calculator
from dudo.review import Advice, Review
from dudo.review.aids import Aids
from dudo.review.calculator import OddsAnswer, OddsQuestion
from dudo.scorepad import view as scorepad
from dudo.server.clubs import protocol as clubs
from dudo.server.clubs.tournaments import protocol as tournaments
from dudo.server.protocol import ClientMessage, PastGames, ReviewAnswer, ServerMessage, TableAids
from dudo.server.reviews import protocol as coach

Schema = dict[str, Any]

WEB = Path(__file__).parent.parent / "web"
NOTICE = "// Written by `make generate`. Do not edit.\n"

GAMES: dict[str, tuple[Kind, list[type]]] = {
    "dudo": (DUDO, [Rules, View, Aids, Advice, Review, OddsQuestion, OddsAnswer]),
    "hands": (
        HANDS,
        [
            *(hands.Rules, hands.View, Rerolled, hand_aids.Aids, hand_review.Advice),
            *(hand_review.Review, hand_calculator.OddsQuestion, hand_calculator.OddsAnswer),
        ],
    ),
}
"""By the game's folder on the page: the classes that the page reads or sends as JSON."""

IN_EVERY_VIEW = (
    *("player", "step", "round", "order", "turn", "winner", "places"),
    *("draws", "seating_draws"),
)

_ON_THE_PAGE = {
    "View": "ViewJson",
    "Showdown": "ShowdownJson",
    "StandingBid": "BidJson",
    "StandingClaim": "ClaimJson",
    "Legal": "LegalJson",
    "Played": "MoveJson",
}
_WRITTEN_WHOLE = {
    "TableClub",
    "Rules",
    "Settings",
    "View",
    "Decision",
    "ReviewedRound",
    "Tally",
    "Hints",
    "Advice",
    "Review",
}
"""The server writes every field of these, whatever defaults they have."""


def page_files() -> dict[Path, str]:
    folder = WEB / "src/generated"
    files = {folder / "protocol.ts": _shared_types(), folder / "clubs.ts": _club_types()}
    for name, (kind, classes) in GAMES.items():
        files[folder / f"games/{name}.ts"] = _game_types(kind, classes)
        files[folder / f"games/{name}.json"] = _declaration(kind)
    files[folder / "coach.ts"] = _coach_types()
    files[folder / "scorepad.ts"] = _scorepad_types()
    files[folder / "games/hands.ladders.json"] = _ladders()
    return files


def _ladders() -> str:
    """The hand games' hands from the lowest up, each as its digits, under its shape."""
    written: dict[str, dict[str, list[str]]] = {name: {} for name in LADDERS}
    for name, ladder in LADDERS.items():
        for hand, shape in ladder.shapes.items():
            written[name].setdefault(shape, []).append("".join(map(str, hand)))
    return json.dumps(written, indent=2) + "\n"


def _shared_types() -> str:
    answers = [ReviewAnswer, PastGames]
    (client, server, *_), found = _schemas([ClientMessage, ServerMessage, *answers, TableAids])
    view = _schemas([View])[1]["View"]["properties"]
    last = _or_null(_object({"round": {"type": "integer"}}))
    found |= {
        "ClientMessage": client,
        "ServerMessage": server,
        "AnyView": _object({name: view[name] for name in IN_EVERY_VIEW} | {"last": last}),
        "AnyMoveJson": _object({"type": {"type": "string"}, "player": {"type": "integer"}}),
    }
    found["TableMessage"]["properties"] |= {
        "view": _or_null(_ref("AnyView")),
        "aids": _or_null(_ref("TableAids")),
    }
    found["MadeForYou"]["properties"]["move"] = _ref("AnyMoveJson")
    names = ["ClientMessage", "ServerMessage", *(each.__name__ for each in answers)]
    return _compiled("Message", names, found)


def _club_types() -> str:
    answers = [clubs.Founded, clubs.ClubPage, clubs.MemberPage, clubs.Tonight]
    answers += [tournaments.TournamentView, tournaments.Tournaments]
    named = [*answers, tournaments.NewTournament]
    (change, step, *_), found = _schemas([clubs.Change, tournaments.TournamentStep, *named])
    found |= {"Change": change, "TournamentStep": step}
    names = ["Change", "TournamentStep", *(each.__name__ for each in named)]
    return _compiled("Shape", names, found)


def _coach_types() -> str:
    answers = [coach.JudgedAnswer, coach.Accuracies, coach.Lessons, coach.PuzzleAnswer]
    answers.append(coach.LookedBack)
    return _compiled("Shape", [each.__name__ for each in answers], _schemas(answers)[1])


def _game_types(kind: Kind, classes: list[type]) -> str:
    _, found = _schemas([*classes, TableAids, *kind.moves.values()])
    found["Played"] = _played(kind, found, *(each for each in classes if issubclass(each, AnyMove)))
    found["MadeForYou"]["properties"]["move"] = _ref("Played")
    found["Aids"] = _object(found["Aids"]["properties"] | found["TableAids"]["properties"])
    return _compiled("Shape", [each.__name__ for each in classes], found)


def _scorepad_types() -> str:
    _, found = _schemas([scorepad.View, *SCOREPAD.moves.values()])
    found["Played"] = _played(SCOREPAD, found)
    return _compiled("Shape", ["View"], found)


def _played(kind: Kind, found: Schema, *also: type) -> Schema:
    """Any move of this game, with the fields of them all."""
    played = _object({"type": {"enum": sorted(kind.moves)}, "player": {"type": "integer"}})
    for each in [*kind.moves.values(), *also]:
        played["properties"] |= found[each.__name__]["properties"]
    return played


def _declaration(kind: Kind) -> str:
    rulebook = kind.rulebook
    declared = {
        "options": [_stated(option) for option in rulebook.options.values()],
        "default_preset": rulebook.default_preset,
        "presets": {name: rulebook.preset(name).to_dict() for name in rulebook.presets},
    }
    return json.dumps(declared, indent=2) + "\n"


def _stated(option: Option) -> Schema:
    return {name: value for name, value in asdict(option).items() if name != "worded_as" or value}


def _schemas(types: Iterable[object]) -> tuple[tuple[Schema, ...], Schema]:
    schemas, definitions = msgspec.json.schema_components(types)
    for name, definition in definitions.items():
        definition.pop("description", None)
        if name in _WRITTEN_WHOLE:
            definition["required"] = list(definition["properties"])
    return schemas, definitions


def _compiled(title: str, names: list[str], definitions: Schema) -> str:
    for name, definition in definitions.items():
        definition["title"] = _ON_THE_PAGE.get(name, name)
    schema = {"title": title, "anyOf": list(map(_ref, names)), "$defs": definitions}
    compiler = WEB / "node_modules/json-schema-to-typescript/dist/src/cli.js"
    command = ["node", str(compiler), "--no-additionalProperties", "--bannerComment="]
    compiled = subprocess.run(
        command, input=json.dumps(schema), stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    return NOTICE + compiled.stdout


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


def _object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}
