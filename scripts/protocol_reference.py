"""The tables of docs/protocol.md, from the messages' definitions and the English catalog."""

import re
from collections.abc import Iterable
from importlib.resources import files
from typing import get_args

from msgspec import Struct, inspect

from dudo.server import protocol

PUBLIC = {
    protocol.Hello: ["token", "formats"],
    protocol.Start: [],
    protocol.MakeMove: ["game", "step", "move"],
    protocol.Ping: [],
    protocol.End: [],
    protocol.AddBot: ["name", "level"],
    protocol.ChangeRules: ["rules", "format"],
    protocol.TableMessage: ["code", "game", "game_id", "format", "rules", "players", "view"],
    protocol.ErrorMessage: ["code", "message"],
    protocol.Pong: [],
}
_PLAIN = {
    inspect.IntType: "integer",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}


def protocol_tables() -> dict[str, str]:
    return {
        "client": _messages(get_args(protocol.ClientMessage)),
        "server": _messages(get_args(protocol.ServerMessage)),
        "refusals": _refusals(),
    }


def _messages(messages: Iterable[type[Struct]]) -> str:
    rows = ["| `type` | Fields | Meaning |", "|---|---|---|"]
    for message in sorted(messages, key=lambda message: message not in PUBLIC):
        described = inspect.type_info(message)
        assert isinstance(described, inspect.StructType)
        public = PUBLIC.get(message, ())
        fields = ", ".join(
            f"{_name(field.encode_name, field.encode_name in public)} ({_kind(field.type)})"
            for field in described.fields
        )
        rows.append(f"| {_name(described.tag, message in PUBLIC)} | {fields} | {message.__doc__} |")
    return "\n".join(rows)


def _name(name: object, public: bool) -> str:
    return f"**`{name}`**" if public else f"`{name}`"


def _kind(type_: inspect.Type) -> str:
    match type_:
        case inspect.UnionType():
            return " or ".join(map(_kind, type_.types))
        case inspect.LiteralType():
            return " or ".join(f"`{value}`" for value in type_.values)
        case inspect.ListType() | inspect.VarTupleType():
            return "list"
    return _PLAIN.get(type(type_), "object")


def _refusals() -> str:
    english = files("dudo.words") / "locales" / "en"
    folders = ("hands", "scorepad", "club")
    parts = ("refusals", "analysis", "programs", *(f"{folder}/refusals" for folder in folders))
    catalog = "".join((english / f"{part}.ftl").read_text("utf-8") for part in parts)
    rows = ["| `code` | Meaning |", "|---|---|"]
    for code, text in re.findall(r"^refusal-([\w-]+) =(.*(?:\n +.*)*)", catalog, re.MULTILINE):
        usual = re.search(r"\*\[\w+\] (.*)", text)
        sentence = re.sub(r"\{ \$?([\w-]+) \}", r"*\1*", usual[1] if usual else text.strip())
        rows.append(f"| `{code}` | {sentence} |")
    return "\n".join(rows)
