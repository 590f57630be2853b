"""What lies between a phone and its server."""

import asyncio
import re


class Proxy:
    """Its `port` leads to the server in `behind`. It can hold the bytes that go either way."""

    def __init__(self, world, behind):
        self.world, self.behind, self.rewrites_host = world, behind, False
        self._writers = []
        self.carried = {"requests": 0, "answers": 0}
        self._open = {"requests": asyncio.Event(), "answers": asyncio.Event()}
        self.restore()
        self._listening = world.run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.port = self._listening.sockets[0].getsockname()[1]

    def hold(self, *ways):
        self._each([self._open[way].clear for way in ways or self._open])

    def restore(self):
        self._each([way.set for way in self._open.values()])

    def cut(self):
        """Lose the connections there are, with all that is held."""
        self._each([writer.close for writer in self._writers])

    def close(self):
        self._each([self._listening.close])
        self.cut()
        self.restore()

    def _each(self, calls):
        async def in_the_loop():
            for call in calls:
                call()

        self.world.run(in_the_loop())

    async def _connect(self, reader, writer):
        answers, requests = await asyncio.open_connection("127.0.0.1", self.behind.port)
        both = self._carry(reader, requests, "requests"), self._carry(answers, writer, "answers")
        await asyncio.gather(*both, return_exceptions=True)

    async def _carry(self, reader, writer, way):
        self._writers.append(writer)
        while data := await reader.read(65_536):
            await self._open[way].wait()
            self.carried[way] += len(data)
            if self.rewrites_host:
                data = re.sub(rb"\r\nHost: .*?\r", b"\r\nHost: 127.0.0.1\r", data)
            if not writer.is_closing():
                writer.write(data)
        await self._open[way].wait()
        writer.close()
