"""Plain text: one article in a file, or one on each line."""

from collections.abc import Iterator
from typing import IO

from summarizer._util.decoding import open_text
from summarizer.errors import InputError
from summarizer.readers.sources import Reading
from summarizer.records import Record

_LONGEST_FILE = 100_000_000


def read_text(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    text = open_text(stream, reading.encoding).read(_LONGEST_FILE + 1)
    if len(text) > _LONGEST_FILE:
        raise InputError(
            f"over {_LONGEST_FILE:,} characters is too long for one article; "
            "for one article on each line, use --format lines"
        )
    yield Record(name, name, text)


def read_lines(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    for number, line in enumerate(open_text(stream, reading.encoding), 1):
        if not line.isspace():
            yield reading.columns.record(f"{name}:{number}", line.rstrip("\n"))
