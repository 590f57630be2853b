"""Noticing that a database's files have been deleted or cut short.

SQLite would go on committing to them without an error, and all of it would be lost at a restart.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from dudo.server.store.base import FilesHarmed

_FRAME_HEAD = 24
"""The bytes before each page in the write-ahead log. They are never all zero."""


class _File:
    def __init__(self, path: Path) -> None:
        found = path.stat()
        self.path, self._inode, self.length = path, found.st_ino, found.st_size

    def length_now(self) -> int | None:
        try:
            found = self.path.stat()
        except OSError:
            return None
        return found.st_size if found.st_ino == self._inode else None


class Watch:
    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._db, self._log = db, Path(f"{path}-wal")
        self._data_version = self._pragma("data_version")
        self._frame = _FRAME_HEAD + int(self._pragma("page_size"))
        self._files = [_File(each) for each in (path, self._log) if each.exists()]
        self.cut: Path | None = None

    def check(self) -> None:
        """For before each commit and after it. A file that was only moved may be put back."""
        for file in self._files:
            if not self.cut:
                self._look_at(file)
        if self.cut:
            raise FilesHarmed(f"{self.cut} has been cut short")

    def _look_at(self, file: _File) -> None:
        length = file.length_now()
        if length is None:
            # A deleted log can still be read through our open file, but not after a crash.
            with suppress(sqlite3.Error):
                self._pragma("wal_checkpoint(TRUNCATE)")
            self._forget_lengths()
            raise FilesHarmed(f"{file.path} has been moved, replaced or deleted")
        if length == file.length:
            return
        if length > file.length and not self._has_a_hole(file):
            file.length = length
        elif self._was_tidied():
            self._forget_lengths()
        else:
            self.cut = file.path

    def _has_a_hole(self, file: _File) -> bool:
        """A log that was cut just before we added to it is as long as ever, with zeros inside."""
        if file.path != self._log or file.length < self._frame:
            return False
        with suppress(OSError), file.path.open("rb", buffering=0) as log:
            log.seek(file.length - self._frame)
            return log.read(_FRAME_HEAD) == bytes(_FRAME_HEAD)
        return False

    def _was_tidied(self) -> bool:
        """Whether SQLite itself shrank the files, as when a backup tool empties the log."""
        try:
            before, self._data_version = self._data_version, self._pragma("data_version")
            had_cause = before != self._data_version or bool(self._pragma("auto_vacuum"))
            self._db.execute("PRAGMA shrink_memory")  # So that the check reads from the disk.
            return had_cause and self._pragma("quick_check(1)") == "ok"
        except sqlite3.Error:
            return False

    def _forget_lengths(self) -> None:
        for file in self._files:
            file.length = file.length_now() or 0

    def _pragma(self, name: str) -> int | str:
        answer: int | str = self._db.execute(f"PRAGMA {name}").fetchall()[0][0]
        return answer
