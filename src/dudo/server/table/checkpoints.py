"""A table between games, written down so that loading it need not replay the games before.

A checkpoint only saves time. One that cannot be read is passed over, and the log is replayed.
"""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from dudo.server.refusal import Refusal
from dudo.server.table import entries as log
from dudo.server.table.fold import cleared
from dudo.server.table.rules import stored_rules
from dudo.server.table.state import Member, Recovery, Table

_SHAPE = " ".join(name for part in (Table, Member, Recovery) for name in part.__struct_fields__)
"""A release that keeps more about a table must work that out from the log."""


class _Checkpoint(msgspec.Struct):
    shape: str
    table: msgspec.Raw


class _Between(Table, frozen=True):
    game: None = None


def between_games(table: Table, coming: log.Entry) -> Table | None:
    """All that the coming entry and later ones build on, if no game is a part of that."""
    return cleared(table) if table.game is None or isinstance(coming, log.Started) else None


def write_checkpoint(table: Table) -> str:
    written = msgspec.Raw(msgspec.json.encode(_dated(table, 0)))
    return msgspec.json.encode(_Checkpoint(_SHAPE, written)).decode()


def read_checkpoint(body: str, at: float) -> Table | None:
    with suppress(ValueError, Refusal):
        checkpoint = msgspec.json.decode(body, type=_Checkpoint)
        if checkpoint.shape == _SHAPE:
            read = msgspec.json.decode(checkpoint.table, type=_Between)
            rules = stored_rules(read.format, read.rules).options
            return _dated(replace(Table(*msgspec.structs.astuple(read)), rules=rules), at)
    return None


def _dated(table: Table, at: float) -> Table:
    shift = at - table.changed_at
    recoveries = {seat: _shifted(recovery, shift) for seat, recovery in table.recoveries.items()}
    return replace(table, changed_at=at, recoveries=recoveries)


def _shifted(recovery: Recovery, shift: float) -> Recovery:
    backed_at = None if recovery.backed_at is None else recovery.backed_at + shift
    return replace(recovery, at=recovery.at + shift, backed_at=backed_at)
