"""A game against bots, or among them, in the terminal."""

import time
from collections.abc import Sequence

from dudo import kinds
from dudo.arena.entrant import Entrant, FunctionEntrant
from dudo.arena.game import played_out
from dudo.cli.output.console import out, say
from dudo.cli.output.narration import print_lines
from dudo.cli.play.second_look import SecondLook
from dudo.cli.terminal import terminal_of
from dudo.core.bots import AnyBot
from dudo.core.events import AnyMove, Event, Played, Roll
from dudo.core.history import History
from dudo.core.kind import Kind, Status
from dudo.core.options import AnyRules
from dudo.core.records import RecordJson, write_record
from dudo.dates import dated
from dudo.words import Narrator
from dudo.words.catalog import Words
from dudo.words.judgement import Remarks

PERSON = 0
THINKING = 0.7
LOOKING_AT_A_SHOWDOWN = 1.5
WATCHING = 0.03


class TerminalGame:
    """Unless the bots play alone, player 0 is the person at the keyboard."""

    def __init__(
        self,
        kind: Kind,
        rules: AnyRules,
        words: Words,
        names: Sequence[str],
        bot: AnyBot,
        *,
        watch: bool,
        hints: bool,
    ) -> None:
        self._kind, self._rules, self._words, self._names = kind, rules, words, names
        terminal = terminal_of(kind)
        self._entrants: list[Entrant] = [FunctionEntrant(name, bot) for name in names]
        self._person = None
        if not watch:
            self._person = terminal.person(words, rules, names[PERSON], self._try, hints)
            self._entrants[PERSON] = self._person
        self._second_look = None
        if hints and not watch:
            remarks = Remarks(words, terminal.teller(words, rules, names))
            self._second_look = SecondLook(kind, rules, words, remarks, PERSON)
        self._state = kind.new(rules, len(names))
        self._events: list[Event] = []
        history = History(kind, rules, tuple(names), self._state, self._events)
        self._narrator = Narrator(history, words.language)
        self._began = self._moved = time.time()

    def run(self, seed: int) -> None:
        """Leaving before the end raises `EOFError` or `KeyboardInterrupt`."""
        kind, rules = self._kind, self._rules
        print_lines(self._narrator.news())
        if self._person:
            self._person.greet()
        rounds_left = kinds.bots_of(kind).round_limit(rules, len(self._names))
        for event, state in played_out(kind, rules, self._entrants, str(seed)):
            before, after = kind.status(self._state), kind.status(state)
            self._pause_for(event, before, after)
            if self._second_look:
                self._second_look.note(event, self._state)
            self._tell(event, state)
            if self._second_look and after.last and after.rounds_ended > before.rounds_ended:
                self._second_look.after(after.last)
            if after.rounds_ended > before.rounds_ended and not self._person_is_in(after):
                rounds_left -= 1
                if not rounds_left and not after.is_over:
                    say(self._words("stopped"), "bold")
                    return

    def record(self) -> RecordJson:
        status = self._kind.status(self._state)
        record = write_record(self._kind, self._rules, self._names, self._events, status.places)
        return dated(record, self._began, self._moved if status.is_over else None)

    def _tell(self, event: Event, after: object) -> None:
        self._state = after
        self._events.append(event)
        self._moved = time.time()
        print_lines(self._narrator.news())
        if self._person and isinstance(event, Roll) and event.dice[PERSON]:
            self._person.show_roll(self._kind.view(after, PERSON))

    def _pause_for(self, event: Event, before: Status, after: Status) -> None:
        if not out.is_terminal:
            return
        if isinstance(event, Played) and not (self._person and event.player == PERSON):
            seconds = THINKING
        elif before.rounds_ended and after.rounds_begun > before.rounds_begun:
            seconds = LOOKING_AT_A_SHOWDOWN
        else:
            return
        # However large the table, a lap takes no longer than with six players.
        haste = min(1, 6 / before.places.count(None))
        time.sleep(haste * (seconds if self._person_is_in(before) else WATCHING))

    def _try(self, move: AnyMove) -> None:
        self._kind.apply(self._state, Played(PERSON, move))

    def _person_is_in(self, status: Status) -> bool:
        return self._person is not None and status.is_in(PERSON)
