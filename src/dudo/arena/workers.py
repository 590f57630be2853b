"""Sharing numbered tasks out among processes.

The standard pools cannot both notice a worker's death and stop their workers at once.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from dudo.core.errors import DudoError

T = TypeVar("T")

_THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def shared_out(task: Callable[[int], T], count: int, jobs: int) -> Generator[T, None, None]:
    """`task(0)`, `task(1)` and so on, in order. Closing the generator ends the workers."""
    context = multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        pipes = []
        for job in range(jobs):
            receiver, sender = context.Pipe(duplex=False)
            pipes.append(stack.enter_context(receiver))
            worker = context.Process(target=_work, args=(task, range(job, count, jobs), sender))
            with sender, _as_workers_inherit():
                worker.start()
                stack.callback(worker.join)
                stack.callback(worker.kill)
        for number in range(count):
            try:
                result = pipes[number % jobs].recv()
            except (EOFError, OSError):
                raise DudoError("a process that was playing games died") from None
            if isinstance(result, DudoError):
                raise result
            yield result


def _work(task: Callable[[int], object], numbers: range, sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a bot prints must not get into the results.
    sys.stdout = sys.stderr
    with suppress(BrokenPipeError):
        try:
            for number in numbers:
                sender.send(task(number))
        except DudoError as error:
            sender.send(error)


@contextmanager
def _as_workers_inherit() -> Iterator[None]:
    """A worker keeps to one core, and leaves Ctrl-C to its parent even while it starts."""
    with ExitStack() as stack:
        for name in _THREAD_SETTINGS:
            if name not in os.environ:
                os.environ[name] = "1"
                stack.callback(os.environ.pop, name)
        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            stack.callback(signal.signal, signal.SIGINT, handler)
        yield
