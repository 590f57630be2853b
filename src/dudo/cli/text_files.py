"""Opening text files in whichever Unicode form an editor saved them."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dudo.engine.errors import DudoError


@contextmanager
def opened(path: Path) -> Iterator[io.TextIOWrapper]:
    """The file as text. Bytes that do not decode are kept for `check_decoded` to find."""
    try:
        raw = path.open("rb")
    except OSError as error:
        raise DudoError(f"cannot read {path}: {error.strerror}") from None
    with raw:
        encoding = json.detect_encoding(raw.peek(4)[:4])
        try:
            yield io.TextIOWrapper(raw, encoding, errors="surrogateescape")
        except UnicodeError:
            raise DudoError(f"{path} is not a text file, or is cut short") from None


def check_decoded(text: str) -> str:
    try:
        text.encode()
    except UnicodeError:
        raise DudoError("the text is not UTF-8; save the file as UTF-8") from None
    return text
