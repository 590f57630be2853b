"""A game's options and presets, and how a flat table of rules is checked against them."""

from collections.abc import Iterable, Mapping
from dataclasses import Field, dataclass, fields
from reprlib import repr as brief
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar, get_args

from dudo.core.errors import RulesError
from dudo.core.events import plain_int

Value = bool | int | str


class AnyRules(Protocol):
    """A game's house rules: a frozen dataclass whose fields declare the options."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def to_dict(self) -> dict[str, Value]: ...


R_co = TypeVar("R_co", bound=AnyRules, covariant=True)


@dataclass(frozen=True, slots=True)
class Option:
    """One house rule.

    `least` and `most` bound a number, or the length of a text. An option that `needs` another
    has no effect while that one is off, so a summary of the rules leaves it out.
    """

    name: str
    kind: Literal["flag", "number", "choice", "text"]
    base: Value
    choices: tuple[str, ...] = ()
    least: int = 0
    most: int = 0
    needs: str | None = None

    @classmethod
    def declared_by(cls, field: Field[Any]) -> "Option":
        base: Any = field.default
        if choices := get_args(field.type):
            return cls(field.name, "choice", base, choices, **field.metadata)
        if field.type is bool:
            return cls(field.name, "flag", base, **field.metadata)
        return cls(field.name, "number" if field.type is int else "text", base, **field.metadata)

    def checked(self, value: object) -> Value:
        """The value as this option spells it, or a `RulesError` that says what it takes."""
        match self.kind, plain_int(value):
            case "choice", _:
                return spelled(value, self.choices, f"value for {self.name}:")
            case "flag", bool(flag):
                return flag
            case "number", int(number) if type(number) is int and self.least <= number <= self.most:
                return number
            case "text", str(text) if len(text) <= self.most:
                return text
        takes = {
            "flag": "true or false",
            "number": f"a whole number from {self.least} to {self.most}",
            "text": f"a text of up to {self.most} characters",
        }
        raise RulesError(f"{self.name} is {takes[self.kind]}, not {brief(value)}")


class Rulebook(Generic[R_co]):
    """One game's options and presets. The first preset is the default.

    Rules are written as a flat table: an optional `preset`, and the options that differ from it.
    """

    def __init__(self, rules: type[R_co], presets: Mapping[str, Mapping[str, Value]]) -> None:
        self._rules, self.presets = rules, presets
        self.default_preset = next(iter(presets))
        self.options = {field.name: Option.declared_by(field) for field in fields(rules)}
        self._keys = {_folded(key) for key in ["preset", *self.options]}

    def read(self, table: object) -> R_co:
        given = self.by_name(table)
        preset = self.presets[self.preset_of(given)]
        given.pop("preset", None)
        return self._rules(**{**preset, **given})

    def preset(self, name: str) -> R_co:
        return self.read({"preset": name})

    def preset_of(self, table: object) -> str:
        given = self.by_name(table).get("preset", self.default_preset)
        return spelled(given, self.presets, "preset")

    def knows(self, key: str) -> bool:
        """Whether a flat table may have this key."""
        return key in self.options or _folded(key) in self._keys

    def by_name(self, table: object) -> dict[str, object]:
        """A flat table with its keys as the options spell them."""
        if not isinstance(table, Mapping):
            raise RulesError("rules are a table of options and their values")
        named = {}
        for key, value in table.items():
            name = key if key in self.options else spelled(key, ["preset", *self.options], "option")
            if name in named:
                raise RulesError(f"{name} is given twice")
            named[name] = value
        return named


def spelled(given: object, valid: Iterable[str], what: str) -> str:
    """The valid name that `given` means, whatever its case, hyphens and underscores."""
    names = {_folded(name): name for name in valid}
    folded = _folded(str(given)[:100])
    if isinstance(given, str) and folded in names:
        return names[folded]

    from difflib import get_close_matches  # Only a mistake pays for the import.

    if folded in ("false", "no") and "off" in names:
        folded = "off"
    near = [name for name in names if folded and (folded in name or name in folded)]
    nearest = names[get_close_matches(folded, near or names, n=1, cutoff=0)[0]]
    raise RulesError(
        f"unknown {what} {brief(given)}; the nearest is {nearest!r}"
        f" (choose from {', '.join(names.values())})"
    )


def _folded(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())
