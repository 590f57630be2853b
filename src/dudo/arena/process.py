"""A child process that is spoken to in lines, and cannot make its parent wait for ever."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

LONGEST_LINE = 1 << 20


class Process:
    """Threads read and write, because Windows cannot wait on a pipe for a limited time."""

    def __init__(self, command: str) -> None:
        self._child = _started(_words_of(command))
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._inbox: SimpleQueue[bytes] = SimpleQueue()
        self._wanted: SimpleQueue[bool] = SimpleQueue()
        Thread(target=self._write, args=(self._child.stdin,), daemon=True).start()
        Thread(target=self._read, args=(self._child.stdout,), daemon=True).start()

    def send(self, line: bytes) -> None:
        self._outbox.put(line + b"\n")

    def receive(self, seconds: float) -> bytes | None:
        """The next line; an empty one once the output is closed; None after silence."""
        self._wanted.put(True)
        try:
            return self._inbox.get(timeout=seconds)
        except Empty:
            return None

    def status(self, seconds: float) -> int | None:
        """The exit status, if the process ends within that time."""
        with suppress(subprocess.TimeoutExpired):
            return self._child.wait(seconds)
        return None

    def finish(self, seconds: float) -> None:
        """Close its input, and give it time to end by itself."""
        self._outbox.put(None)
        self.status(seconds)

    def kill(self) -> None:
        """End it, and whatever it has started."""
        if sys.platform == "win32":
            if self._child.poll() is None:
                tree = ["taskkill", "/F", "/T", "/PID", str(self._child.pid)]
                subprocess.run(tree, capture_output=True, check=False)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.kill()
        self._child.wait()
        self._outbox.put(None)
        self._wanted.put(False)

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for line in iter(self._outbox.get, None):
                pipe.write(line)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while self._wanted.get():
                self._inbox.put(pipe.readline(LONGEST_LINE))


def _words_of(command: str) -> list[str]:
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""
    if not (words := list(lexer)):
        raise ValueError("the command is empty")
    return words


def _started(words: list[str]) -> subprocess.Popen[bytes]:
    """In a group of its own, which Ctrl-C does not reach and which can be ended as a whole."""
    pipe = subprocess.PIPE
    if sys.platform == "win32":
        # By itself, Windows finds no .bat or .cmd on the path.
        words = [shutil.which(words[0]) or words[0], *words[1:]]
        group = subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(words, stdin=pipe, stdout=pipe, creationflags=group)
    return subprocess.Popen(words, stdin=pipe, stdout=pipe, start_new_session=True)
