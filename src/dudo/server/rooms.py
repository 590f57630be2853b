"""The tables that a server holds in memory: opened or loaded on demand, and let go when idle."""

import asyncio
import logging
from collections.abc import Mapping

from dudo.server.codes import new_code, new_secret, read_code
from dudo.server.limits import DAY
from dudo.server.logs import log
from dudo.server.node import Node
from dudo.server.presence import LEASE
from dudo.server.protocol import Reaction
from dudo.server.refusal import Refusal
from dudo.server.room import Room
from dudo.server.store.base import Committed, Line, Missed, Present, Reacted, Signal, StoreError
from dudo.server.table.entries import Opened, encode_entry
from dudo.server.table.lobby import read_rules
from dudo.server.wire import encode

SWEEP = 3600
"""Seconds between sweeps of the store. They lag as much, so every node has let a table go first."""


class Rooms:
    def __init__(self, node: Node) -> None:
        self.node = node
        self._by_code: dict[str, Room] = {}
        self._by_id: dict[str, Room] = {}
        self._swept_at = 0.0
        node.store.listeners.append(self._hear)
        rooms = self._by_id.values()
        node.metrics.tables.set_function(lambda: len(rooms))
        node.metrics.sockets.set_function(lambda: sum(len(room.clients) for room in rooms))
        self._tick()

    async def open(self, rules: Mapping[str, object], *, by_operator: bool = False) -> Room:
        if len(self._by_id) >= self.node.limits.tables:
            raise Refusal("server-full")
        opened = Opened(*read_rules(rules), by_operator)
        first = Line(1, self.node.clock.now(), encode_entry(opened).decode())
        while not await self.node.store.create(table_id := new_secret(), code := new_code(), first):
            pass
        log(logging.INFO, "table opened", table=table_id)
        return await self.find(code)

    async def find(self, typed: str) -> Room:
        code = read_code(typed)
        room = self._by_code.get(code) or await self._load(code)
        room.used_at = self.node.clock.now()
        if not room.loaded:
            await room.follow()
        if self._has_expired(room):
            self._unload(room)
            raise Refusal("no-such-table")
        return room

    async def close(self) -> None:
        self._timer.cancel()
        self.node.store.listeners.remove(self._hear)
        for room in list(self._by_id.values()):
            self._unload(room)
        await self.node.close()

    async def _load(self, code: str) -> Room:
        table_id = await self.node.store.find(code)
        if table_id is None:
            raise Refusal("no-such-table")
        if code not in self._by_code:
            room = self._by_code[code] = self._by_id[table_id] = Room(self.node, table_id, code)
            room.announce(asking=True)
        return self._by_code[code]

    def _unload(self, room: Room) -> None:
        self._by_code.pop(room.code, None)
        self._by_id.pop(room.id, None)
        room.close(Refusal("no-such-table"))

    def _has_expired(self, room: Room) -> bool:
        expires = room.table.changed_at + self.node.limits.code_seconds
        return room.loaded and self.node.clock.now() >= expires

    def _hear(self, signal: Signal | Missed) -> None:
        if isinstance(signal, Missed):
            for each in self._by_id.values():
                each.hear_of_a_gap()
        elif room := self._by_id.get(signal.table):
            match signal:
                case Committed():
                    room.hear_commit(signal.seq)
                case Present() if signal.node != self.node.id:
                    room.hear_presence(signal)
                case Reacted():
                    message = encode(Reaction(signal.member, signal.emotion))
                    for client in room.clients:
                        client.send(message)

    def _tick(self) -> None:
        clock = self.node.clock
        self._timer = clock.call_at(clock.now() + LEASE / 3, self._tick)
        self.node.spawn(self._keep_house())

    async def _keep_house(self) -> None:
        now, limits = self.node.clock.now(), self.node.limits
        for index, room in enumerate(list(self._by_id.values())):
            idle = not room.clients and now >= room.used_at + limits.idle_seconds
            if idle or self._has_expired(room):
                self._unload(room)
            elif self.node.store.shared:
                room.refresh()
                if room.clients:
                    room.announce()
            if index % 100 == 99:
                await asyncio.sleep(0)
        if now >= self._swept_at + SWEEP:
            self._swept_at = now
            kept_since = now - SWEEP - limits.keep_days * DAY if limits.keep_days else 0
            try:
                await self.node.store.sweep(now - SWEEP - limits.code_seconds, kept_since)
            except StoreError as error:
                log(logging.WARNING, "the store failed", cause=str(error))
