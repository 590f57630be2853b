"""The person who plays Dudo at the keyboard."""

from collections.abc import Sequence
from functools import partial
from random import Random

from dudo.bots.bot import is_offer
from dudo.cli.dudo.hints import show_advice, show_chances
from dudo.cli.output.console import say
from dudo.cli.output.drawing import draw_dice
from dudo.cli.play.keyboard import Keyboard, legal_move
from dudo.cli.terminal import Check
from dudo.engine.moves import Calza, Move, Palifico
from dudo.engine.rules import Rules
from dudo.engine.showdown import calza_changes
from dudo.engine.state import Showdown
from dudo.engine.view import View
from dudo.words.catalog import Words
from dudo.words.dudo.notation import Notation
from dudo.words.spelling import means


class DudoPerson:
    """They are asked until their move passes the check."""

    hear = None

    def __init__(self, words: Words, rules: Rules, name: str, check: Check, hints: bool) -> None:
        self.name, self._check, self._hints = name, check, hints
        self._words, self._notation = words, Notation(words, rules)

    def greet(self) -> None:
        say(self._words("play-help"))

    def show_roll(self, view: View) -> None:
        self._show_dice(view)
        if view.dice:
            signs = map(self._notation.face, sorted(view.dice))
            draw_dice(signs, pips=self._notation.rules.pieces != "banknotes")

    def answer(
        self, rules: Rules, view: View, showdowns: Sequence[Showdown], source: Random
    ) -> Move | None:
        assert view.player is not None
        keyboard = Keyboard(self._words, partial(show_advice, self._notation, view, showdowns))
        if view.phase == "choice":
            return Palifico(keyboard.agrees("play-palifico"))
        if not is_offer(view):
            return self._move(view, keyboard)
        # Stopping at every bid would be a nuisance while there is nothing to win.
        if calza_changes(rules, view.stakes, view.player) and self._calls_calza(view, keyboard):
            return Calza()
        return None

    def _move(self, view: View, keyboard: Keyboard) -> Move:
        self._show_choices(view)
        while True:
            typed = keyboard.read("play-prompt")
            if not typed or means(typed, "help"):
                self.greet()
                self._show_dice(view)
                self._show_choices(view)
            elif move := self._legal_move(typed, view):
                return move

    def _calls_calza(self, view: View, keyboard: Keyboard) -> bool:
        if self._hints:
            show_chances(self._notation, view)
        while (typed := keyboard.read("play-offer")) and not means(typed, "no"):
            if means(typed, "yes") or self._legal_move(typed, view):
                return True
        return False

    def _legal_move(self, typed: str, view: View) -> Move | None:
        move: Move | None = legal_move(typed, self._notation.rules, view, self._check, self._words)
        return move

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
