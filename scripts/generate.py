"""Writes what is derived from the code: the page's types and options, and the docs' tables.

With --check it writes nothing, and fails if any of them is out of date.
"""

import json
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

import msgspec

from dudo.engine.rules import DEFAULT_PRESET, OPTIONS, PRESETS, Rules
from dudo.server.protocol import (
    ClientMessage,
    OddsAnswer,
    OddsQuestion,
    ReviewAnswer,
    ServerMessage,
)
from scripts.protocol_reference import protocol_tables
from scripts.record_schema import record_schema
from scripts.rules_reference import option_table, preset_table

ROOT = Path(__file__).parent.parent
NOTICE = "// Written by `make generate`. Do not edit.\n"


def protocol_types() -> str:
    routes = [OddsQuestion, OddsAnswer, ReviewAnswer]
    schemas, definitions = msgspec.json.schema_components([ClientMessage, ServerMessage, *routes])
    # The server writes every field, whatever defaults these have.
    for whole in ("Rules", "Settings", "Aids", "Decision", "ReviewedRound", "Tally"):
        definitions[whole]["required"] = list(definitions[whole]["properties"])
    definitions["ClientMessage"], definitions["ServerMessage"] = schemas[:2]
    for definition in definitions.values():
        definition.pop("description", None)
    names = ["ClientMessage", "ServerMessage", *(shape.__name__ for shape in routes)]
    every = [{"$ref": f"#/$defs/{name}"} for name in names]
    schema = {"title": "Message", "anyOf": every, "$defs": definitions}
    compiler = ROOT / "web/node_modules/json-schema-to-typescript/dist/src/cli.js"
    command = ["node", str(compiler), "--no-additionalProperties", "--bannerComment="]
    compiled = subprocess.run(
        command, input=json.dumps(schema), stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    return NOTICE + compiled.stdout


def declaration() -> str:
    declared: dict[str, Any] = {
        "options": [asdict(option) for option in OPTIONS.values()],
        "default_preset": DEFAULT_PRESET,
        "presets": {name: Rules.preset(name).to_dict() for name in PRESETS},
    }
    return json.dumps(declared, indent=2) + "\n"


def with_tables(path: Path, **tables: str) -> str:
    page = path.read_text("utf-8")
    for mark, table in tables.items():
        start, end = f"<!-- {mark}: make generate -->", f"<!-- end of {mark} -->"
        page = page[: page.index(start)] + f"{start}\n{table}\n" + page[page.index(end) :]
    return page


def main() -> None:
    rules, protocol = ROOT / "docs/rules.md", ROOT / "docs/protocol.md"
    wanted = {
        ROOT / "web/src/generated/protocol.ts": protocol_types(),
        ROOT / "web/src/generated/declaration.json": declaration(),
        ROOT / "docs/record.schema.json": record_schema(),
        rules: with_tables(rules, options=option_table(), presets=preset_table()),
        protocol: with_tables(protocol, **protocol_tables()),
    }
    for path, text in wanted.items():
        if "--check" not in sys.argv:
            path.write_text(text, "utf-8", newline="\n")
        elif path.read_text("utf-8") != text:
            sys.exit(f"{path.relative_to(ROOT)} is out of date: run `make generate`")


if __name__ == "__main__":
    main()
