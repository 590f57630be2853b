"""The sockets at one table, and when they are told of it."""

from collections.abc import Callable
from math import inf

from dudo.server.node import Node
from dudo.server.refusal import Refusal
from dudo.server.rooms.client import Client
from dudo.server.rooms.messages import TableMessages
from dudo.server.runtime.clock import Timer
from dudo.server.table.state import Moment, Table

SMALL_TABLE = 400
"""Up to this many sockets times members, everything is told at once."""
SEATS_A_SECOND = 20_000
"""Past that, the sockets times members that comings and goings may cost each second."""
LONGEST_GAP = 3.0
SKIPPING_GAP = 1.0
REACTION_GAP = 1.0


class Audience:
    def __init__(self, node: Node, code: str) -> None:
        self.clients: list[Client] = []
        self._node = node
        self._messages = TableMessages(code, node.page_version)
        self._quiet_until = -inf
        self._held: Timer | None = None
        self._reacted_at: dict[int, float] = {}

    @property
    def is_behind(self) -> bool:
        return self._held is not None

    def admit(self, client: Client) -> None:
        limits = self._node.limits
        alike = [other for other in self.clients if other.token_hash == client.token_hash]
        if client.token_hash is None and len(alike) >= limits.spectators:
            raise Refusal("too-many-spectators", most=limits.spectators)
        if client.token_hash and len(alike) >= limits.sockets_per_seat:
            # The oldest is the likeliest to be dead, and a seat's owner is never turned away.
            self._expel(alike[0], Refusal("too-many-tabs", most=limits.sockets_per_seat))
        self.clients.append(client)

    def dismiss(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)

    def retire(self, socket_hash: str) -> None:
        for client in [each for each in self.clients if each.socket_hash == socket_hash]:
            self._expel(client, Refusal("replaced"))

    def tell(self, moment: Moment, clients: list[Client]) -> None:
        message_for, table = self._messages.at(moment), moment.table
        for client in clients:
            try:
                client.check_welcome(table)
            except Refusal as refusal:
                self._expel(client, refusal)
            else:
                client.send(message_for(client))

    def tell_member(self, moment: Moment, member: int) -> None:
        self.tell(moment, [each for each in self.clients if each.member(moment.table) == member])

    def tell_all(self, moment: Moment) -> None:
        self._stop_holding()
        self.tell(moment, list(self.clients))

    def tell_all_soon(self, moment: Moment, later: Callable[[], Moment]) -> None:
        """For news that may come in a rush. The first is told now, and the rest together."""
        if self._held:
            return
        if moment.now >= self._quiet_until:
            self._tell_and_rest(moment)
        else:
            self._held = self._node.clock.call_at(
                self._quiet_until, lambda: self._tell_and_rest(later())
            )

    def may_react(self, member: int) -> bool:
        now = self._node.clock.now()
        rested = now >= self._reacted_at.get(member, -inf) + REACTION_GAP
        if rested:
            self._reacted_at[member] = now
        return rested

    def close(self, refusal: Refusal) -> None:
        self._stop_holding()
        for client in list(self.clients):
            self._expel(client, refusal)

    def _tell_and_rest(self, moment: Moment) -> None:
        self.tell_all(moment)
        self._quiet_until = moment.now + self._gap(moment.table)

    def _gap(self, table: Table) -> float:
        # The rest of a message is about as long as ten seats.
        size = len(self.clients) * (len(table.members) + 10)
        gap = min(size / SEATS_A_SECOND, LONGEST_GAP) if size > SMALL_TABLE else 0
        return max(gap, SKIPPING_GAP) if table.game and table.game.skipping else gap

    def _stop_holding(self) -> None:
        if self._held:
            self._held.cancel()
            self._held = None

    def _expel(self, client: Client, refusal: Refusal) -> None:
        self.clients.remove(client)
        client.close(refusal)
