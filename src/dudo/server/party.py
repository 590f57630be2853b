"""The table that `dudo serve --table` offers."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from dudo.engine.rules import Rules
from dudo.server.refusal import Refusal
from dudo.server.room import Room
from dudo.server.rooms import Rooms
from dudo.server.table.lobby import change_rules
from dudo.server.table.state import Table

SAME_EVENING = 12 * 3600
"""An unfinished table older than this is mentioned, but tonight's guests get a new one."""


class Party(NamedTuple):
    room: Room
    unfinished: Room | None


async def party_table(rooms: Rooms, rules: Mapping[str, object] | None) -> Party:
    """Tonight's unfinished table, unless it is in a game by other rules than those asked for."""
    unfinished = await _latest_unfinished(rooms)
    if unfinished and unfinished.table.changed_at > rooms.node.clock.now() - SAME_EVENING:
        if rules is not None and unfinished.table.game is None:
            await unfinished.submit(lambda moment: change_rules(moment.table, rules))
        if rules is None or Rules.from_dict(rules) == unfinished.table.rules:
            return Party(unfinished, unfinished)
    return Party(await rooms.open(rules or {}, by_operator=True), unfinished)


async def _latest_unfinished(rooms: Rooms) -> Room | None:
    recent = []
    for code in await rooms.node.store.newest_codes(20):
        with suppress(Refusal):
            recent.append(await rooms.find(code))
    unfinished = (room for room in recent if _is_unfinished_party(room.table))
    return max(unfinished, key=lambda room: room.table.changed_at, default=None)


def _is_unfinished_party(table: Table) -> bool:
    people = sum(member.is_person for member in table.members.values())
    return people >= (1 if table.by_operator else 2) and (not table.game or table.game.running)
