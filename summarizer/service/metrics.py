"""Prometheus metrics."""

from functools import cache
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        requests = Counter(
            "summarizer_requests", "Requests answered.", ["path", "status"], registry=self._registry
        )
        seconds = Histogram(
            "summarizer_request_seconds",
            "Time to answer.",
            ["path"],
            buckets=_BUCKETS,
            registry=self._registry,
        )
        self._requests: Any = cache(requests.labels)
        self._seconds: Any = cache(seconds.labels)

    def record(self, path: str, status: int, seconds: float) -> None:
        self._requests(path, status).inc()
        self._seconds(path).observe(seconds)

    def text(self) -> bytes:
        return generate_latest(self._registry)
