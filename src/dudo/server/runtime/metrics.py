"""What a server tells Prometheus. Counts alone: no name, code or die."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.tables = Gauge("dudo_tables", "Tables in memory.", registry=registry)
        self.sockets = Gauge("dudo_sockets", "Sockets at a table.", registry=registry)
        self.games = Counter("dudo_games", "Games started.", registry=registry)
        self.refusals = Counter("dudo_refusals", "Requests refused.", ["code"], registry=registry)
        self.store_failures = Counter(
            "dudo_store_failures", "Writes that the store failed.", registry=registry
        )
        self.commits = Histogram(
            "dudo_commit_seconds",
            "Time to store a move or another change of a table.",
            buckets=(0.002, 0.01, 0.05, 0.25, 1),
            registry=registry,
        )
