"""What all the tables on one server share."""

import asyncio
import logging
from collections.abc import Coroutine
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Any

from dudo.server.codes import new_secret
from dudo.server.limits import Limits
from dudo.server.refusal import Refusal
from dudo.server.runtime.clock import Clock
from dudo.server.runtime.logs import log
from dudo.server.runtime.metrics import Metrics
from dudo.server.runtime.workers import Workers
from dudo.server.store.base import FilesHarmed, Store
from dudo.server.table.state import OperatorsBots


@dataclass
class Node:
    store: Store
    page_version: str
    clock: Clock = field(default_factory=Clock)
    chance: Random = field(default_factory=SystemRandom)
    limits: Limits = field(default_factory=Limits)
    bots: OperatorsBots = field(default_factory=dict)
    id: str = field(default_factory=new_secret)
    operator_key: str = field(default_factory=new_secret)
    metrics: Metrics = field(default_factory=Metrics)
    tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.workers = Workers(self.limits, self.clock)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run something that no request waits for."""
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._done)

    def refusal_for(self, error: Exception) -> Refusal:
        """What to tell the sender of a refused request, or of one that the store failed."""
        cause = "files" if isinstance(error, FilesHarmed) else "other"
        refusal = error if isinstance(error, Refusal) else Refusal("store-failed", cause=cause)
        self.metrics.refusals.labels(refusal.code).inc()
        return refusal

    async def close(self) -> None:
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)
        self.workers.close()

    def _done(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log(logging.ERROR, "a background task failed", error)
