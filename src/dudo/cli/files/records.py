"""Finding the records in a file: JSON values one after another, each a record or a list of them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from dudo.cli.files.json_reader import NOT_SPACE, JsonReader
from dudo.cli.files.text import opened
from dudo.core.errors import RecordError

_LINE = re.compile(r"^.", re.MULTILINE)
_RECORD = re.compile(r'^\ufeff?\{|^[ \t]*\[?\{.*"format"', re.MULTILINE)
_OPEN_LIST = re.compile(r"\[ *(\{|\{.*\},?)? *\n")


class Found(NamedTuple):
    """What stands at a line of the file: JSON, or the reason why it is not."""

    line: int
    data: object


def records_in(path: Path) -> Iterator[Found]:
    """After a fault, reading goes on at the next record, which in JSON Lines is the next line."""
    with opened(path) as file:
        reader, following = JsonReader(file), _RECORD
        if not reader.skip_to(NOT_SPACE):
            raise RecordError(f"{path} is empty")
        while reader.skip_to(NOT_SPACE):
            line = reader.line
            try:
                data = reader.value()
            except (ValueError, RecursionError) as error:
                if following is _RECORD and reader.is_at(_OPEN_LIST):  # It spoils its records too.
                    yield Found(line, RecordError(reader.why_not(error)))
                    return
                yield Found(line, RecordError(reader.why_not(error, following)))
                reader.skip_to(following, offset=1)
            else:
                yield from (Found(line, each) for each in _listed(data))
                following = _LINE if reader.line == line else _RECORD


def _listed(data: object) -> list[object]:
    return data if isinstance(data, list) and data and isinstance(data[0], dict) else [data]
