"""Reading what the person at the keyboard types."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from dudo.cli.output.console import say
from dudo.cli.terminal import Check
from dudo.core.errors import DudoError
from dudo.core.options import AnyRules
from dudo.core.views import AnyView
from dudo.words import explain, read_move
from dudo.words.catalog import Words
from dudo.words.spelling import means


class Keyboard:
    """At any prompt a person may ask for a hint, or leave, which raises `EOFError`."""

    def __init__(self, words: Words, hint: Callable[[], None]) -> None:
        self._words, self._hint = words, hint
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (it gives `input` the arrow keys)

    def read(self, prompt: str) -> str:
        while True:
            typed = input(f"{self._words(prompt)} ").strip()
            if not (sys.stdin.isatty() and sys.stdout.isatty()):
                say(typed)
            if means(typed, "quit"):
                raise EOFError
            if not means(typed, "hint"):
                return typed
            self._hint()

    def agrees(self, question: str) -> bool:
        while True:
            typed = self.read(question)
            if (yes := means(typed, "yes")) or means(typed, "no"):
                return yes


def legal_move(typed: str, rules: AnyRules, view: AnyView, check: Check, words: Words) -> Any:
    """The move, if it can be read and played. Otherwise None, and the person is told why."""
    try:
        move = read_move(typed, rules, view)
        check(move)
    except DudoError as error:
        say(explain(error, rules, words.language, view), "red")
        return None
    return move
