"""A game's options and presets, and how a flat table of rules is checked against them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from typing import Any, Generic, Self, TypeVar

from dudo.core.errors import RulesError
from dudo.core.options import AnyRules, Option, Value, folded, spelled

R_co = TypeVar("R_co", bound=AnyRules, covariant=True)


class Rulebook(Generic[R_co]):
    """One game's options and presets. The first preset is the default.

    Rules are written as a flat table: an optional `preset`, and the options that differ from it.
    Without a preset they are the default game's, unless they set the option that another game is
    `told_by`; then they start from that game's base. The `family` is asked only about mistakes.
    """

    def __init__(
        self,
        title: str,
        rules: type[R_co],
        presets: Mapping[str, Mapping[str, Value]],
        family: Callable[[], Iterable["Rulebook[AnyRules]"]],
        told_by: str | None = None,
        games: tuple[str, ...] = (),
    ) -> None:
        self.title, self._rules, self.presets = title, rules, presets
        self._family, self.told_by = family, told_by
        self.default_preset = next(iter(presets))
        self.games = games or (self.default_preset,)
        """The presets that players think of as games in their own right. Others vary the first."""
        self.options = {field.name: Option.declared_by(field) for field in fields(rules)}
        self._keys = {folded(key) for key in ["preset", *self.options]}

    def read(self, table: object) -> R_co:
        given = self.by_name(table)
        from_base = "preset" not in given and self.told_by in given
        preset = {} if from_base else self.presets[self.preset_of(given)]
        given.pop("preset", None)
        return self._rules(**{**preset, **given})

    def read_alone(self, table: object) -> R_co:
        """Rules that have to say by themselves which game they are of, as a record's do."""
        rules = self.read(table)
        if self.told_by and not {"preset", self.told_by} & self.by_name(table).keys():
            raise RulesError(
                f"these are not rules of {self.title}, which name a preset"
                f" ({', '.join(self.presets)}) or set {self.told_by}"
            )
        return rules

    def owns(self, rules: object) -> bool:
        return isinstance(rules, self._rules)

    def check(self, rules: object) -> None:
        if not self.owns(rules):
            others = [book for book in self._family() if book.owns(rules)]
            raise RulesError(
                f"these are rules of {others[0].title}, not of {self.title}"
                if others
                else f'a game needs Rules, such as Rules.preset("{self.default_preset}")'
            )

    def preset(self, name: str) -> R_co:
        return self.read({"preset": name})

    def preset_of(self, table: object) -> str:
        """The preset that a table starts from, or else the one that is most like it."""
        given = self.by_name(table)
        if "preset" not in given:
            return self.nearest(self.read(given)) if self.told_by in given else self.default_preset
        try:
            return spelled(given["preset"], self.presets, "preset")
        except RulesError:
            name = folded(str(given["preset"])[:100])
            for book in self._family():
                if name in book.presets:
                    raise RulesError(
                        f"{name} is a preset of {book.title}, not of {self.title}"
                    ) from None
            raise

    def game_of(self, preset: str) -> str:
        return preset if preset in self.games else self.games[0]

    def nearest(self, rules: AnyRules) -> str:
        """The preset from which the fewest options differ, the telling one least of all."""

        def distance(preset: str) -> tuple[bool, int]:
            differing = dict(rules.to_dict().items() - self.preset(preset).to_dict().items())
            return self.told_by in differing, len(differing)

        return min(self.presets, key=distance)

    def in_brief(self, rules: AnyRules) -> tuple[str, dict[str, Value]]:
        """The nearest preset, and the options that differ from it."""
        preset = self.nearest(rules)
        usual, own = self.preset(preset).to_dict(), rules.to_dict()
        return preset, {name: value for name, value in own.items() if value != usual[name]}

    def knows(self, key: str) -> bool:
        """Whether a flat table may have this key."""
        return key in self.options or folded(key) in self._keys

    def by_name(self, table: object) -> dict[str, object]:
        """A flat table with its keys as the options spell them."""
        if not isinstance(table, Mapping):
            raise RulesError("rules are a table of options and their values")
        named = {}
        for key, value in table.items():
            name = key if key in self.options else self._spelled(key)
            if name in named:
                raise RulesError(f"{name} is given twice")
            named[name] = value
        return named

    def for_subclass(self, rules: type[Any]) -> "Rulebook[Any]":
        if rules is self._rules:
            return self
        return Rulebook(self.title, rules, self.presets, self._family, self.told_by, self.games)

    def _spelled(self, key: object) -> str:
        if isinstance(key, str) and not self.knows(key):
            for book in self._family():
                if book.knows(key):
                    raise RulesError(
                        f"{book._spelled(key)} is an option of {book.title}"
                        f" ({', '.join(book.presets)}), not of {self.title}"
                    )
        return spelled(key, ["preset", *self.options], "option")


class HouseRules:
    """The base of a game's public `Rules`."""

    __slots__ = ()

    @staticmethod
    def _rulebook() -> Rulebook[Any]:
        raise NotImplementedError

    def __post_init__(self) -> None:
        for name, option in self._rulebook().options.items():
            object.__setattr__(self, name, option.checked(getattr(self, name)))

    @classmethod
    def from_dict(cls, table: Mapping[str, object]) -> Self:
        """Rules from a flat table: an optional `preset`, and the options that differ from it."""
        rules: Self = cls._rulebook().for_subclass(cls).read(table)
        return rules

    def to_dict(self) -> dict[str, Value]:
        """Every option, written out."""
        return {name: getattr(self, name) for name in self._rulebook().options}
