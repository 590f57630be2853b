"""Following a game, and telling what is new in it."""

from typing import Any

from dudo.core.game import GameOf, history_of
from dudo.core.history import History
from dudo.words.catalog import words_for
from dudo.words.kind import wording_of
from dudo.words.narration import Line
from dudo.words.rules import in_brief


class Narrator:
    """Tells a game as the whole table hears it: no hidden dice, unless the cups are open.

    >>> from dudo import Bid, Game, Rules
    >>> game = Game(Rules(), ["Ana", "Ben"])
    >>> narrator = Narrator(game, "es")
    >>> narrator.news()[-1].text
    'Ronda 1: 10 dados (Ana 5, Ben 5)'
    >>> game.play(0, Bid(4, 5))
    >>> narrator.news()
    [Line(text='  Ana: cuatro cincos (4×5)', tone='plain')]
    """

    def __init__(
        self,
        game: GameOf[Any, Any, Any, Any] | History,
        language: str = "en",
        *,
        open_cups: bool = False,
    ) -> None:
        history = game if isinstance(game, History) else history_of(game)
        self._kind, rules, names, self._state, self._events = history
        words = words_for(language)
        self._teller = wording_of(self._kind).narrator(words, rules, names, open_cups)
        self._told = 0
        self._opening = [
            Line(words("narration-players", names=", ".join(names))),
            Line(words("narration-rules", rules=in_brief(self._kind, rules))),
        ]

    def news(self) -> list[Line]:
        """All that has happened since the last call. The first begins with who plays, and what."""
        lines, self._opening = self._opening, []
        for event in self._events[self._told :]:
            before, self._state = self._state, self._kind.apply(self._state, event)
            lines += self._teller.tell(event, before, self._state)
        self._told = len(self._events)
        return lines
