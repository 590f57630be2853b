"""Processes that each play and learn at their own pace, on weights that they share."""

import os
import time
from collections.abc import Callable, Iterator
from random import Random

import torch
from torch.multiprocessing.spawn import spawn

from training import compiled

Work = Callable[[Random, Iterator[float]], None]
"""It gets a source of chance, and a clock that yields the share of the time that has gone."""


def run(work: Work, minutes: float, jobs: int, seed: int) -> None:
    # Otherwise glibc hands every batch's memory back to the system, and has to fetch it again.
    os.environ.update(MALLOC_TRIM_THRESHOLD_=str(2**31 - 1), MALLOC_MMAP_THRESHOLD_=str(2**30))
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    spawn(_begin, (work, minutes, seed), nprocs=jobs)


def _begin(job: int, work: Work, minutes: float, seed: int) -> None:
    source = Random(f"{seed} {job}")
    torch.manual_seed(source.getrandbits(32))
    compiled.seed(source.getrandbits(32))
    work(source, _clock(60 * minutes))


def _clock(seconds: float) -> Iterator[float]:
    """It starts after the first turn of the loop, which is spent compiling."""
    yield 0.0
    start = time.monotonic()
    while (gone := (time.monotonic() - start) / seconds) < 1:
        yield gone
