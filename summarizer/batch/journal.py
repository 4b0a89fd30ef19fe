"""The hidden files beside a batch's output: the rows so far, and a receipt when it is done.

Rows are appended to the journal as JSON Lines. The output is made from it at the end, under
another name, and renamed: a file under the output's name is always whole.
"""

import json
import os
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from summarizer.errors import SummarizerError


class BatchError(SummarizerError):
    """A batch cannot start, or cannot go on."""


@dataclass
class BatchCounts:
    records: int = 0
    failed: int = 0
    resumed: int = 0  # Of the records, those that an earlier run had done.


class Journal:
    def __init__(self, output: Path, job: dict[str, Any]) -> None:
        """`job` describes everything that decides the rows: a resumed run must match it."""
        self._output, self._job = output, job
        self.path, self.draft, self.lock, self._receipt = (
            output.with_name(f".{output.name}.{kind}")
            for kind in ("partial", "draft", "lock", "receipt")
        )

    def start(self) -> BatchCounts:
        self.draft.write_text(json.dumps(self._job) + "\n")
        self.draft.replace(self.path)
        return BatchCounts()

    def resume(self) -> BatchCounts:
        """Keep the rows that are whole, and drop what a crash cut off."""
        counts = BatchCounts()
        with self.path.open("r+b") as file:
            self._check_same(_parsed(file.readline()))
            end = file.tell()
            for line in file:
                if not (row := _parsed(line)):
                    break
                counts.records += 1
                counts.failed += "error" in row
                end += len(line)
            file.truncate(end)
        counts.resumed = counts.records
        return counts

    def is_resumable(self) -> bool:
        if not os.access(self.path, os.R_OK):
            return False
        with self.path.open("rb") as file:
            return bool(_parsed(file.readline()).get("input"))

    def finished(self) -> BatchCounts | None:
        """The counts of the run that made the output as it now stands, if there was one."""
        receipt = _parsed(self._receipt.read_bytes()) if self._receipt.exists() else {}
        if not self._output.exists() or receipt.get("output") != _stamp(self._output):
            return None
        self._check_same(receipt["job"])
        return BatchCounts(**receipt["counts"] | {"resumed": receipt["counts"]["records"]})

    def lines(self) -> Iterator[bytes]:
        with self.path.open("rb") as file:
            file.readline()
            yield from file

    def publish(self, counts: BatchCounts) -> None:
        with self.draft.open("r+b") as file:
            os.fsync(file.fileno())
        receipt = {"job": self._job, "counts": asdict(counts), "output": _stamp(self.draft)}
        self._receipt.write_text(json.dumps(receipt) + "\n")
        self.draft.replace(self._output)
        self.path.unlink()

    def _check_same(self, earlier: dict[str, Any]) -> None:
        if earlier.get("input", "") is None:
            cause = "it read standard input, a pipe or a URL, which may not give the same again"
        elif changed := [part for part in self._job if earlier.get(part) != self._job[part]]:
            cause = f"the {' and the '.join(changed)} changed"
        else:
            return
        raise BatchError(f"cannot resume {self._output}: {cause}; to start again, use --overwrite")


def _parsed(line: bytes) -> dict[str, Any]:
    try:
        value = json.loads(line) if line.endswith(b"\n") else None
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def _stamp(path: Path) -> list[int]:
    status = path.stat()
    return [status.st_size, status.st_mtime_ns]
