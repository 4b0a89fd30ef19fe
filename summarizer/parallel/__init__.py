"""Run one task over a stream of items, in order and in bounded memory, on any number of workers."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from contextlib import closing
from typing import Any, Protocol, TypeVar

from summarizer.errors import SummarizerError, check_count
from summarizer.records import Failure, Record

Result = TypeVar("Result")
Task = Callable[[list[Record]], list[Result]]

_CHUNK_RECORDS = 128
_CHUNK_CHARACTERS = 400_000
_CHUNKS_AHEAD = 4  # For each worker.


class WorkersLost(SummarizerError):
    """Workers die whatever they are given."""


class Pool(Protocol):
    """Workers that each hold the task."""

    size: int
    death: type[Exception]  # What a future raises when its worker has died.

    def submit(self, chunk: list[Record]) -> "Future[list[Any]]": ...
    def recover(self) -> None: ...
    def close(self) -> None: ...


def worker_count(workers: int | None) -> int:
    if workers is not None:
        check_count("workers", workers)
        return workers
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_records(
    task: Task[Result],
    records: Iterable[Record | None],
    workers: int,
    scheduler: str | None = None,
) -> Generator[tuple[Record, Result | Failure], None, None]:
    """Each record with its result. With no workers, the task runs in this process.

    A `None` among the records means that the next may be long in coming: the results of all
    before it are given first.
    """
    chunks = _chunks(records)
    if not workers and not scheduler:
        for chunk in filter(None, chunks):
            yield from zip(chunk, task(chunk), strict=True)
        return
    with closing(_open_pool(task, workers, scheduler)) as pool:
        running: deque[tuple[list[Record], Future[list[Any]]]] = deque()
        try:
            for chunk in chunks:
                if not chunk:
                    yield from _drain(pool, running)
                    continue
                running.append((chunk, pool.submit(chunk)))
                if len(running) > pool.size * _CHUNKS_AHEAD:
                    yield from _next_results(pool, running)
        except Exception:
            # A cursor that has failed cannot give again the records that it already gave.
            yield from _drain(pool, running)
            raise
        yield from _drain(pool, running)


def _open_pool(task: Task[Any], workers: int, scheduler: str | None) -> Pool:
    if scheduler:
        from summarizer.parallel.cluster import ClusterPool

        return ClusterPool(task, scheduler)
    from summarizer.parallel.local import LocalPool

    return LocalPool(task, workers)


def _chunks(records: Iterable[Record | None]) -> Iterator[list[Record]]:
    """An empty chunk marks a pause."""
    chunk: list[Record] = []
    characters = 0
    limit = 1  # Small at first, so that the first results come soon and a short job is shared.
    try:
        for record in records:
            if record is None:
                yield from (chunk, []) if chunk else ([],)
                chunk, characters, limit = [], 0, max(limit // 2, 1)
                continue
            chunk.append(record)
            characters += len(record.text)
            if len(chunk) >= limit or characters >= _CHUNK_CHARACTERS:
                yield chunk
                chunk, characters, limit = [], 0, min(limit * 2, _CHUNK_RECORDS)
    except Exception:
        yield chunk
        raise
    if chunk:
        yield chunk


def _drain(pool: Pool, running: deque[Any]) -> Iterator[tuple[Record, Any]]:
    while running:
        yield from _next_results(pool, running)


def _next_results(pool: Pool, running: deque[Any]) -> Iterator[tuple[Record, Any]]:
    chunk, future = running.popleft()
    try:
        done = [(chunk, future.result())]
    except pool.death:
        # Any chunk in flight may be to blame, so each now runs with nothing beside it.
        suspects = [chunk, *(waiting for waiting, _ in running)]
        running.clear()
        pool.recover()
        done = [(suspect, _run_alone(pool, suspect)) for suspect in suspects]
    except Exception:
        running.clear()
        raise
    for chunk, results in done:
        yield from zip(chunk, results, strict=True)


def _run_alone(pool: Pool, chunk: list[Record], tries: int = 2) -> list[Any]:
    try:
        return pool.submit(chunk).result()
    except pool.death as error:
        pool.recover()
        if not chunk:
            raise WorkersLost(
                "the worker processes keep dying, even with no work; check the free memory, and "
                'that a script starts its work under `if __name__ == "__main__":`'
            ) from error
    _run_alone(pool, [])
    if len(chunk) > 1:
        return [result for record in chunk for result in _run_alone(pool, [record])]
    if tries > 1:
        return _run_alone(pool, chunk, tries - 1)
    return [Failure.of(chunk[0], "this record keeps killing its worker")]
