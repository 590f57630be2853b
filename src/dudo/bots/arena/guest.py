"""A bot of ours in somebody's arena: the program's end of the `cmd:` protocol."""

import json
from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from dudo.bots.arena.seat import Seat
from dudo.bots.arena.view_reader import read_view
from dudo.bots.bot import is_offer
from dudo.engine.errors import DudoError
from dudo.engine.moves import Played
from dudo.engine.rules import OPTIONS, Rules
from dudo.engine.shapes import played_json
from dudo.engine.state import Showdown
from dudo.engine.view import View


def answers(seat: Seat, lines: Iterable[bytes], source: Random) -> Iterator[str]:
    guest = _Guest(seat, source)
    for number, line in enumerate(lines, start=1):
        try:
            if line.strip() and (answer := guest.answer(_message_in(line))):
                yield answer
        except DudoError as error:
            raise DudoError(f"line {number}: {error}") from None


class _Guest:
    def __init__(self, seat: Seat, source: Random) -> None:
        self._seat, self._source = seat, source
        self._showdowns: list[Showdown] = []
        self._step = 0

    def answer(self, message: dict[str, Any]) -> str | None:
        kind = message.get("type")
        if kind == "over":
            self._showdowns = []
        if kind not in ("turn", "offer", "showdown"):
            return None
        view = read_view(message.get("view"))
        self._remember(view)
        if kind == "showdown":
            return None
        if kind == "offer" and not is_offer(view):
            return "null"
        if view.player is None or not view.legal_moves() or is_offer(view) != (kind == "offer"):
            raise DudoError("the message is a turn, but its view has no turn to play")
        move = self._seat.answer(_rules_in(message), view, self._showdowns, self._source)
        return json.dumps(None if move is None else played_json(Played(view.player, move)))

    def _remember(self, view: View) -> None:
        # An arena may leave a game without saying that it is over.
        if view.last is None or view.step < self._step:
            self._showdowns = []
        self._step = view.step
        if view.last and not (self._showdowns and self._showdowns[-1].round == view.last.round):
            self._showdowns.append(view.last)


def _message_in(line: bytes) -> dict[str, Any]:
    try:
        message = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise DudoError("this is not JSON in UTF-8") from None
    if not isinstance(message, dict):
        raise DudoError('a message is an object with "type", "rules" and "view"')
    return message


def _rules_in(message: dict[str, Any]) -> Rules:
    table = message.get("rules")
    if not isinstance(table, dict):
        raise DudoError('"rules" is a table of options and their values')
    return Rules.from_dict({key: table[key] for key in table.keys() & {"preset", *OPTIONS}})
