"""One batch run, from its checks to its finished output."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from summarizer._util.progress import progress_bar
from summarizer.batch.journal import BatchCounts, BatchError, Journal
from summarizer.batch.rows import ALL, Rows
from summarizer.batch.writers import Writer, writer_for
from summarizer.errors import SummarizerError
from summarizer.parallel import map_records, worker_count
from summarizer.readers import STDIN, Reading, check_not_input, expand, read_records
from summarizer.records import Failure, Record

_CHECKED_FOR_COLUMNS = 200


def run_batch(
    inputs: Sequence[str | os.PathLike[str]],
    output: str | os.PathLike[str],
    rows: Rows,
    *,
    reading: Reading = Reading(),  # noqa: B008
    workers: int | None = None,
    scheduler: str | None = None,
    resume: bool = False,
    overwrite: bool = False,
    progress: bool = False,
) -> BatchCounts:
    output, sources, workers = Path(output), expand(inputs), worker_count(workers)
    writer = writer_for(output)
    check_not_input(output, sources)
    job = _job(sources, rows, reading)
    if resume and job["input"] is None:
        raise BatchError("cannot resume a run that reads standard input, a pipe or a URL")
    journal = Journal(output, job)
    rows = replace(rows, columns=reading.columns, refusal=writer.refusal)
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(journal.lock, timeout=2):
            if (
                resume
                and not overwrite
                and not journal.path.exists()
                and (counts := journal.finished())
            ):
                return counts
            records = _checked(read_records(sources, reading), rows)
            counts = _begin(journal, output, resume, overwrite)
            results = map_records(rows, islice(records, counts.records, None), workers, scheduler)
            try:
                with closing(results):
                    _append(journal, results, rows, writer, counts, progress)
            except SummarizerError:
                if not counts.records:  # Nothing to resume, and it would block a corrected call.
                    journal.path.unlink()
                raise
            writer.write(journal.lines, journal.draft)
            journal.publish(counts)
    except Timeout:
        raise BatchError(f"another run is writing {output}") from None
    except OSError as error:
        journal.draft.unlink(missing_ok=True)
        raise BatchError(f"cannot write {output}: {error.strerror or error}") from error
    journal.lock.unlink(missing_ok=True)
    return counts


def can_resume(output: str | os.PathLike[str]) -> bool:
    return Journal(Path(output), {}).is_resumable()


def _begin(journal: Journal, output: Path, resume: bool, overwrite: bool) -> BatchCounts:
    if resume and journal.path.exists():
        return journal.resume()
    if not overwrite and journal.path.exists():
        raise BatchError(
            f"a run for {output} is unfinished; use --resume, or --overwrite to start again"
        )
    if not overwrite and output.exists():
        raise BatchError(f"{output} exists; to replace it, use --overwrite")
    return journal.start()


def _checked(records: Iterator[Record], rows: Rows) -> Iterator[Record]:
    """Fail at once on an unreadable input or a mistyped column, before anything is written."""
    first = list(islice(records, _CHECKED_FOR_COLUMNS))
    for name in set(rows.keep) - {ALL}:
        if first and not any(map(replace(rows, keep=(name,)).carried, first)):
            columns = ", ".join(
                dict.fromkeys(repr(column) for record in first for column in record.fields)
            )
            raise BatchError(f"no column {name!r} to keep among {columns or 'none'}")
    return chain(first, records)


def _append(
    journal: Journal,
    results: Iterator[Any],
    rows: Rows,
    writer: Writer,
    counts: BatchCounts,
    progress: bool,
) -> None:
    with (
        journal.path.open("ab") as file,
        progress_bar("Summarizing", "records", progress) as bar,
    ):
        bar.update(counts.records)
        for record, result in results:
            if counts.records >= writer.most_rows:
                raise BatchError(
                    f"this format holds only {writer.most_rows:,} records; write .csv or .parquet"
                )
            line, failed = rows.line(record, result) if isinstance(result, Failure) else result
            file.write(line)
            counts.records += 1
            counts.failed += failed
            bar.update()


def _job(sources: list[str], rows: Rows, reading: Reading) -> dict[str, Any]:
    from summarizer import __version__

    repeatable = all(
        source != STDIN
        and (Path(source).is_file() or (Path(source).is_symlink() and not Path(source).exists()))
        for source in sources
    )
    return {
        "input": _digest(sources) if repeatable else None,
        "model": rows.summarizer.signature(),
        "options": repr((rows.options, rows.keywords, rows.keep, reading)),
        "release": __version__,
    }


def _digest(sources: list[str]) -> str:
    digest = hashlib.sha256()
    for source in sources:
        digest.update(os.fsencode(source) + b"\0")
        if os.access(source, os.R_OK):
            with Path(source).open("rb") as file:
                for block in iter(partial(file.read, 1 << 20), b""):
                    digest.update(block)
    return digest.hexdigest()
