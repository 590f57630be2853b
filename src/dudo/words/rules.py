"""Any game's rules in words."""

from collections.abc import Iterable, Mapping

from dudo.core.kind import Kind
from dudo.core.options import AnyRules, Option, Value
from dudo.words.catalog import LANGUAGES, Words, words
from dudo.words.spelling import folded


def explained(words: Words, option: Option, value: Value, among: Mapping[str, Value] = {}) -> str:
    """What this value of an option means, in a sentence.

    Where one of the options that it is `among` changes that, the catalog has a variant named after
    it: `.turn-lives` beside `.turn`.
    """
    match option.kind:
        case "number":
            attribute = "is"
        case "text":
            attribute = "is" if value else "off"
        case _:
            attribute = str(value).lower()
    key = f"option-{option.worded_as or option.name}.{attribute}"
    variants = (f"{key}-{name}" for name, on in among.items() if on)
    return words(next((each for each in variants if each in words), key), count=value, text=value)


def as_changes(options: Mapping[str, Value]) -> list[str]:
    """Each option as `--set` takes it."""
    return [
        f"{name}={str(value).lower() if isinstance(value, bool) else value}"
        for name, value in options.items()
    ]


def in_brief(kind: Kind, rules: AnyRules) -> str:
    nearest, changed = kind.rulebook.in_brief(rules)
    return ", ".join([nearest, *as_changes(changed)])


def also_called(name: str, presets: Iterable[str]) -> str | None:
    """The preset that players know by this name, in any language."""
    for preset in presets:
        for language in LANGUAGES:
            known = (words(language)(f"preset-{preset}{part}") for part in ("", ".also"))
            if folded(name) in map(folded, ",".join(known).split(",")):
                return preset
    return None
