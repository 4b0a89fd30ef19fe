"""The table of formats, and the loop that turns sources into records."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO

from summarizer._util.decoding import UNDECODABLE, UNDECODABLE_CAUSE
from summarizer.errors import InputError, TooLong, check_choice
from summarizer.readers import jsons, pages, tables, text, wikipedia
from summarizer.readers.sources import STDIN, Reading, is_url, open_bytes, suffix
from summarizer.records import Record

Reader = Callable[[str, IO[bytes], Reading], Iterator[Record]]

FORMATS: dict[str, tuple[Reader, tuple[str, ...]]] = {
    "text": (text.read_text, (".txt", ".text", ".md", "")),
    "lines": (text.read_lines, ()),
    "jsonl": (jsons.read_json_lines, (".jsonl", ".ndjson")),
    "json": (jsons.read_json, (".json",)),
    "csv": (tables.read_csv, (".csv",)),
    "tsv": (tables.read_csv, (".tsv", ".tab")),
    "xlsx": (tables.read_xlsx, (".xlsx", ".xlsm", ".xls", ".ods")),
    "parquet": (tables.read_parquet, (".parquet", ".pq")),
    "wikipedia": (wikipedia.read_wikipedia, (".xml",)),
    "html": (pages.read_page, (".html", ".htm", ".shtml", ".xhtml")),
}
_BY_SUFFIX = {ending: name for name, (_, endings) in FORMATS.items() for ending in endings}


def read_records(sources: Sequence[str], reading: Reading) -> Iterator[Record]:
    """A file that cannot be read becomes a record with an error, unless it is all there is."""
    if reading.format:
        check_choice("format", reading.format, FORMATS)
    for source in sources:
        name = "<stdin>" if source == STDIN else source
        last = None
        try:
            for last in _read(source, name, reading):
                yield _unless_garbled(last)
        except (InputError, TooLong, OSError, EOFError, UnicodeError, zlib.error) as error:
            cause = getattr(error, "strerror", None) or error
            if len(sources) == 1 and last is None:
                raise InputError(f"cannot read {name}: {cause}") from error
            yield Record(
                name, name, error=f"unreadable{f' after {last.where}' if last else ''}: {cause}"
            )


def _read(source: str, name: str, reading: Reading) -> Iterator[Record]:
    format_name = reading.format or ("html" if is_url(source) else _format_of(source))
    with pages.fetch(source) if is_url(source) else open_bytes(source) as stream:
        yield from FORMATS[format_name][0](name, stream, reading)


def _format_of(source: str) -> str:
    ending = suffix(source)
    if ending.startswith(".xml-"):  # A part of a dump: pages-articles1.xml-p1p187712.bz2
        ending = ".xml"
    if ending[1:].isdigit() or not Path(source).is_file():  # Such as news.2027, or a pipe.
        ending = ""
    if ending not in _BY_SUFFIX:
        raise InputError(
            f"unknown kind of file {ending!r}; use --format with: {', '.join(FORMATS)}"
        )
    return _BY_SUFFIX[ending]


def _unless_garbled(record: Record) -> Record:
    values = (record.text, *(value for value in record.fields.values() if isinstance(value, str)))
    # Text may hold a stray NUL; UTF-16 without its mark, and binary files, hold many.
    if (
        any(UNDECODABLE in value for value in values)
        or record.text.count("\0") > 2 + len(record.text) // 100
    ):
        return replace(record, text="", error=UNDECODABLE_CAUSE)
    return record
