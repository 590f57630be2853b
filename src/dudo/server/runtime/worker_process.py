"""A process that runs one job after another for the server, and ends when the server does."""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from typing import BinaryIO, TypeVar, cast

T = TypeVar("T")

FAILURES = (OSError, EOFError, pickle.UnpicklingError)


class WorkerProcess:
    def __init__(self) -> None:
        # In a group of its own, it is spared the Ctrl-C that is meant for the server.
        self._process = Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            process_group=0,
        )
        self._jobs = cast(BinaryIO, self._process.stdin)
        self._answers = cast(BinaryIO, self._process.stdout)

    def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Blocks until the job is done, or the process is stopped."""
        _send((work, arguments), self._jobs)
        answer: T | Exception = pickle.load(self._answers)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        self._process.kill()
        with suppress(OSError):
            self._process.__exit__(None, None, None)


def _send(message: object, pipe: BinaryIO) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # On a machine with one core, the tables come first.
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        work, arguments = pickle.load(sys.stdin.buffer)
        try:
            answer = work(*arguments)
        except Exception as error:
            answer = error
        _send(answer, sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
