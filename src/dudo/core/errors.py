"""What a game refuses, and why."""

from typing import Any

REASONS = {
    "game-over": "the game is over",
    "roll-due": "the dice have to be rolled first",
    "no-roll-due": "no roll is due now",
    "roll-players": "a roll lists the dice of all {players} players",
    "roll-size": "player {player} has {due} to roll, not {rolled}",
    "no-such-face": "the faces run from 1 to {sides}",
    "no-such-player": "the players are numbered from 0 to {last}",
    "not-a-move": "that is not a move",
    "player-out": "that player is out of the game",
    "not-your-turn": "it is another player's turn",
    "pass-off": "these rules have no passing",
    "reroll-off": "these rules have no re-roll",
}
"""By code. Each game adds its own, and a code means the same in all that use it."""

_NUMBERS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen", "twenty"),
)


class DudoError(ValueError):
    """Input that the engine cannot take. The message names the cause."""


class RulesError(DudoError):
    """An unknown preset, option or value, or a number of players that cannot play."""


class RecordError(DudoError):
    """A record that cannot be replayed. `event` is the index of the event at fault, if one is."""

    def __init__(self, reason: str, event: int | None = None) -> None:
        super().__init__(reason if event is None else f"event {event}: {reason}")
        self.event = event


class IllegalMove(DudoError):
    """A move or roll that the rules refuse.

    `code` and `details` let a caller word the reason in another language.
    """

    def __init__(self, code: str, **details: int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        words: dict[str, Any] = dict(self.details)
        if face := self.details.get("face"):
            words["faces"] = _in_words(face) + ("es" if face == 6 else "s")
            words["faces"] = words["faces"].replace("ys", "ies")
        if least := self.details.get("least"):
            words["least_in_words"] = _in_words(least)
        return REASONS[self.code].format_map(words)


def _in_words(number: int) -> str:
    return _NUMBERS[number - 1] if number <= len(_NUMBERS) else str(number)
