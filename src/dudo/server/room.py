"""A table in memory: it follows the stored log, and its clients and its timer follow it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from dudo.server.client import Client
from dudo.server.clock import Timer
from dudo.server.journal import Journal
from dudo.server.logs import log_failed_bot
from dudo.server.node import Node
from dudo.server.presence import Presence
from dudo.server.refusal import Refusal
from dudo.server.store.base import Present, StoreError
from dudo.server.table.entries import Entry
from dudo.server.table.schedule import duty_done, next_duty
from dudo.server.table.state import Moment, Table
from dudo.server.telling import Teller, Telling

Decision = Callable[[Moment], Entry | None]

RETRY = 1.0
"""Seconds between tries at what the store has failed to do."""


class Room:
    def __init__(self, node: Node, table_id: str, code: str) -> None:
        self.id, self.code = table_id, code
        self.table = Table()
        self.loaded = False
        self.used_at = node.clock.now()
        self.clients: list[Client] = []
        self._node = node
        self._journal = Journal(node, table_id)
        self._presence = Presence(node.clock.now())
        self._teller = Teller(code, node.page.version)
        self._turnstile = asyncio.Lock()
        self._behind = False
        self._timer: Timer | None = None

    async def submit(self, decide: Decision, *, slow: bool = False) -> None:
        """Decide, store, and only then tell. A `slow` decision is made off the event loop.

        Another node may have written meanwhile. Then the decision is made again on what it wrote,
        so a request is refused only for what is true of the whole log.
        """
        async with self._turnstile:
            while True:
                moment = self._moment()
                try:
                    entry = await self._node.think(decide, moment) if slow else decide(moment)
                except Refusal:
                    with suppress(StoreError):
                        if await self._catch_up():
                            continue
                    raise
                if entry is None or await self._commit(entry):
                    return
                await self._catch_up()

    async def follow(self) -> None:
        """Take in whatever the log has gained."""
        async with self._turnstile:
            await self._catch_up()
            self.loaded = True

    async def knows(self, token_hash: str) -> bool:
        """Whether a token holds or claims a seat. Another node may have only just made it."""
        if token_hash not in self.table.tokens:
            await self.follow()
        return token_hash in self.table.tokens or self.table.claimed_with(token_hash) is not None

    def hear_commit(self, seq: int) -> None:
        if seq > max(self.table.seq, self._journal.writing):
            self.tend()

    def hear_of_a_gap(self) -> None:
        self._presence.start_afresh(self._node.clock.now())
        self.announce(asking=True)
        self.tend()

    def hear_presence(self, signal: Present) -> None:
        self._presence.lease(signal.node, signal.members, self._node.clock.now())
        if signal.asking and self._presence.here:
            self.announce()
        self.refresh()

    def announce(self, *, asking: bool = False) -> None:
        self._node.store.signal(Present(self.id, self._node.id, self._presence.here, asking))

    def admit(self, client: Client) -> None:
        limits = self._node.limits
        alike = [other for other in self.clients if other.token_hash == client.token_hash]
        if client.token_hash is None and len(alike) >= limits.spectators:
            raise Refusal("too-many-spectators", most=limits.spectators)
        if client.token_hash and len(alike) >= limits.sockets_per_seat:
            # The oldest is the likeliest to be dead, and a seat's owner is never turned away.
            self._expel(alike[0], Refusal("too-many-tabs", most=limits.sockets_per_seat))
        self.clients.append(client)
        if not self.refresh():
            self._tell(moment := self._moment(), [client])
            self._schedule(moment)

    def dismiss(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)
        self.used_at = self._node.clock.now()
        self.refresh()

    def refresh(self) -> bool:
        """Tell everyone if who is here has changed."""
        changed = self._take_attendance()
        if changed:
            self._changed()
        return changed

    def tend(self) -> None:
        """Do what nobody has asked for: follow the log, and then whatever is due."""
        self._node.spawn(self._tend())

    def close(self, refusal: Refusal) -> None:
        self._set_timer(None)
        for client in list(self.clients):
            self._expel(client, refusal)

    async def _commit(self, entry: Entry) -> bool:
        try:
            after = await self._journal.add(self.table, entry)
        except (Refusal, StoreError):
            self._lose_touch()
            raise
        if after:
            self._advance(after)
        return after is not None

    async def _catch_up(self) -> bool:
        before = self.table
        async for table in self._journal.since(before):
            self._advance(table)
        self._behind = False
        return self.table is not before

    def _lose_touch(self) -> None:
        """This entry, or another node's, may have landed unheard. Read until the store answers."""
        self._behind = True
        self._presence.start_afresh(self._node.clock.now())
        self._schedule(self._moment())

    def _advance(self, table: Table) -> None:
        reseated = table.tokens is not self.table.tokens
        self.table = table
        if self.clients:
            if reseated:
                self._take_attendance()
            self._changed()

    def _take_attendance(self) -> bool:
        members = (client.member(self.table) for client in self.clients)
        here = frozenset(member for member in members if member is not None)
        moved = here != self._presence.here
        game = self.table.game
        waiting_from = max(game.moved_at, game.pause_ends) if game else 0
        changed = self._presence.update(here, self._node.clock.now(), waiting_from)
        if moved:
            self.announce()
        return changed

    def _changed(self) -> None:
        moment = self._moment()
        self._tell(moment, list(self.clients))
        self._schedule(moment)

    def _tell(self, moment: Moment, clients: list[Client]) -> None:
        telling, table = Telling(moment, self._teller), moment.table
        for client in clients:
            if client.token_hash and client.member(table) is None is client.claiming(table):
                self._expel(client, Refusal("unknown-token"))
            else:
                client.send(telling.to(client))

    def _expel(self, client: Client, refusal: Refusal) -> None:
        self.clients.remove(client)
        client.close(refusal)

    def _schedule(self, moment: Moment) -> None:
        if not self.clients:
            self._set_timer(None)
        elif self._behind:
            self._set_timer(moment.now + RETRY)
        else:
            duty = next_duty(moment)
            self._set_timer(duty.at if duty else None)

    def _set_timer(self, when: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None if when is None else self._node.clock.call_at(when, self.tend)

    async def _tend(self) -> None:
        try:
            await self.follow()
            duty = next_duty(self._moment())
            if duty and duty.at <= self._node.clock.now():
                await self.submit(duty_done, slow=True)
        except (StoreError, Refusal) as error:
            if isinstance(error, Refusal) and error.code == "table-damaged":
                self.loaded = False
                self.close(error)
            else:
                self._lose_touch()
        else:
            self._schedule(self._moment())

    def _moment(self) -> Moment:
        node = self._node
        attendance = self._presence.attendance
        return Moment(
            self.table, attendance, node.clock.now(), node.chance, node.bots, log_failed_bot
        )
