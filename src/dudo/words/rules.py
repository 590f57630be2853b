"""Any game's rules in words."""

from collections.abc import Mapping

from dudo.core.kind import Kind
from dudo.core.options import AnyRules, Option, Value
from dudo.words.catalog import Words


def explained(words: Words, option: Option, value: Value) -> str:
    """What this value of an option means, in a sentence."""
    key = f"option-{option.worded_as or option.name}"
    match option.kind:
        case "number":
            return words(f"{key}.is", count=value)
        case "text":
            return words(f"{key}.is", text=value) if value else words(f"{key}.off")
        case _:
            return words(f"{key}.{str(value).lower()}")


def as_changes(options: Mapping[str, Value]) -> list[str]:
    """Each option as `--set` takes it."""
    return [
        f"{name}={str(value).lower() if isinstance(value, bool) else value}"
        for name, value in options.items()
    ]


def in_brief(kind: Kind, rules: AnyRules) -> str:
    """The nearest preset, and what differs from it."""
    nearest = kind.rulebook.nearest(rules)
    usual = kind.rulebook.preset(nearest).to_dict()
    changed = {name: value for name, value in rules.to_dict().items() if value != usual[name]}
    return ", ".join([nearest, *as_changes(changed)])
