"""What all sockets are about to be sent."""

from asyncio import get_running_loop
from collections.abc import Callable

MOST_BYTES = 256_000


class Outbox:
    """Writes wait for the end of the loop's turn, and then go out in order.

    Python runs slowly just after a system call, so making the calls together saves time.
    """

    def __init__(self) -> None:
        self._waiting: list[tuple[Callable[[bytes], None], bytes]] = []
        self._size = 0

    def add(self, send: Callable[[bytes], None], data: bytes) -> None:
        if not self._waiting:
            get_running_loop().call_soon(self.flush)
        self._waiting.append((send, data))
        self._size += len(data)
        if self._size > MOST_BYTES:
            self.flush()

    def flush(self) -> None:
        waiting, self._waiting, self._size = self._waiting, [], 0
        for send, data in waiting:
            send(data)
