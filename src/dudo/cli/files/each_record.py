"""Going through the records of a file, where one that is broken does not stop the rest."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

from dudo.cli.files.records import Found, records_in
from dudo.cli.output.console import complain
from dudo.core.errors import DudoError, RecordError


def for_each_record(file: Path, act: Callable[[object], None], *, as_json: bool) -> int:
    """`act` gets each record's JSON. Returns the exit status: 1 if any raises `RecordError`."""
    failed = False
    for line, data in _all_in(file):
        try:
            if isinstance(data, RecordError):
                raise data
            act(data)
        except RecordError as error:
            failed = True
            if as_json:
                print(json.dumps({"error": {"event": error.event, "message": str(error)}}))
            else:
                complain(f"{file}, record at line {line}: {error}" if line else str(error))
    return int(failed)


def _all_in(file: Path) -> Iterator[Found]:
    """A file that cannot be read counts as one failed record, so that `--json` reports it too."""
    try:
        yield from records_in(file)
    except DudoError as error:
        yield Found(0, RecordError(str(error)))
