"""Opening text files in whichever Unicode form an editor saved them."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dudo.core.errors import DudoError


@contextmanager
def opened(path: Path) -> Iterator[io.TextIOWrapper]:
    """Bytes that do not decode are left to `check_decoded`, so that they spoil only their line."""
    try:
        with (
            path.open("rb") as raw,
            io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)), "surrogateescape") as file,
        ):
            yield file
    except OSError as error:
        raise DudoError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeError:
        raise DudoError(f"{path} is not a text file, or is cut short") from None


def check_decoded(text: str) -> str:
    try:
        text.encode()
    except UnicodeError:
        raise DudoError("the text is not UTF-8; save the file as UTF-8") from None
    return text
