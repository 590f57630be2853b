"""A bot of ours in somebody's arena: the program's end of the `cmd:` protocol."""

import json
from collections.abc import Callable, Iterable, Iterator
from random import Random
from reprlib import repr as brief

from dudo import kinds
from dudo.arena.entrant import Entrant
from dudo.core.bots import is_offer
from dudo.core.errors import DudoError
from dudo.core.events import Played
from dudo.core.kind import Kind
from dudo.core.options import AnyRules
from dudo.core.views import AnyShowdown, AnyView
from dudo.core.writing import Json, event_json

MOST_WARNINGS = 100


class Guest:
    def __init__(
        self, entrant_for: Callable[[Kind], Entrant], source: Random, warn: Callable[[str], None]
    ) -> None:
        self._entrant_for, self._source, self._warn = entrant_for, source, warn
        self._showdowns: list[AnyShowdown] = []
        self._step = 0
        self._ignored: set[str] = set()

    def answers(self, lines: Iterable[bytes]) -> Iterator[str]:
        for number, line in enumerate(lines, start=1):
            try:
                if line.strip() and (answer := self._answer(_message_in(line))):
                    yield answer
            except DudoError as error:
                raise DudoError(f"line {number}: {error}") from None

    def _answer(self, message: Json) -> str | None:
        asked, table = message.get("type"), message.get("rules")
        if asked == "over":
            self._showdowns = []
        if asked not in ("turn", "offer", "showdown"):
            return None
        options = table if isinstance(table, dict) else {}
        kind = kinds.of_rules(options, message.get("format"))
        rules = self._rules(kind, options)
        view = kinds.bots_of(kind).read_view(message.get("view"), rules)
        self._remember(view)
        if asked == "showdown":
            return None
        if asked == "offer" and not is_offer(view):
            return "null"
        if view.player is None or not view.legal_moves() or is_offer(view) != (asked == "offer"):
            raise DudoError("the message is a turn, but its view has no turn to play")
        if not isinstance(table, dict):
            raise DudoError('"rules" is a table of options and their values')
        move = self._entrant_for(kind).answer(rules, view, self._showdowns, self._source)
        return json.dumps(None if move is None else event_json(Played(view.player, move)))

    def _remember(self, view: AnyView) -> None:
        # An arena may leave a game without saying that it is over.
        if view.last is None or view.step < self._step:
            self._showdowns = []
        self._step = view.step
        if view.last and not (self._showdowns and self._showdowns[-1].round == view.last.round):
            self._showdowns.append(view.last)

    def _rules(self, kind: Kind, table: Json) -> AnyRules:
        """A newer arena may have more options. The view still says which moves are legal."""
        known = {key: value for key, value in table.items() if kind.rulebook.knows(key)}
        for key in sorted(table.keys() - known.keys() - self._ignored):
            if len(self._ignored) < MOST_WARNINGS:
                self._ignored.add(key)
                self._warn(f"unknown option {brief(key)}; the bot plays as if it were not there")
        return kind.rulebook.read(known)


def _message_in(line: bytes) -> Json:
    try:
        message = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise DudoError("this is not JSON in UTF-8") from None
    if not isinstance(message, dict):
        raise DudoError('a message is an object with "type", "rules" and "view"')
    return message
