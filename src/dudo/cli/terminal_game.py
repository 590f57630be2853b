"""A game against bots, or among them, in the terminal."""

import time
from collections.abc import Sequence

from dudo.bots.arena.game import course
from dudo.bots.arena.seat import FunctionSeat, Seat
from dudo.bots.bot import Bot, round_limit
from dudo.cli.account import Account
from dudo.cli.console import out, say
from dudo.cli.drawing import draw_dice
from dudo.cli.keyboard import KeyboardSeat
from dudo.cli.notation import Notation
from dudo.engine.moves import Event, Move, Played, Roll
from dudo.engine.record import write_record
from dudo.engine.seating import new_game
from dudo.engine.shapes import RecordJson
from dudo.engine.state import State
from dudo.engine.transition import apply
from dudo.engine.view import view

PERSON = 0
THINKING = 0.7
LOOKING_AT_A_SHOWDOWN = 1.5
WATCHING = 0.03


class TerminalGame:
    """Unless the bots play alone, player 0 is the person at the keyboard."""

    def __init__(
        self, notation: Notation, names: Sequence[str], bot: Bot, *, watch: bool, hints: bool
    ) -> None:
        self._notation, self._names, self._watch = notation, names, watch
        self._seats: list[Seat] = [FunctionSeat(name, bot) for name in names]
        if not watch:
            self._seats[PERSON] = KeyboardSeat(names[PERSON], notation, self._try, hints=hints)
        self._account = Account(notation, names)
        self._state = new_game(notation.rules, len(names))
        self._events: list[Event] = []

    def run(self, seed: int) -> None:
        """Leaving before the end raises `EOFError` or `KeyboardInterrupt`."""
        rules, words = self._notation.rules, self._notation.words
        self._account.begin()
        if not self._watch:
            say(words("play-help"))
        rounds_left = round_limit(rules, len(self._seats))
        for event, after in course(rules, self._seats, str(seed)):
            showdown = after.last is not self._state.last
            self._tell(event, after)
            if showdown and not self._person_has_dice():
                rounds_left -= 1
                if not rounds_left and after.winner is None:
                    say(words("stopped"), "bold")
                    return

    def record(self) -> RecordJson:
        return write_record(self._notation.rules, self._names, self._events)

    def _tell(self, event: Event, after: State) -> None:
        if isinstance(event, Played) and (self._watch or event.player != PERSON):
            self._pause(THINKING)
        elif self._state.last and after.rounds_dealt > self._state.rounds_dealt:
            self._pause(LOOKING_AT_A_SHOWDOWN)
        before, self._state = self._state, after
        self._events.append(event)
        self._account.tell(event, before, after)
        rolled = not self._watch and isinstance(event, Roll) and event.dice[PERSON]
        if rolled and (own := view(after, PERSON).dice):
            say(self._notation.words("play-your-dice", dice=self._notation.dice(own)), "bold cyan")
            draw_dice(own, self._notation)

    def _pause(self, seconds: float) -> None:
        if out.is_terminal:
            # However large the table, a lap takes no longer than with six players.
            haste = min(1, 6 / self._state.standings.alive)
            time.sleep(haste * (seconds if self._person_has_dice() else WATCHING))

    def _try(self, move: Move) -> None:
        apply(self._state, Played(PERSON, move))

    def _person_has_dice(self) -> bool:
        return not self._watch and self._state.standings.counts[PERSON] > 0
