"""Which games are being judged, and how far each has come.

A game is judged when somebody first asks, a stretch at a time, so that games take turns. A finished
game is then stored. One that is not finished is kept in memory, and judged on as it grows.
"""

import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

import msgspec

from dudo.coaching.judging import Judgements
from dudo.server.node import Node
from dudo.server.refusal import Refusal, or_refusal
from dudo.server.reviews import jobs
from dudo.server.reviews.jobs import Judged, Report
from dudo.server.runtime.clock import MINUTE
from dudo.server.store.base import Line, StoreError, is_large
from dudo.server.store.games import GameStore

T = TypeVar("T")

MOST_KEPT, MOST_FOR_ONE_ASKER = 64, 8

ALL = 2**31
"""Rounds."""
RETRY = MINUTE
"""For how long a failure is the answer."""

_read_reports = msgspec.json.Decoder(list[Report]).decode


@dataclass
class _Case:
    asker: str
    seq: int
    """The game's last entry, when the log was read."""
    judgements: Judgements = field(default_factory=dict)
    progress: float = 0.0
    outcome: Judged | str | None = None
    """None while the work goes on, or the code of the refusal if it failed."""
    ended: float = 0.0


class Desk:
    def __init__(self, node: Node) -> None:
        self._node, self._store = node, GameStore(node.store)
        self._cases: dict[str, _Case] = {}

    async def judged(self, game: str, asker: str, rounds: int = ALL) -> bytes | float:
        """The answer, with at least that many rounds if the game has them. Or else the progress."""
        if (case := self._cases.get(game)) and case.outcome is None:
            return case.progress
        if stored := await self._store.review(game):
            return zlib.decompress(stored)
        lines = await self.log_of(game)
        case = self._cases.get(game)
        is_same = case is not None and case.seq == lines[-1].seq
        match case:
            case _Case(outcome=None, progress=progress):
                return progress
            case _Case(outcome=str(code)) if is_same and self._has_just_failed(game):
                raise Refusal(code)
            case _Case(outcome=Judged() as done) if is_same or done.rounds >= rounds:
                return zlib.decompress(done.answer)
        self._take_up(game, asker, lines)
        return 0.0

    async def reports(self, games: Sequence[str]) -> dict[str, list[Report]]:
        """Of those that have been judged to their end."""
        stored = await self._store.reports(games)
        for game in games:
            # The store may have failed to take it.
            match self._cases.get(game):
                case _Case(outcome=Judged(reports=str(written))):
                    stored.setdefault(game, written)
        return {game: _read_reports(written) for game, written in stored.items()}

    async def work_through(self, games: Sequence[str], asker: str) -> int:
        """Take up the first of these finished games, unless one is in hand. How many are left?"""
        left = [game for game in games if not self._has_just_failed(game)]
        if left and all(self._cases[game].outcome for game in left if game in self._cases):
            await self.judged(left[0], asker)
        return len(left)

    async def log_of(self, game: str) -> list[Line]:
        if lines := await self._node.store.read_game(game):
            return lines
        raise Refusal("no-such-game")

    async def work_out(
        self, asker: str, job: Callable[..., T], lines: list[Line], *arguments: object
    ) -> T:
        entries = [(line.at, line.body) for line in lines]
        answer: T | str = await self._node.workers.apart(
            asker, ("judging", is_large(lines)), or_refusal, job, entries, *arguments
        )
        if isinstance(answer, str):
            raise Refusal(answer)
        return answer

    def _take_up(self, game: str, asker: str, lines: list[Line]) -> None:
        """With no room it does nothing, and whoever waits will ask again."""
        busy = [case.asker for case in self._cases.values() if case.outcome is None]
        if len(busy) >= MOST_KEPT or busy.count(asker) >= MOST_FOR_ONE_ASKER:
            return
        earlier = self._cases.pop(game, None)
        if len(self._cases) >= MOST_KEPT:
            del self._cases[next(name for name, case in self._cases.items() if case.outcome)]
        case = _Case(asker, lines[-1].seq, earlier.judgements if earlier else {})
        self._cases[game] = case
        self._node.spawn(self._judge(game, case, lines))

    async def _judge(self, game: str, case: _Case, lines: list[Line]) -> None:
        outcome: Judged | str = "server-busy"
        try:
            judged = None
            while judged is None:
                case.judgements, case.progress, judged = await self.work_out(
                    case.asker, jobs.judge_on, lines, case.judgements
                )
            outcome = judged
            if judged.reports:
                case.judgements = {}
                with suppress(StoreError):
                    await self._store.keep_review(game, judged.answer, judged.reports)
        except Refusal as refusal:
            outcome = refusal.code
        finally:
            case.outcome, case.ended = outcome, self._node.clock.now()

    def _has_just_failed(self, game: str) -> bool:
        case = self._cases.get(game)
        failed = case is not None and isinstance(case.outcome, str)
        return failed and self._node.clock.now() < self._cases[game].ended + RETRY
