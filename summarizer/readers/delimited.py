"""CSV and TSV."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO

from summarizer._util.decoding import open_text
from summarizer.readers.headers import HEADER_WITHIN, Row, find_header, table_records
from summarizer.readers.sources import OVERLONG, Reading, lines_of
from summarizer.records import Record

_SEPARATORS = ",\t;|，"
_LONGEST_CELL = 10_000_000


def read_csv(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    lines = lines_of(open_text(stream, reading.encoding))
    top = _first_lines(lines)

    def fit(separator: str) -> tuple[int, int]:
        """How many of the header's names are known, and how many it has."""
        rows = [[cell.strip() for cell in cells] for _, cells in _rows(top, separator)]
        if (place := find_header(rows, reading.columns)) is None:
            return 0, max(map(len, rows[:1]), default=0)
        return reading.columns.roles(rows[place]), len(rows[place])

    (_, width), separator = max(((fit(s), s) for s in _SEPARATORS), key=lambda pair: pair[0])
    return table_records(name, _rows(chain(top, lines), separator, width), reading.columns)


def _first_lines(lines: Iterator[str]) -> list[str]:
    top: list[str] = []
    for line in lines:
        top.append(line)
        if len(top) == HEADER_WITHIN or len(line) > _LONGEST_CELL:
            break
    return top


def _rows(lines: Iterable[str], separator: str, width: int = 0) -> Iterator[Row]:
    """A stray quote would swallow the rows after it; instead, its line is read as unquoted."""
    lines = iter(lines)
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(lines, ""):
            taken.append(line)
            if line == OVERLONG:
                raise csv.Error
            yield line

    number = 1
    while True:
        try:
            for cells in csv.reader(
                feed(), delimiter=separator, strict=True, skipinitialspace=True
            ):
                if separator == "\t" and _is_unquoted(taken, cells, width):
                    raise csv.Error
                yield number, cells
                number += len(taken)
                taken.clear()
            return
        except csv.Error:
            line = taken[0]
            yield number, [line] if line == OVERLONG else line.rstrip("\n").split(separator)
            number += 1
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _is_unquoted(lines: list[str], cells: list[str], width: int) -> bool:
    """Many programs write TSV without quoting, so two quotes may pair up by chance.

    Then each line is a whole row by itself, which the lines of a quoted article are not.
    """
    if width < 2 or (len(lines) == 1 and len(cells) >= width) or lines[0].count("\t") != width - 1:
        return False
    rest = [line for line in lines[1:] if line.strip()]
    # In a table of two columns, a paragraph's indent would pass for an empty first cell.
    rows = [
        line for line in rest if line.count("\t") == width - 1 and (width > 2 or line[0] != "\t")
    ]
    return 2 * len(rows) >= len(rest)
