"""The person who plays a hand game at the keyboard."""

from collections.abc import Sequence
from functools import partial
from random import Random

from dudo.cli.hands.hints import show_advice, show_chances
from dudo.cli.hands.ladder import print_ladder
from dudo.cli.output.console import say
from dudo.cli.output.drawing import draw_dice
from dudo.cli.play.keyboard import Keyboard, legal_move
from dudo.cli.terminal import Check
from dudo.hands.engine.ladder import as_written
from dudo.hands.engine.moves import Accept, Move
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Showdown
from dudo.hands.engine.view import View
from dudo.words.catalog import Words
from dudo.words.hands.notation import Notation
from dudo.words.spelling import means


class HandsPerson:
    """They are asked until their move passes the check."""

    hear = None

    def __init__(self, words: Words, rules: Rules, name: str, check: Check, hints: bool) -> None:
        self.name, self._check, self._hints = name, check, hints
        self._words, self._notation = words, Notation(words, rules)

    def greet(self) -> None:
        say(self._words(f"cup-play-help.{self._notation.rules.hands}"))

    def show_roll(self, view: View) -> None:
        self._show_cup(view)
        if view.dice:
            draw_dice(map(self._notation.face, as_written(view.dice)))

    def answer(
        self, rules: Rules, view: View, showdowns: Sequence[Showdown], source: Random
    ) -> Move:
        keyboard = Keyboard(self._words, partial(show_advice, self._notation, view, showdowns))
        # Poker dice change hands without a roll.
        if self._notation.ladder.rerolls and view.moves and view.moves[-1].move == Accept():
            self.show_roll(view)
        self._show_choices(view)
        while True:
            typed = keyboard.read("play-prompt")
            if not typed or means(typed, "help"):
                self.greet()
                self._show_cup(view)
                self._show_choices(view)
            elif means(typed, "hand-order"):
                print_ladder(self._words, rules)
            elif move := self._legal_move(typed, view):
                return move

    def _legal_move(self, typed: str, view: View) -> Move | None:
        move: Move | None = legal_move(typed, self._notation.rules, view, self._check, self._words)
        return move

    def _show_cup(self, view: View) -> None:
        # Once the cup has gone on, what they saw in it may have been rolled away.
        if view.dice and view.phase == "claim":
            say(self._words("play-your-dice", dice=self._notation.cup(view.dice)), "bold cyan")

    def _show_choices(self, view: View) -> None:
        words, notation = self._words, self._notation
        if view.legal.least:
            say(notation.least(view.legal.least), "dim")
        elif view.claim:
            say(words("cup-play-standing", hand=notation.hand(view.claim.hand)), "dim")
        if self._hints:
            show_chances(notation, view)
        choices = [words(f"cup-play-can.{can}") for can in (*view.legal.can, "order")]
        say("; ".join([*choices, words("play-can-hint")]), "dim")
