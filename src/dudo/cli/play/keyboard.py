"""Reading what the person at the keyboard types."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from dudo.cli.output.console import say
from dudo.cli.terminal import Check
from dudo.core.errors import IllegalMove
from dudo.core.events import AnyMove
from dudo.words.catalog import Words
from dudo.words.spelling import Unreadable, means

M = TypeVar("M", bound=AnyMove)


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


def legal_move(
    read: Callable[[], M], check: Check, words: Words, refusal: Callable[[IllegalMove], str]
) -> M | None:
    """What was typed, if it can be read and played. Otherwise the person is told why not."""
    try:
        move = read()
        check(move)
    except Unreadable as error:
        say(error.worded(words), "red")
    except IllegalMove as refused:
        say(refusal(refused), "red")
    else:
        return move
    return None
