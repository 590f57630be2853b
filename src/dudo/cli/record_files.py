"""Finding the records in a file: one JSON document, a list of them, or JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from dudo.cli.text_files import check_decoded, opened
from dudo.engine.errors import DudoError, RecordError

_SPACE = re.compile(r"[\s\ufeff]*")
_LINES_TO_JUDGE_BY = 20


class Found(NamedTuple):
    """What stands at a line of the file: JSON, or the reason why it is not."""

    line: int
    data: object


def records_in(path: Path) -> Iterator[Found]:
    """JSON Lines are read one at a time, so a file of any length fits in memory."""
    with opened(path) as file:
        head: list[str] = []
        while (line := file.readline()) and not line.strip():
            head.append(line)
        if not line:
            raise RecordError(f"{path} is empty")
        head += [line, *islice(file, _LINES_TO_JUDGE_BY)]
        if _is_json_lines([line for line in head if line.strip()]):
            for number, line in enumerate(chain(head, file), start=1):
                yield from _documents(line, number)
        else:
            yield from _documents("".join(chain(head, file)), 1)


def _is_json_lines(lines: list[str]) -> bool:
    def whole(found: Iterable[Found]) -> bool:
        return all(isinstance(each.data, dict) and "format" in each.data for each in found)

    return lines[0].strip() != "[" and any(whole(_documents(line, 1)) for line in lines)


def _documents(text: str, line: int) -> Iterator[Found]:
    decoder, end = json.JSONDecoder(), 0
    while (start := _after_space(text, end)) < len(text):
        line += text.count("\n", end, start)
        try:
            data, end = decoder.raw_decode(text, start)
            check_decoded(text[start:end])
        except (ValueError, RecursionError) as error:
            yield Found(line, RecordError(_why_not(error, line - text.count("\n", 0, start))))
            return
        yield from (Found(line, each) for each in (data if _is_many(data) else [data]))
        line += text.count("\n", start, end)


def _is_many(data: object) -> bool:
    return isinstance(data, list) and bool(data) and isinstance(data[0], dict)


def _after_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _why_not(error: Exception, first_line: int) -> str:
    if isinstance(error, DudoError):
        return str(error)
    if not isinstance(error, json.JSONDecodeError):
        return "the JSON is nested too deeply, or holds too long a number"
    if error.pos >= len(error.doc.rstrip()):
        return "the JSON is cut short"
    place = f"line {first_line + error.lineno - 1}, column {error.colno}"
    return f"this is not JSON: {error.msg.removesuffix(' at')} at {place}"
