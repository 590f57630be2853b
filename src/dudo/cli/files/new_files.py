"""Writing a file so that a run that fails leaves the old one as it was."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from dudo.core.errors import DudoError


@contextmanager
def written(path: Path) -> Iterator[TextIO]:
    """A file that takes the place of `path` when the block ends well."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device must not be replaced; a folder is refused here.
            with path.open("w", encoding="utf-8") as file:
                yield file
        else:
            with _replacing(Path(os.path.realpath(path))) as file:
                yield file
    except OSError as error:
        raise DudoError(f"cannot write {path}: {error.strerror}") from None


@contextmanager
def _replacing(path: Path) -> Iterator[TextIO]:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".dudo-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            yield file
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
