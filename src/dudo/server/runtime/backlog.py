"""What waits to be sent to peers that read slowly, or not at all."""

from asyncio import TimerHandle, WriteTransport, get_running_loop

from dudo.server.limits import Limits


class Backlog:
    """A transport's buffer is its outbox. A peer that lets it fill up or stand is dropped."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._stalls: dict[WriteTransport, TimerHandle] = {}
        self._sizes: dict[WriteTransport, int] = {}
        self._total = 0

    def begin(self, transport: WriteTransport) -> None:
        seconds = self._limits.stalled_seconds
        self._stalls[transport] = get_running_loop().call_later(seconds, self._drop, transport)
        self._sizes[transport] = 0
        self.note_write(transport)

    def end(self, transport: WriteTransport) -> None:
        if transport in self._stalls:
            self._stalls.pop(transport).cancel()
            self._total -= self._sizes.pop(transport)

    def note_write(self, transport: WriteTransport) -> None:
        if transport not in self._stalls:
            return
        self._measure(transport)
        if self._sizes[transport] > self._limits.unsent_bytes:
            self._drop(transport)
        elif self._total > self._limits.all_unsent_bytes:
            self._drop_the_fullest()

    def _drop_the_fullest(self) -> None:
        """Down to well under the limit, so that this is seldom needed."""
        for transport in self._stalls:
            self._measure(transport)
        for transport in sorted(self._sizes, key=self._sizes.__getitem__, reverse=True):
            if self._total > self._limits.all_unsent_bytes * 3 / 4:
                self._drop(transport)

    def _measure(self, transport: WriteTransport) -> None:
        size = transport.get_write_buffer_size()
        self._total += size - self._sizes[transport]
        self._sizes[transport] = size

    def _drop(self, transport: WriteTransport) -> None:
        self.end(transport)
        transport.abort()
