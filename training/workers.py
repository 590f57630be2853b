"""Processes that each learn for a set time, on one core."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random

import torch

from training import compiled


def pool(jobs: int) -> ProcessPoolExecutor:
    # Otherwise glibc hands every batch's memory back to the system, and has to fetch it again.
    os.environ.update(MALLOC_TRIM_THRESHOLD_=str(2**31 - 1), MALLOC_MMAP_THRESHOLD_=str(2**30))
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    return ProcessPoolExecutor(jobs, get_context("spawn"))


def run(work: Callable[[Random, Iterator[float]], None], minutes: float, seed: str) -> None:
    """`work` gets a source of chance, and a clock that yields the share of the time gone by."""
    source = Random(seed)
    torch.manual_seed(source.getrandbits(32))
    compiled.seed(source.getrandbits(32))
    # The chances of rare cups sink to where arithmetic is many times slower.
    torch.set_flush_denormal(True)
    # Products are then made in bfloat16, nearly twice as fast, on a processor that has it.
    torch.set_float32_matmul_precision("medium")
    work(source, _clock(60 * minutes))


def _clock(seconds: float) -> Iterator[float]:
    """It starts after the first turn of the loop, which is spent compiling."""
    yield 0.0
    start = time.monotonic()
    while (gone := (time.monotonic() - start) / seconds) < 1:
        yield gone
