"""CSV, TSV, xlsx and Parquet."""

import csv
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO, Any

from summarizer._util.decoding import UNDECODABLE, UNDECODABLE_CAUSE, open_text
from summarizer._util.extras import require
from summarizer.errors import InputError
from summarizer.readers.sources import Reading
from summarizer.records import Columns, Record, no_column

Row = tuple[int, list[Any]]  # Its line, and its cells.

_SEPARATORS = ",\t;|，"
_HEADER_WITHIN = 30  # Rows; a title and notes may come first.
_LONGEST_CELL = 10_000_000


def read_csv(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    lines = open_text(stream, reading.encoding)
    top = list(islice(lines, _HEADER_WITHIN))

    def fit(separator: str) -> tuple[bool, int]:
        rows = [cells for _, cells in _csv_rows(top, separator)]
        headers = [cells for cells in rows if reading.columns.has("text", cells)]
        return bool(headers), len((headers or rows or [[]])[0])

    return _table(name, _csv_rows(chain(top, lines), max(_SEPARATORS, key=fit)), reading.columns)


def read_xlsx(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    calamine = require("python_calamine", "formats")
    refusals = []
    try:
        workbook = calamine.CalamineWorkbook.from_filelike(stream)
        if not workbook.sheet_names:
            raise InputError("the workbook has no sheets")
        for sheet_name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(sheet_name).to_python(skip_empty_area=False)
            rows = ((n, list(map(_spreadsheet_value, row))) for n, row in enumerate(sheet, 1))
            place = f"{name}[{sheet_name}]" if len(workbook.sheet_names) > 1 else name
            try:
                yield from _table(place, rows, reading.columns)
            except _NoHeader as refusal:  # A sheet of notes.
                refusals.append(refusal)
    except calamine.CalamineError as error:
        raise InputError(f"not a readable workbook: {error}") from error
    if len(refusals) == len(workbook.sheet_names):
        raise refusals[0]


def read_parquet(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    parquet, arrow = require("pyarrow.parquet", "formats"), require("pyarrow", "formats")
    try:
        file = parquet.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
        batches = file.iter_batches(batch_size=512, use_threads=False)
        rows = (list(row.values()) for batch in batches for row in batch.to_pylist())
        table = enumerate(chain([file.schema_arrow.names], rows))
        yield from _table(name, table, reading.columns, skip_blank=False)
    except (arrow.ArrowException, UnicodeDecodeError) as error:
        raise InputError(f"not a readable Parquet file: {error}") from error


class _NoHeader(InputError):
    pass


def _table(
    name: str, rows: Iterator[Row], columns: Columns, skip_blank: bool = True
) -> Iterator[Record]:
    if skip_blank:
        rows = (row for row in rows if any(str(cell).strip() for cell in row[1]))
    header = _header(rows, columns)
    for number, cells in rows:
        where = f"{name}:{number}"
        if any(cells[len(header) :]):
            cause = (
                f"the row has {len(cells)} cells and the header {len(header)}; is a quote missing?"
            )
            yield Record(where, where, error=cause)
        elif cells != header:  # Joined files repeat it.
            padding = [None] * (len(header) - len(cells))
            yield columns.record(where, dict(zip(header, cells + padding, strict=False)))


def _header(rows: Iterator[Row], columns: Columns) -> list[str]:
    passed: list[list[str]] = []
    for _, cells in islice(rows, _HEADER_WITHIN):
        names = [str(cell).strip() for cell in cells]
        if columns.has("text", names):
            for role in ("text", "title", "id"):
                columns.find(role, names)  # An ambiguous header fails the file, not each row.
            return _distinct(names)
        passed.append(names)
    widest = max(passed, key=lambda names: sum(map(bool, names)), default=[])
    raise _NoHeader(
        UNDECODABLE_CAUSE if UNDECODABLE in "".join(widest) else no_column("text", widest)
    )


def _distinct(names: list[str]) -> list[str]:
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[name] += 1
        distinct.append(name if seen[name] == 1 else f"{name}.{seen[name]}")
    return distinct


def _csv_rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    """A stray quote would swallow the rows after it; instead, its line is read as unquoted."""
    lines = iter(lines)
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(lines, ""):
            taken.append(line)
            yield line

    number = 1
    while True:
        try:
            for cells in csv.reader(
                feed(), delimiter=separator, strict=True, skipinitialspace=True
            ):
                yield number, cells
                number += len(taken)
                taken.clear()
            return
        except csv.Error:
            yield number, taken[0].rstrip("\n").split(separator)
            number += 1
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _spreadsheet_value(cell: Any) -> Any:
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell
