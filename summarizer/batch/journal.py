"""The hidden files beside a batch's output: the rows so far, and a receipt when it is done.

Rows are appended to the journal. The output is made from it at the end, under another name, and
renamed: a file under the output's name is always whole. The journal is then kept for `--update`.
"""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

from summarizer._util.outputs import Output
from summarizer.batch.job import KEY_LENGTH, Job, changes, file_digest
from summarizer.batch.rows import Line
from summarizer.errors import SummarizerError

_FAILED, _DONE = b"!", b" "
_KEYS_END = 2 * KEY_LENGTH


class BatchError(SummarizerError):
    """A batch cannot start, or cannot go on."""


@dataclass
class BatchCounts:
    records: int = 0
    failed: int = 0
    reused: int = 0  # Of the records, those that an earlier run had done.


class Entry(NamedTuple):
    """A line of the journal: a row, after the keys of the file and the record that it came from."""

    file_key: bytes
    record_key: bytes
    line: Line
    reused: bool = False

    @classmethod
    def parse(cls, raw: bytes) -> "Entry":
        line = Line(raw[_KEYS_END + 1 :], raw[_KEYS_END : _KEYS_END + 1] != _DONE)
        return cls(raw[:KEY_LENGTH], raw[KEY_LENGTH:_KEYS_END], line, reused=True)

    def raw(self) -> bytes:
        mark = _FAILED if self.line.failed else _DONE
        return self.file_key + self.record_key + mark + self.line.json


class Journal:
    def __init__(self, output: Output, job: Job) -> None:
        self._output, self._job = output, job
        self.path, self._rows, self._receipt = map(output.hidden, ("partial", "rows", "receipt"))

    def start(self, overwrite: bool) -> BatchCounts:
        # Private, since the output may be made so later, and this holds the same rows.
        with self._output.draft(private=True) as draft:
            draft.write_text(json.dumps({"job": self._job, "overwrite": overwrite}) + "\n")
            draft.replace(self.path)
        return BatchCounts()

    def resume(self) -> BatchCounts:
        """Keep the rows that are whole, and drop what a crash cut off."""
        counts = BatchCounts()
        with self.path.open("r+b") as file:
            end = len(file.readline())
            for raw in file:
                if not _parsed((line := Entry.parse(raw).line).json) or b"\0" in raw:
                    break
                counts.records += 1
                counts.failed += line.failed
                end += len(raw)
            file.truncate(end)
        counts.reused = counts.records
        return counts

    def obstacle(self) -> str | None:
        """Why the unfinished run cannot go on as this one, if it cannot."""
        return self._obstacle(_first_line(self.path))

    def was_to_overwrite(self) -> bool:
        return bool(_first_line(self.path).get("overwrite"))

    def made_the_output(self) -> bool:
        """The output is as a run left it, so that replacing it loses nobody's work."""
        return file_digest(self._output.path) in _first_line(self._receipt).get("outputs", [])

    def finished(self) -> BatchCounts | None:
        """The counts of the run that made the output as it now stands, if there was one."""
        receipt = _first_line(self._receipt)
        if receipt.get("outputs", [])[:1] != [file_digest(self._output.path)]:
            return None
        self.refuse_resuming(self._obstacle(receipt))
        return BatchCounts(**receipt["counts"] | {"reused": receipt["counts"]["records"]})

    def refuse_resuming(self, obstacle: str | None) -> None:
        if obstacle:
            raise BatchError(
                f"cannot resume {self._output}: {obstacle}; to start again, use --overwrite instead"
            )

    def earlier_rows(self) -> Path | None:
        """The last finished run's journal, if it is intact and only the input has changed since."""
        receipt = _first_line(self._receipt)
        alike = changes(receipt.get("job", {}), self._job) in ([], ["input"])
        return self._rows if alike and receipt.get("rows") == file_digest(self._rows) else None

    def lines(self) -> Iterator[bytes]:
        with self.path.open("rb") as file:
            file.readline()
            yield from (raw[_KEYS_END + 1 :] for raw in file)

    def publish(self, draft: Path, counts: BatchCounts, overwrite: bool) -> None:
        # The old output stays on the receipt, in case a crash comes before the new one is in place.
        old = [file_digest(self._output.path)] if self.made_the_output() else []
        receipt = {
            "job": self._job,
            "counts": asdict(counts),
            "outputs": [file_digest(draft), *old],
            "rows": file_digest(self.path),
        }
        with self._output.draft("receipt-draft", private=False) as new_receipt:
            new_receipt.write_text(json.dumps(receipt) + "\n")
            new_receipt.replace(self._receipt)
        self._output.publish(draft, replace=overwrite or bool(old))
        self.path.replace(self._rows)

    def _obstacle(self, header: dict[str, Any]) -> str | None:
        earlier = header.get("job", {})
        if earlier.get("input", "") is None:
            return "it read standard input, a pipe or a URL, which may not give the same again"
        changed = changes(earlier, self._job)
        return f"the {' and the '.join(changed)} changed" if changed else None


def _first_line(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    with path.open("rb") as file:
        return _parsed(file.readline())


def _parsed(line: bytes) -> dict[str, Any]:
    try:
        value = json.loads(line) if line.endswith(b"\n") else None
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}
