"""Signals between nodes, over PostgreSQL's NOTIFY."""

import asyncio
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import asyncpg
import msgspec

from dudo.server.store.base import Missed, Signal
from dudo.server.store.postgres_pool import FAILURES
from dudo.server.store.postgres_url import TIMEOUT

CHANNEL = "dudo"
PAYLOAD_BYTES = 7_900
RECONNECT = 0.25
PROBE = 5

_DECODER = msgspec.json.Decoder(tuple[str, list[msgspec.Raw]])
_SIGNAL = msgspec.json.Decoder[Signal](Signal)


class Signals:
    def __init__(
        self, arguments: Mapping[str, Any], hear: Callable[[Signal | Missed], None]
    ) -> None:
        self._arguments, self._hear = arguments, hear
        self._sender = secrets.token_hex(6)
        self.listening = asyncio.Event()

    def payloads(self, signals: Sequence[Signal]) -> list[str]:
        """As few notifications as will hold these."""
        return [msgspec.json.encode((self._sender, part)).decode() for part in _parts(signals)]

    async def listen(self) -> None:
        while True:
            with suppress(*FAILURES):
                await self._listen_while_connected()
            await asyncio.sleep(RECONNECT)

    async def _listen_while_connected(self) -> None:
        connection = await asyncpg.connect(**self._arguments, command_timeout=TIMEOUT)
        lost = asyncio.Event()
        try:
            connection.add_termination_listener(lambda _: lost.set())
            await connection.add_listener(CHANNEL, self._notified)
            # Nothing that was sent before this moment will ever arrive.
            self._hear(Missed())
            self.listening.set()
            while True:
                with suppress(TimeoutError):
                    await asyncio.wait_for(lost.wait(), PROBE)
                await connection.execute("SELECT 1")
        finally:
            connection.terminate()

    def _notified(self, connection: object, process: int, channel: str, payload: object) -> None:
        # A newer node may send kinds of signal that this one does not know.
        with suppress(msgspec.MsgspecError):
            sender, signals = _DECODER.decode(str(payload))
            for signal in signals if sender != self._sender else ():
                with suppress(msgspec.MsgspecError):
                    self._hear(_SIGNAL.decode(signal))


def _parts(signals: Sequence[Signal]) -> Iterator[list[msgspec.Raw]]:
    part: list[msgspec.Raw] = []
    size = 0
    for written in map(msgspec.json.encode, signals):
        if part and size + len(written) > PAYLOAD_BYTES:
            yield part
            part, size = [], 0
        part.append(msgspec.Raw(written))
        size += len(written) + 1
    if part:
        yield part
