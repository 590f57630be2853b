"""The product's words, in Fluent: a folder for each language, read by page and terminal alike."""

import re
from datetime import datetime
from functools import cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from dudo.core.options import spelled

LANGUAGES = ("en", "ru", "es")

_PARTS = (
    "game",
    "rules",
    "refusals",
    "programs",
    "coaching",
    "analysis",
    "learning",
    "terminal",
    "typing",
    "preview",
    "spreadsheet",
)
"""The others are the page's alone. A game may keep its own in a folder of its name."""
_LONGEST_ARGUMENT = 200


class Words:
    """One language's catalog. Call it with a message's id, or `id.attribute`, and its arguments."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        folder = files("dudo.words") / "locales" / language
        for place in (folder, *(each for each in folder.iterdir() if each.is_dir())):
            for file in place.iterdir():
                if file.name.removesuffix(".ftl") in _PARTS:
                    self._bundle.add_resource(FluentResource(file.read_text("utf-8")))

    def __call__(self, key: str, /, **arguments: str | int | datetime) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        # Fluent refuses any long part of a message, such as a list of a hundred names.
        # So a long argument goes through it as a mark, and takes the mark's place afterwards.
        long = {n: v for n, v in arguments.items() if len(str(v)) > _LONGEST_ARGUMENT}
        marks = {name: f"\0{name}\0" for name in long}
        text, errors = self._bundle.format_pattern(pattern, arguments | marks)
        if errors:
            raise errors[0]
        return re.sub(r"\0(\w+)\0", lambda mark: str(long.get(mark[1], mark[0])), str(text))

    def __contains__(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return False
        return not attribute or attribute in self._bundle.get_message(name).attributes

    def decimal(self, number: float, places: int = 1) -> str:
        return f"{number:.{places}f}".replace(".", "." if self.language == "en" else ",")

    def percent(self, chance: float, places: int = 0) -> str:
        """Only the impossible is 0%, and only the certain 100%.

        >>> [words("en").percent(chance) for chance in (0, 0.004, 0.5, 0.996, 1)]
        ['0%', '<1%', '50%', '>99%', '100%']
        """
        step = 0.1**places
        if chance in (0, 1):
            return f"{chance:.0%}"
        if 100 * chance < step:
            return f"<{self.decimal(step, places)}%"
        if 100 * chance > 100 - step:
            return f">{self.decimal(100 - step, places)}%"
        return f"{self.decimal(100 * chance, places)}%"


@cache
def words(language: str, /) -> Words:
    return Words(language)


def words_for(language: str) -> Words:
    """For a tag as a caller may have it, like `es-MX`. Raises `DudoError` if it is none of ours."""
    return words(spelled(re.split("[-_]", str(language))[0], LANGUAGES, "language"))
