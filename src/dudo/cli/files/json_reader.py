"""Reading JSON values one after another, wherever the lines between and within them break."""

import json
import re
from typing import TextIO

from dudo.cli.files.text import check_decoded
from dudo.core.errors import DudoError

NOT_SPACE = re.compile(r"[^\s\ufeff]")


class JsonReader:
    """It holds only the lines of the value at hand, so a file of any length fits in memory."""

    def __init__(self, file: TextIO) -> None:
        self._file, self._text, self._at = file, "", 0
        self.line = 1

    def is_at(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.match(self._text, self._at))

    def skip_to(self, pattern: re.Pattern[str], offset: int = 0) -> bool:
        while not (found := pattern.search(self._text, self._at + offset)):
            self._move_to(len(self._text))
            if not self._read_on():
                return False
            offset = 0
        self._move_to(found.start())
        return True

    def value(self) -> object:
        while True:
            try:
                data, end = json.JSONDecoder().raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                if error.pos < len(self._text) or not self._read_on():
                    raise
            else:
                check_decoded(self._text[self._at : end])
                self._move_to(end)
                return data

    def why_not(self, error: Exception, following: re.Pattern[str] | None = None) -> str:
        """Why `value` failed, if the broken value ends where `following` matches."""
        if isinstance(error, DudoError):
            return str(error)
        if not isinstance(error, json.JSONDecodeError):
            return "the JSON is nested too deeply, or holds too long a number"
        found = following and following.search(self._text, self._at + 1)
        if not NOT_SPACE.search(self._text, error.pos, found.start() if found else len(self._text)):
            return "the JSON is cut short"
        line = self.line + self._text.count("\n", self._at, error.pos)
        reason = error.msg.removesuffix(" at")
        return f"this is not JSON: {reason} at line {line}, column {error.colno}"

    def _read_on(self) -> bool:
        """Reading as much again each time keeps a long value to linear time."""
        more = self._file.read(len(self._text) - self._at) + self._file.readline()
        if more:
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)

    def _move_to(self, position: int) -> None:
        self.line += self._text.count("\n", self._at, position)
        self._at = position
