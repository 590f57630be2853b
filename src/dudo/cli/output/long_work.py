"""What surrounds a command that runs for long, with anybody's bots in it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from pathlib import Path
from typing import TextIO

from dudo.cli.files.new_files import written
from dudo.cli.output.progress import progress
from dudo.cli.signals import interruptible


@contextmanager
def long_work(path: Path | None) -> Iterator[tuple[TextIO | None, Callable[[float, str], None]]]:
    """Gives the file to save to, and a way to report progress.

    What a bot prints goes to standard error, so that it stays out of the results.
    """
    saved = written(path) if path else nullcontext()
    with interruptible(), redirect_stdout(sys.stderr), saved as file, progress() as report:
        yield file, report
