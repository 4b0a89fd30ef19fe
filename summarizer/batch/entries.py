"""From sources to rows, in order: read, reuse what an earlier run did, and summarize the rest."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from summarizer.batch.earlier import EarlierRows
from summarizer.batch.job import record_key
from summarizer.batch.journal import BatchError, Entry
from summarizer.batch.pipe import piped_records
from summarizer.batch.rows import ALL, Line, Rows
from summarizer.parallel import map_records
from summarizer.readers import STDIN, Reading, RecordReader
from summarizer.records import Failure, Record

CHECKED_FOR_COLUMNS = 200

# It takes a finished row's place in the queue, which so stays in order and of bounded length.
_PLACEHOLDER = Record("", None)


class Todo(NamedTuple):
    file_key: bytes
    record_key: bytes
    record: Record


Step = Todo | Entry | None  # None is a pause in a pipe.


def plan(
    file_keys: Mapping[str, bytes],
    rows: Rows,
    reading: Reading,
    earlier: EarlierRows,
    live: bool = False,
) -> Iterator[Step]:
    """A step for each record. `file_keys` has the sources, in order.

    With `live`, standard input gives its records as they arrive.
    """
    reader = RecordReader(reading, alone=len(file_keys) == 1)

    def steps() -> Iterator[Step]:
        for source, file_key in file_keys.items():
            if earlier.has_file(file_key):
                yield from earlier.of_file(file_key)
                continue
            piped = live and source == STDIN
            for record in piped_records(reader) if piped else reader.read(source):
                yield step(file_key, record) if record else None

    def step(file_key: bytes, record: Record) -> Step:
        key = record_key(record)
        if not record.error and (findings := earlier.findings(key)):
            return Entry(file_key, key, rows.line(record, findings), reused=True)
        return Todo(file_key, key, record)

    return _checking_columns(steps(), rows)


def carry_out(
    steps: Iterable[Step], rows: Rows, workers: int, scheduler: str | None
) -> Generator[Entry, None, None]:
    waiting: deque[Todo | Entry] = deque()

    def records() -> Iterator[Record | None]:
        for step in steps:
            if step is None:
                yield None
            else:
                waiting.append(step)
                yield step.record if isinstance(step, Todo) else _PLACEHOLDER

    with closing(map_records(partial(_lines, rows), records(), workers, scheduler)) as results:
        for record, result in results:
            if isinstance(step := waiting.popleft(), Entry):
                yield step
            elif result:
                line = rows.line(record, result) if isinstance(result, Failure) else result
                yield Entry(step.file_key, step.record_key, line)


def _lines(rows: Rows, records: list[Record]) -> list[Line | None]:
    lines = iter(rows([record for record in records if record.where]))
    return [next(lines) if record.where else None for record in records]


def _checking_columns(steps: Iterator[Step], rows: Rows) -> Iterator[Step]:
    """A column to keep that none of the first records has is mistyped."""
    missing = [name for name in rows.keep if name != ALL]
    columns: dict[str, object] = {}
    checked = 0
    for step in steps if missing else ():
        if isinstance(step, Entry):  # The earlier run passed this check.
            missing = []
        elif step:
            missing = [n for n in missing if not replace(rows, keep=(n,)).carried(step.record)]
            columns |= step.record.fields
            checked += 1
        yield step
        if not missing or checked == CHECKED_FOR_COLUMNS:
            break
    if missing and checked:
        listed = ", ".join(map(repr, columns)) or "none"
        raise BatchError(f"no column {missing[0]!r} to keep among {listed}")
    yield from steps
