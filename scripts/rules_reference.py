"""The tables of a game's rules in the manual, from the declaration of its options."""

import json

from dudo.core.kind import Kind
from dudo.core.options import Option, Value
from dudo.words.catalog import words
from dudo.words.rules import explained


def rules_tables(kind: Kind) -> dict[str, str]:
    return {"options": _option_table(kind), "presets": _preset_table(kind)}


def _option_table(kind: Kind) -> str:
    rows = ["| Option | Value | Meaning |", "|---|---|---|"]
    for option in kind.rulebook.options.values():
        for index, (label, value) in enumerate(_values(option)):
            name = "" if index else f"`{option.name}`"
            rows.append(f"| {name} | {label} | {explained(words('en'), option, value)} |")
    return "\n".join(rows)


def _values(option: Option) -> list[tuple[str, Value]]:
    match option.kind:
        case "number":
            return [(f"`{option.base}`; {option.least} to {option.most}", option.base)]
        case "text":
            return [("empty", ""), (f"up to {option.most} characters", "the text.")]
        case "flag":
            return [(f"`{json.dumps(flag)}`", flag) for flag in (option.base, not option.base)]
        case "choice":
            return [(f"`{choice}`", choice) for choice in option.choices]


def _preset_table(kind: Kind) -> str:
    rows = ["| Preset | The game it is | Also known as | Changes from the base |", "|---" * 4 + "|"]
    for name, changes in kind.rulebook.presets.items():
        about, also = words("en")(f"preset-{name}.about"), words("en")(f"preset-{name}.also")
        changed = ", ".join(f"`{key}={str(value).lower()}`" for key, value in changes.items())
        rows.append(f"| `{name}` | {about} | {also} | {changed} |")
    return "\n".join(rows)
