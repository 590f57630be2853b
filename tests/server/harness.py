"""A real server on loopback, in a thread, with a clock and dice that the test controls."""

import asyncio
import heapq
import itertools
import sys
import threading
from collections import deque
from random import Random

import httpx

from dudo import kinds
from dudo.server.http.page import Page
from dudo.server.http.web_server import web_server
from dudo.server.limits import Limits
from dudo.server.node import Node
from dudo.server.rooms.directory import Rooms
from dudo.server.runtime.addresses import Reach
from dudo.server.runtime.clock import Clock
from dudo.server.runtime.listening import listen
from dudo.server.store.sqlite import SqliteStore

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


class Alarm:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class StillClock(Clock):
    """Time stands still until a test moves it. `lead` is how far ahead the wall clock is."""

    def __init__(self):
        self.time, self.lead = 5_000.0, 1_800_000_000.0
        self.alarms = []
        self._order = itertools.count()

    def now(self):
        return self.time

    def wall(self):
        return self.time + self.lead

    def call_at(self, when, callback):
        alarm = Alarm(callback)
        if when <= self.time:
            asyncio.get_running_loop().call_soon(self.ring, alarm)
        else:
            heapq.heappush(self.alarms, (when, next(self._order), alarm))
        return alarm

    def ring(self, alarm):
        if alarm.callback:
            alarm.callback()


class LoadedDice(Random):
    """Rolls the faces that were loaded, and then seeded ones."""

    def __init__(self):
        super().__init__(1)
        self.loaded = deque()

    def load(self, *hands):
        self.loaded.extend(face for hand in hands for face in hand)

    def randrange(self, sides):
        return self.loaded.popleft() - 1 if self.loaded else super().randrange(sides)


class World:
    """The event loop, clock, dice and store that a test's servers share."""

    def __init__(self, folder, new_loop=new_event_loop):
        self.database = folder / "dudo.sqlite3"
        self.clock, self.dice = StillClock(), LoadedDice()
        self.servers, self.guests = [], []
        self.loop = new_loop()
        self._thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self._thread.start()
        self.store = SqliteStore(self.database)

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result(30)

    def serve(self, **settings):
        return Server(self, **settings)

    def restart(self, server, **settings):
        """Nothing survives but the database file and the port."""
        server.stop()
        self.run(self.store.close())
        self.store = SqliteStore(self.database)
        return self.serve(port=server.port, **settings)

    def wait(self, seconds):
        """Let time pass, and the servers do all that falls due in it."""
        self.run(self._wait(self.clock.time + seconds))

    def close(self):
        for guest in self.guests:
            guest.close()
        for server in list(self.servers):
            server.stop()
        self.run(self.store.close())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()

    async def _wait(self, until):
        await self._settle()
        while self.clock.alarms and self.clock.alarms[0][0] <= until:
            self.clock.time, _, alarm = heapq.heappop(self.clock.alarms)
            if alarm.callback:
                alarm.callback()
                await self._settle()
        self.clock.time = until

    async def _settle(self):
        while True:
            await asyncio.sleep(0)
            await asyncio.sleep(0)
            busy = [task for server in self.servers for task in server.node.tasks]
            if not busy:
                return
            await asyncio.wait(busy)


class Server:
    def __init__(
        self, world, port=0, limits=None, page=None, store=None, bots=(), listener=None, **reach
    ):
        self.world, self.guests = world, world.guests
        listener = listener or listen("127.0.0.1", port)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=False)
        self.reach = Reach(**{"host": "127.0.0.1", "port": self.port, **reach})
        self._page = page or Page()
        self.node = Node(
            store or world.store,
            self._page.version,
            world.clock,
            world.dice,
            limits or Limits(),
            {game: dict(bots) for game in kinds.GAMES},
        )
        world.run(self._start(listener))
        world.servers.append(self)

    def stop(self):
        self.world.servers.remove(self)
        self.http.close()
        self.world.run(self._stop())

    def table(self, code):
        return self.world.run(self.rooms.find(code)).table

    def count(self, metric):
        return self.node.metrics.registry.get_sample_value(metric)

    @property
    def connections(self):
        return {id(each) for each in list(self._web.server_state.connections)}

    @property
    def unsent_bytes(self):
        async def measure():
            open_ones = self._web.server_state.connections
            return sum(each.transport.get_write_buffer_size() for each in open_ones)

        return self.world.run(measure())

    @property
    def requests(self):
        return len(self._web.server_state.tasks)

    async def _start(self, listener):
        self.rooms = Rooms(self.node)
        self._web = web_server(self.rooms, self.reach, self._page)
        self._serving = asyncio.create_task(self._web.serve([listener]))

    async def _stop(self):
        self._web.should_exit = True
        await self._serving
        await self.rooms.close()


def repeatable_world(folder, caplog, monkeypatch):
    """Each has the same codes and tokens and an empty log, so that two runs can be compared."""
    numbers = itertools.count()
    monkeypatch.setattr("secrets.token_urlsafe", lambda _: f"secret-{next(numbers)}")
    monkeypatch.setattr("secrets.choice", lambda alphabet: alphabet[0])
    caplog.clear()
    folder.mkdir()
    return World(folder)
