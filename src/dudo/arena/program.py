"""An entrant that is a program: the arena's end of the `cmd:` protocol."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from dudo.arena.entrant import BotError, News
from dudo.arena.process import Process
from dudo.core.bots import is_offer
from dudo.core.errors import RecordError
from dudo.core.events import AnyMove, Roll, name_of
from dudo.core.kind import Kind
from dudo.core.options import AnyRules
from dudo.core.reading import read_event
from dudo.core.views import AnyShowdown, AnyView

QUOTED = 100


class ProgramEntrant:
    def __init__(self, kind: Kind, name: str, process: Process, timeout: float) -> None:
        self._kind = kind
        self.name, self._process, self._timeout = name, process, timeout

    def answer(
        self, rules: AnyRules, view: AnyView, showdowns: Sequence[AnyShowdown], source: Random
    ) -> AnyMove | None:
        self._send("offer" if is_offer(view) else "turn", rules, view)
        line = self._receive()
        try:
            return _move_in(self._kind, line, view)
        except RecordError as error:
            text = line.decode(errors="replace").strip()
            quoted = text if len(text) <= QUOTED else f"{text[:QUOTED]}..."
            raise BotError(f"{self.name} answered {quoted!r}: {error}") from None

    def hear(self, news: News, rules: AnyRules, view: AnyView) -> None:
        self._send(news, rules, view)

    def _send(self, type_: str, rules: AnyRules, view: AnyView) -> None:
        head = {"type": type_, "format": self._kind.format}
        message = {**head, "rules": rules.to_dict(), "view": view.to_dict()}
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
def running(kind: Kind, name: str, command: str, timeout: float) -> Iterator[ProgramEntrant]:
    try:
        process = Process(command)
    except OSError as error:
        raise BotError(f"{name} cannot be started: {error.strerror}") from None
    except ValueError as error:
        raise BotError(f"{name} cannot be started: {str(error).lower()}") from None
    try:
        yield ProgramEntrant(kind, name, process, timeout)
        process.finish(timeout)
    finally:
        process.kill()


def _move_in(kind: Kind, line: bytes, view: AnyView) -> AnyMove | None:
    try:
        data = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise RecordError("that is not JSON in UTF-8; notes belong on standard error") from None
    if data is None:
        if is_offer(view):
            return None
        raise RecordError("it is its turn, so it has to move")
    event = read_event(kind, data, view.player)
    if isinstance(event, Roll):
        raise RecordError("a roll is not a move")
    if event.player != view.player:
        raise RecordError(f"it is player {view.player} in this game")
    move: AnyMove = event.move
    if is_offer(view) and move not in (offered := view.legal_moves()):
        wanted = json.dumps({"type": name_of(type(offered[0]))})
        raise RecordError(f"the answer to an offer is {wanted} or null")
    return move
