"""How to read, and how to open a source as bytes or as text of a bounded length."""

import bz2
import codecs
import gzip
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from summarizer.errors import InvalidValue, TooLong
from summarizer.records import Columns

STDIN = "-"
LONGEST_RECORD = 50_000_000  # Characters. A small compressed file can hold gigabytes.
OVERLONG = "\0overlong\0\n"  # Stands for a line that is longer.
OVERLONG_CAUSE = f"the line is longer than the limit of {LONGEST_RECORD:,} characters"

Notify = Callable[[str], None]

_COMPRESSIONS: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open}


def ignore(message: str) -> None:
    """The library prints nothing."""


@dataclass(frozen=True)
class Reading:
    """How to read. The defaults follow each file's name and content."""

    format: str | None = None
    encoding: str | None = None
    columns: Columns = field(default_factory=Columns)
    notify: Notify = field(default=ignore, repr=False, compare=False)  # Of what is passed over.

    def __post_init__(self) -> None:
        try:
            b"\0\0\0\0".decode(codecs.lookup(self.encoding or "utf-8").name)
        except LookupError:
            raise InvalidValue(
                f"unknown encoding {self.encoding!r}; try utf-8 or gb18030"
            ) from None


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def suffix(source: str) -> str:
    """The ending that names the format, behind any compression."""
    path = Path(source.lower())
    return (path.with_suffix("") if path.suffix in _COMPRESSIONS else path).suffix


@contextmanager
def open_bytes(source: str) -> Iterator[IO[bytes]]:
    """A stream that can be rewound, as finding the encoding and the header needs."""
    with ExitStack() as stack:
        stream = (
            sys.stdin.buffer if source == STDIN else stack.enter_context(Path(source).open("rb"))
        )
        if source == STDIN or not stream.seekable():
            copy = stack.enter_context(tempfile.SpooledTemporaryFile(16 << 20))
            shutil.copyfileobj(stream, copy)
            copy.seek(0)
            stream = copy._file
        if decompress := _COMPRESSIONS.get(Path(source).suffix.lower()):
            stream = stack.enter_context(decompress(stream))
        yield stream


def whole(text: IO[str], limit: int, advice: str = "") -> str:
    if len(content := text.read(limit + 1)) > limit:
        raise TooLong(f"it is longer than the limit of {limit:,} characters{advice}")
    return content


def lines_of(text: IO[str]) -> Iterator[str]:
    while line := text.readline(LONGEST_RECORD + 1):
        if len(line) <= LONGEST_RECORD:
            yield line
            continue
        yield OVERLONG
        while line and not line.endswith("\n"):
            line = text.readline(1 << 20)


def check_unpacked_size(stream: IO[bytes], limit: int) -> None:
    """Word and Excel files are zip archives, and their parsers hold each part whole."""
    if zipfile.is_zipfile(stream):
        with zipfile.ZipFile(stream) as archive:
            size = sum(
                part.file_size for part in archive.infolist() if "/media/" not in part.filename
            )
        if size > limit:
            raise TooLong(f"it unpacks to {size:,} bytes; the limit is {limit:,}")
    stream.seek(0)
