"""Plain text: one article in a file, or one on each line."""

from collections.abc import Iterator
from typing import IO

from summarizer._util.decoding import open_text
from summarizer.readers.sources import (
    LONGEST_RECORD,
    OVERLONG,
    OVERLONG_CAUSE,
    Reading,
    lines_of,
    whole,
)
from summarizer.records import Record


def read_text(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    advice = "; for one article on each line, use --format lines"
    yield Record(name, name, whole(open_text(stream, reading.encoding), LONGEST_RECORD, advice))


def read_lines(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    for number, line in enumerate(lines_of(open_text(stream, reading.encoding)), 1):
        where = f"{name}:{number}"
        if line == OVERLONG:
            yield Record(where, where, error=OVERLONG_CAUSE)
        elif not line.isspace():
            yield Record(where, where, line.rstrip("\n"))
