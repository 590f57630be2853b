"""A PostgreSQL server for tests and benchmarks: a temporary cluster, or one that was named."""

import asyncio
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg


def run_sql(url: str, sql: str) -> None:
    async def run() -> None:
        connection = await asyncpg.connect(url)
        try:
            await connection.execute(sql)
        finally:
            await connection.close()

    # After a browser test, Playwright's event loop is running in this thread.
    with ThreadPoolExecutor(1) as other:
        other.submit(asyncio.run, run()).result()


class GivenServer:
    """Only databases that the tests made themselves are touched."""

    def __init__(self, url: str) -> None:
        self.url = url
        self._made: list[str] = []

    def new_database(self) -> str:
        self._made.append(name := f"dudo_test_{secrets.token_hex(6)}")
        run_sql(self.url, f"CREATE DATABASE {name}")
        return urlsplit(self.url)._replace(path=f"/{name}").geturl()

    def stop(self) -> None:
        """To its clients, the latest database is as good as down."""
        name = self._made[-1]
        run_sql(self.url, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        ending = f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"
        run_sql(self.url, ending)

    def start(self) -> None:
        run_sql(self.url, f"ALTER DATABASE {self._made[-1]} ALLOW_CONNECTIONS true")

    def close(self) -> None:
        for name in self._made:
            run_sql(self.url, f"DROP DATABASE {name} WITH (FORCE)")


class Cluster(GivenServer):
    def __init__(self, programs: Path) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        super().__init__(f"postgresql://dudo@127.0.0.1:{self._port}/postgres")
        self._programs, self._folder = programs, Path(tempfile.mkdtemp(prefix="dudo-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.name == "posix" and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=dudo", "--auth=trust", "--no-sync", "--no-locale", "-EUTF8")
        self.start()

    def start(self) -> None:
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log=server.log", "-o", options)

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def close(self) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, stdout=subprocess.DEVNULL, check=True
        )
