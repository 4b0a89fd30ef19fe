"""Read records from standard input as they arrive, where a reader would wait for its end."""

import codecs
import io
import select
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from typing import IO, Any

from summarizer._util.decoding import open_text
from summarizer.readers import FORMATS, STDIN, Reading, RecordReader
from summarizer.records import Record

_NAME = "<stdin>"
_BLOCK = 1 << 16
_PAUSE = 0.005  # Seconds without input, after which the results so far are due.


def piped_records(reader: RecordReader) -> Iterator[Record | None]:
    """With a None wherever the input pauses."""
    stdin: Any = sys.stdin.buffer
    reading = reader.reading
    if (
        reading.format not in ("jsonl", "lines")
        or stdin.seekable()
        or not _is_by_line(stdin, reading)
    ):
        yield from reader.read(STDIN)
        return
    read, lines_before = FORMATS[reading.format][0], 0
    if stdin.peek().startswith(codecs.BOM_UTF8):
        stdin.read(len(codecs.BOM_UTF8))
    for block, lines, sample in _blocks(stdin):
        if not reading.encoding and not sample.isascii():  # Judged once, as in a file.
            reading = replace(reading, encoding=open_text(io.BytesIO(sample)).encoding)
        for record in read(_NAME, block, reading):
            yield reader.checked(_moved(record, lines_before - 1))
        lines_before += lines
        if _is_quiet(stdin):
            yield None


def _is_by_line(stdin: Any, reading: Reading) -> bool:
    """One JSON array is not, and in UTF-16 the byte of a line break occurs within characters."""
    start = stdin.peek().removeprefix(codecs.BOM_UTF8).lstrip()
    is_document = reading.format == "jsonl" and start.startswith((b"[", b"{\n", b"{\r"))
    is_wide = b"\0" in start[:100] or start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return not is_document and not is_wide


def _blocks(stdin: Any) -> Iterator[tuple[IO[bytes], int, bytes]]:
    """Files of whole lines, each with their number and a sample. On disk, as a line may be huge.

    Each starts with an empty line, so that no reader takes a line for the start of a document.
    """
    rest, ended = b"", False
    while not ended:
        with tempfile.TemporaryFile() as block:
            block.write(b"\n" + rest)
            while (data := stdin.read1(_BLOCK)) and b"\n" not in data:
                block.write(data)
            lines, end, rest = data.rpartition(b"\n")
            block.write(lines + end)
            block.seek(0)
            sample, ended = block.read(16 * _BLOCK), not data
            block.seek(0)
            yield block, data.count(b"\n"), sample


def _moved(record: Record, lines: int) -> Record:
    where = f"{_NAME}:{int(record.where.rpartition(':')[2]) + lines}"
    return replace(record, where=where, id=where if record.id == record.where else record.id)


def _is_quiet(stdin: Any) -> bool:
    try:
        return not select.select([stdin], [], [], _PAUSE)[0]
    except OSError:  # Windows cannot tell, of a pipe.
        return True
