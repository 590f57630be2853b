"""Leaving tidily when the process is told to stop."""

import signal
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from types import FrameType

# Windows has no SIGHUP.
_STOPS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]


def interruptible() -> AbstractContextManager[None]:
    """Being terminated, or losing the terminal, acts as Ctrl-C does."""
    return _stops_handled(signal.default_int_handler)


def shielded() -> AbstractContextManager[None]:
    """Being terminated, or losing the terminal, does nothing. It is for a moment's work."""
    return _stops_handled(lambda number, frame: None)


@contextmanager
def _stops_handled(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    with ExitStack() as stack:
        for stop in _STOPS:
            if signal.getsignal(stop) != signal.SIG_IGN:  # As under `nohup`.
                stack.callback(signal.signal, stop, signal.signal(stop, handler))
        yield
