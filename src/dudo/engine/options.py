"""What an option is, and how a name or a value is checked against it."""

from collections.abc import Iterable
from dataclasses import Field, dataclass
from reprlib import repr as brief
from typing import Any, Literal, get_args

from dudo.engine.errors import RulesError
from dudo.engine.moves import plain_int

Value = bool | int | str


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
