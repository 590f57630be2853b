"""One house rule, and how a value or a name is checked as people type it."""

from collections.abc import Iterable, Mapping
from dataclasses import Field, dataclass
from reprlib import repr as brief
from typing import Any, ClassVar, Literal, Protocol, get_args

from dudo.core.errors import RulesError
from dudo.core.events import plain_int

Value = bool | int | str


class AnyRules(Protocol):
    """A game's house rules: a frozen dataclass whose fields declare the options."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def to_dict(self) -> dict[str, Value]: ...


@dataclass(frozen=True, slots=True)
class Option:
    """One house rule.

    `least` and `most` bound a number, or the length of a text. An option that `needs` another
    has no effect while that one is off, or, as in "hands=mia", has another value; so a summary of
    the rules leaves it out. Its words are `option-NAME` in the catalogs, unless it is `worded_as`
    something else because another game's option has its name.
    """

    name: str
    kind: Literal["flag", "number", "choice", "text"]
    base: Value
    choices: tuple[str, ...] = ()
    least: int = 0
    most: int = 0
    needs: str | None = None
    worded_as: str | None = None

    @classmethod
    def declared_by(cls, field: Field[Any]) -> "Option":
        base: Any = field.default
        if choices := get_args(field.type):
            return cls(field.name, "choice", base, choices, **field.metadata)
        if field.type is bool:
            return cls(field.name, "flag", base, **field.metadata)
        return cls(field.name, "number" if field.type is int else "text", base, **field.metadata)

    def has_effect(self, among: Mapping[str, Value]) -> bool:
        """Whether what it `needs` is there, among these options."""
        if self.needs is None:
            return True
        name, _, value = self.needs.partition("=")
        return among[name] == value if value else among[name] not in (False, "off")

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


def spelled(given: object, valid: Iterable[str], what: str) -> str:
    """The valid name that `given` means, whatever its case, hyphens and underscores."""
    names = {folded(name): name for name in valid}
    typed = folded(str(given)[:100])
    if isinstance(given, str) and typed in names:
        return names[typed]

    from difflib import get_close_matches  # Only a mistake pays for the import.

    if typed in ("false", "no") and "off" in names:
        typed = "off"
    near = [name for name in names if typed and (typed in name or name in typed)]
    nearest = names[get_close_matches(typed, near or names, n=1, cutoff=0)[0]]
    raise RulesError(
        f"unknown {what} {brief(given)}; the nearest is {nearest!r}"
        f" (choose from {', '.join(names.values())})"
    )


def folded(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())
