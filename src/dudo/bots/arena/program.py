"""A seat that a program takes: the arena's end of the `cmd:` protocol."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from dudo.bots.arena.process import Process
from dudo.bots.arena.seat import BotError, News
from dudo.bots.bot import is_offer
from dudo.engine.errors import RecordError
from dudo.engine.moves import Calza, Move, Roll
from dudo.engine.record import read_event
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown, State
from dudo.engine.view import View, view

QUOTED = 100


class ProgramSeat:
    def __init__(self, name: str, process: Process, timeout: float) -> None:
        self.name, self._process, self._timeout = name, process, timeout

    def answer(
        self, rules: Rules, view: View, showdowns: Sequence[Showdown], source: Random
    ) -> Move | None:
        self._send("offer" if is_offer(view) else "turn", rules, view)
        line = self._receive()
        try:
            return _move_in(line, view)
        except RecordError as error:
            text = line.decode(errors="replace").strip()
            quoted = text if len(text) <= QUOTED else f"{text[:QUOTED]}..."
            raise BotError(f"{self.name} answered {quoted!r}: {error}") from None

    def hear(self, news: News, state: State, player: int) -> None:
        self._send(news, state.rules, view(state, player))

    def _send(self, kind: str, rules: Rules, view: View) -> None:
        message = {"type": kind, "rules": rules.to_dict(), "view": view.to_dict()}
        self._process.send(json.dumps(message).encode())

    def _receive(self) -> bytes:
        if line := self._process.receive(self._timeout):
            return line
        status = self._process.status(0 if line is None else 1)
        if status is not None:
            how = f"with status {status}" if status >= 0 else f"on signal {-status}"
            raise BotError(f"{self.name} exited {how} instead of answering")
        if line is not None:
            raise BotError(f"{self.name} closed its output instead of answering")
        raise BotError(
            f"{self.name} gave no answer in {self._timeout:g} s (--timeout);"
            " does it end each answer with a newline, and flush its output?"
        )


@contextmanager
def program_seat(name: str, command: str, timeout: float) -> Iterator[ProgramSeat]:
    try:
        process = Process(command)
    except OSError as error:
        raise BotError(f"{name} cannot be started: {error.strerror}") from None
    except ValueError as error:
        raise BotError(f"{name} cannot be started: {str(error).lower()}") from None
    try:
        yield ProgramSeat(name, process, timeout)
        process.finish(timeout)
    finally:
        process.kill()


def _move_in(line: bytes, view: View) -> Move | None:
    try:
        data = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise RecordError("that is not JSON in UTF-8; notes belong on standard error") from None
    if data is None:
        if is_offer(view):
            return None
        raise RecordError("it is its turn, so it has to move")
    event = read_event(data, view.player)
    if isinstance(event, Roll):
        raise RecordError("a roll is not a move")
    if event.player != view.player:
        raise RecordError(f"it is player {view.player} in this game")
    if is_offer(view) and event.move != Calza():
        raise RecordError('the answer to an offer is {"type": "calza"} or null')
    return event.move
