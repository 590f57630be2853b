"""The seat of the person at the keyboard."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from dudo.bots.arena.seat import News
from dudo.bots.bot import is_offer
from dudo.cli.console import say
from dudo.cli.hints import show_advice, show_chances
from dudo.cli.notation import Notation
from dudo.cli.reading.moves import read_move
from dudo.cli.reading.spelling import Unreadable, means
from dudo.engine.errors import IllegalMove
from dudo.engine.moves import Calza, Move, Palifico
from dudo.engine.rules import Rules
from dudo.engine.showdown import calza_changes
from dudo.engine.state import Showdown, State
from dudo.engine.view import View


class KeyboardSeat:
    """It asks until `check` raises no `IllegalMove`. Leaving the game raises `EOFError`."""

    def __init__(
        self, name: str, notation: Notation, check: Callable[[Move], object], *, hints: bool
    ) -> None:
        self.name, self._notation, self._check, self._hints = name, notation, check, hints
        self._words = notation.words
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (it gives `input` the arrow keys)

    def answer(
        self, rules: Rules, view: View, showdowns: Sequence[Showdown], source: Random
    ) -> Move | None:
        assert view.player is not None
        if view.phase == "choice":
            return Palifico(self._agrees("play-palifico", view, showdowns))
        if not is_offer(view):
            return self._move(view, showdowns)
        # Stopping at every bid would be a nuisance while there is nothing to win.
        if calza_changes(rules, view.counts, view.player) and self._calls_calza(view, showdowns):
            return Calza()
        return None

    def hear(self, news: News, state: State, player: int) -> None:
        pass

    def _move(self, view: View, showdowns: Sequence[Showdown]) -> Move:
        self._show_choices(view)
        while True:
            typed = self._read("play-prompt", view, showdowns)
            if not typed or means(typed, "help"):
                say(self._words("play-help"))
                self._show_dice(view)
                self._show_choices(view)
            elif move := self._legal_move(typed):
                return move

    def _calls_calza(self, view: View, showdowns: Sequence[Showdown]) -> bool:
        if self._hints:
            show_chances(self._notation, view)
        while (typed := self._read("play-offer", view, showdowns)) and not means(typed, "no"):
            if means(typed, "yes") or self._legal_move(typed):
                return True
        return False

    def _agrees(self, question: str, view: View, showdowns: Sequence[Showdown]) -> bool:
        while True:
            typed = self._read(question, view, showdowns)
            if (yes := means(typed, "yes")) or means(typed, "no"):
                return yes

    def _legal_move(self, typed: str) -> Move | None:
        try:
            move = read_move(typed, self._notation.rules)
            self._check(move)
        except Unreadable as error:
            say(error.worded(self._words), "red")
        except IllegalMove as refused:
            say(self._notation.refusal(refused), "red")
        else:
            return move
        return None

    def _read(self, prompt: str, view: View, showdowns: Sequence[Showdown]) -> str:
        while True:
            typed = input(f"{self._words(prompt)} ").strip()
            if not (sys.stdin.isatty() and sys.stdout.isatty()):
                say(typed)
            if means(typed, "quit"):
                raise EOFError
            if not means(typed, "hint"):
                return typed
            show_advice(self._notation, view, showdowns)

    def _show_dice(self, view: View) -> None:
        if view.dice:
            say(self._words("play-your-dice", dice=self._notation.dice(view.dice)), "bold cyan")

    def _show_choices(self, view: View) -> None:
        words, notation = self._words, self._notation
        if shown := [die for faces in view.shown for die in faces]:
            say(words("play-open-dice", dice=notation.dice(shown)), "cyan")
        if self._hints:
            show_chances(notation, view)
        elif view.legal.raises:
            bids = (notation.short_bid(least, face) for face, least in view.legal.raises.items())
            say(words("play-least-bids", bids="  ".join(bids)), "dim")
        say("; ".join(words(f"play-can-{can}") for can in (*view.legal.can, "hint")), "dim")
