"""One batch run, from its checks to its finished output."""

import os
import sys
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from pathlib import Path

from filelock import FileLock, Timeout

from summarizer._util.outputs import STDOUT, Output
from summarizer._util.progress import progress_bar
from summarizer.batch.earlier import EarlierRows
from summarizer.batch.entries import CHECKED_FOR_COLUMNS, Step, carry_out, plan
from summarizer.batch.job import NO_KEY, describe, file_key
from summarizer.batch.journal import BatchCounts, BatchError, Entry, Journal
from summarizer.batch.rows import Rows
from summarizer.batch.writers import FileWriter, writer_for
from summarizer.errors import SummarizerError, TooLong
from summarizer.parallel import worker_count
from summarizer.readers import STDIN, Reading, check_not_input, expand


@dataclass
class Batch:
    inputs: Sequence[str]
    output: str  # `STDOUT` prints the rows as they come.
    rows: Rows
    reading: Reading = field(default_factory=Reading)
    workers: int | None = None
    scheduler: str | None = None
    resume: bool = False
    update: bool = False
    overwrite: bool = False
    progress: bool = False
    # Whether `run`, if it raised, has left rows from which the same call can go on.
    resumable: bool = field(default=False, init=False)

    def run(self) -> BatchCounts:
        self._workers = worker_count(self.rows.options.resolved.workers(self.workers))
        self.rows = replace(self.rows, columns=self.reading.columns)
        return self._print() if self.output == STDOUT else self._save(Output(self.output))

    def _print(self) -> BatchCounts:
        if self.resume or self.update:
            raise BatchError("only a run that writes a file can be resumed or updated")
        sources = dict.fromkeys(expand(self.inputs, self.reading.notify), NO_KEY)
        for source in list(filter(_is_standard_output, sources)):
            if source in self.inputs:
                raise BatchError(f"the output {source} is also an input; choose another name")
            del sources[source]
        counts = BatchCounts()
        steps = plan(sources, self.rows, self.reading, EarlierRows(None), live=True)
        if STDIN not in sources:
            steps = _tried(steps)
        with closing(self._counted(steps, counts)) as entries:
            for entry in entries:
                sys.stdout.buffer.write(entry.line.json)
                sys.stdout.buffer.flush()
        return counts

    def _save(self, output: Output) -> BatchCounts:
        writer = writer_for(Path(output.name))
        self.rows = replace(self.rows, refusal=writer.refusal)
        sources = {source: file_key(source) for source in self._sources(output)}
        job = describe(list(sources.values()), self.rows, self.reading)
        if self.resume and job["input"] is None:
            raise BatchError("cannot resume a run that reads standard input, a pipe or a URL")
        journal = Journal(output, job)
        with output.writing(), _locked(output):
            settled = self.resume and not self.overwrite and not journal.path.exists()
            if settled and (counts := journal.finished()):
                return counts
            goes_on = self._goes_on(journal, output)
            overwrite = self.overwrite or (goes_on and journal.was_to_overwrite())
            if not overwrite and not ((goes_on or self.update) and journal.made_the_output()):
                self._check_absent(output)
            with closing(EarlierRows(journal.earlier_rows() if self.update else None)) as earlier:
                steps = _tried(plan(sources, self.rows, self.reading, earlier))
                counts = journal.resume() if goes_on else journal.start(overwrite)
                with self._keeping_rows(journal, counts, repeatable=job["input"] is not None):
                    self._append(journal, islice(steps, counts.records, None), writer, counts)
                    earlier.close()  # Windows cannot replace an open file.
                    with output.draft() as draft:
                        writer.write(journal.lines, draft)
                        journal.publish(draft, counts, overwrite)
        return counts

    def _sources(self, output: Output) -> list[str]:
        """A folder or a glob may hold what an earlier run wrote, which is no input."""
        own = {output.hidden(kind) for kind in ("partial", "draft", "lock", "rows", "receipt")}
        own |= {output.path} if output.hidden("receipt").exists() else set()
        names = {Path(output.name).name, *(path.name for path in own)}
        sources = [
            source
            for source in expand(self.inputs, self.reading.notify)
            if os.path.basename(source) not in names  # noqa: PTH119
            or Path(source).resolve() not in own
            or source in self.inputs
        ]
        if not sources:
            raise BatchError(f"there is no input but the output {output} itself")
        check_not_input(output.path, sources)
        return sources

    def _goes_on(self, journal: Journal, output: Output) -> bool:
        """Whether this run continues an unfinished one."""
        if not journal.path.exists() or (self.overwrite and not (self.resume or self.update)):
            return False
        obstacle = journal.obstacle()
        if self.update:  # A nightly job must not wait for a person.
            return not obstacle
        if self.resume:
            journal.refuse_resuming(obstacle)
            return True
        advice = f"it cannot go on, as {obstacle}; use" if obstacle else "use --resume, or"
        raise BatchError(f"a run for {output} is unfinished; {advice} --overwrite to start again")

    def _check_absent(self, output: Output) -> None:
        if self.update and output.path.exists():
            raise BatchError(
                f"{output} is not as a batch run left it; to replace it, add --overwrite"
            )
        output.check_absent()

    @contextmanager
    def _keeping_rows(
        self, journal: Journal, counts: BatchCounts, repeatable: bool
    ) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            # Rows that can never become the output would only block a corrected call.
            no_rows = isinstance(error, SummarizerError) and not counts.records
            if no_rows or isinstance(error, TooLong):
                journal.path.unlink(missing_ok=True)
            self.resumable = repeatable and journal.path.exists()
            raise

    def _append(
        self, journal: Journal, steps: Iterable[Step], writer: FileWriter, counts: BatchCounts
    ) -> None:
        with journal.path.open("ab") as file, closing(self._counted(steps, counts)) as entries:
            for entry in entries:
                if counts.records > writer.most_rows:
                    raise TooLong(
                        f"this format holds only {writer.most_rows:,} records; "
                        "write .csv or .parquet"
                    )
                file.write(entry.raw())

    def _counted(self, steps: Iterable[Step], counts: BatchCounts) -> Generator[Entry, None, None]:
        with (
            progress_bar("Summarizing", "records", self.progress) as bar,
            closing(carry_out(steps, self.rows, self._workers, self.scheduler)) as entries,
        ):
            bar.update(counts.records)
            for entry in entries:
                counts.records += 1
                counts.failed += entry.line.failed
                counts.reused += entry.reused
                bar.update()
                yield entry


def _tried(steps: Iterator[Step]) -> Iterator[Step]:
    """Fail at once on an unreadable input or a mistyped column, before anything is written."""
    return chain(list(islice(steps, CHECKED_FOR_COLUMNS + 1)), steps)


@contextmanager
def _locked(output: Output) -> Iterator[None]:
    path = output.hidden("lock")
    try:
        with FileLock(path, timeout=2):
            yield
    except Timeout:
        raise BatchError(f"another run is writing {output}") from None
    path.unlink(missing_ok=True)


def _is_standard_output(source: str) -> bool:
    """As in `batch folder --output - > folder/out.jsonl`, which would read its own rows forever."""
    with suppress(OSError):
        return Path(source).is_file() and os.path.samestat(
            Path(source).stat(), os.fstat(sys.stdout.fileno())
        )
    return False
