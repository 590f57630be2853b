"""`make bench-server`. Name some of `PARTS` to run only those."""

import json
import sys
from statistics import median

from benchmarks.server.long_game import ROUNDS, WINDOW, late_over_early
from benchmarks.server.measuring import Figures, Load, dudo, measure, rival
from benchmarks.server.soak import passing_spectators, passing_tables
from scripts.programs import postgres_programs
from scripts.temporary_postgres import Cluster

FULL_SPEED = Load(tables=250, warm_up=40, moves=160)
REPEATS = 3


def show(label: str, figures: Figures) -> Figures:
    print(f"{label:32}{figures}", flush=True)
    return figures


def ours(label: str, load: Load) -> Figures:
    with dudo() as server:
        return show(label, measure([server], load))


def scale() -> None:
    few = ours("250 tables, a move in 0.3 s", Load(250, warm_up=30, moves=100, every=300))
    many = ours("2,500 tables, a move in 3 s", Load(2500, warm_up=3, moves=10, every=3000))
    cpu, memory = many.cpu_ms / few.cpu_ms, many.kb_a_table / few.kb_a_table
    print(f"2,500 over 250: CPU a move {cpu:.2f}, memory a table {memory:.2f}")


def heartbeats() -> None:
    ours("heartbeats alone", Load(250, warm_up=5, moves=40, every=300, heartbeats=True))


def long() -> None:
    with dudo() as server:
        print(f"Last {WINDOW} of {ROUNDS} rounds over the first: {late_over_early(server):.2f}")


def nodes() -> None:
    programs = postgres_programs()
    if programs is None:
        print("Two nodes were left out: install the PostgreSQL server.")
        return
    cluster = Cluster(programs)
    try:
        for label, load in (("full speed", FULL_SPEED), ("a move in 0.6 s", Load(250, 5, 40, 600))):
            url = cluster.new_database()
            with dudo(url) as one, dudo(url) as other:
                show(f"two nodes, {label}", measure([one, other], load))
    finally:
        cluster.close()


def soak() -> None:
    print(f"{'100,000 spectators':32}{passing_spectators(100_000)}", flush=True)
    for at_once in (250, 2500):
        print(f"{f'{at_once:,} passing tables':32}{passing_tables(at_once)}", flush=True)


def beside_rival() -> None:
    pairs = []
    for _ in range(REPEATS):
        with rival() as server:
            theirs = show("boardgame.io, 250 tables", measure([server], FULL_SPEED))
        pairs.append((ours("Dudo, 250 tables", FULL_SPEED), theirs))
    ratios = {
        "rate": median(theirs.cpu_ms / we.cpu_ms for we, theirs in pairs),
        "p99": median(we.p99_ms / theirs.p99_ms for we, theirs in pairs),
        "memory": median(we.memory_mb / theirs.memory_mb for we, theirs in pairs),
    }
    print(json.dumps({name: round(ratio, 3) for name, ratio in ratios.items()}))


PARTS = {
    "scale": scale,
    "heartbeats": heartbeats,
    "long": long,
    "nodes": nodes,
    "soak": soak,
    "rival": beside_rival,
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
