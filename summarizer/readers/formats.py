"""The table of formats, and the loop that turns sources into records."""

import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO

from summarizer._util.decoding import UNDECODABLE, UNDECODABLE_CAUSE
from summarizer.errors import InputError, TooLong, check_choice
from summarizer.readers import delimited, documents, feeds, jsons, pages, tables, text, wikipedia
from summarizer.readers.fetching import fetch
from summarizer.readers.sources import STDIN, Reading, is_url, open_bytes, suffix
from summarizer.records import Record

Reader = Callable[[str, IO[bytes], Reading], Iterator[Record]]

FORMATS: dict[str, tuple[Reader, tuple[str, ...]]] = {
    "text": (text.read_text, (".txt", ".text", "")),
    "lines": (text.read_lines, ()),
    "markdown": (documents.read_markdown, (".md", ".markdown")),
    "docx": (documents.read_docx, (".docx", ".docm")),
    "jsonl": (jsons.read_json_lines, (".jsonl", ".ndjson")),
    "json": (jsons.read_json, (".json",)),
    "csv": (delimited.read_csv, (".csv",)),
    "tsv": (delimited.read_csv, (".tsv", ".tab")),
    "xlsx": (tables.read_xlsx, (".xlsx", ".xlsm", ".xls", ".ods")),
    "parquet": (tables.read_parquet, (".parquet", ".pq")),
    "feed": (feeds.read_feed, (".rss", ".atom", ".rdf")),
    "wikipedia": (wikipedia.read_wikipedia, (".xml",)),
    "wikiextractor": (wikipedia.read_extracted, ()),
    "html": (pages.read_page, (".html", ".htm", ".shtml", ".xhtml")),
}
BY_SUFFIX = {ending: name for name, (_, endings) in FORMATS.items() for ending in endings}

_OPENING_BYTES = 4096
_FEED = re.compile(rb"[^<]{0,20}(?:<[?!][^>]*>\s*)*<(?:rss|(?:\w+:)?feed|rdf:RDF)[\s>]")
_EXTRACTED = re.compile(rb'[^<]{0,3}<doc id="')
_UNREADABLE = (InputError, TooLong, OSError, EOFError, UnicodeError, zlib.error)


def read_records(sources: Sequence[str], reading: Reading) -> Iterator[Record]:
    reader = RecordReader(reading, alone=len(sources) == 1)
    for source in sources:
        yield from reader.read(source)


class RecordReader:
    """Reads the sources of one run, one at a time. `alone` says that there is only one."""

    def __init__(self, reading: Reading, alone: bool) -> None:
        if reading.format:
            check_choice("format", reading.format, FORMATS)
        self.reading, self._alone = reading, alone
        self._layouts: set[tuple[str, ...]] = set()

    def read(self, source: str) -> Iterator[Record]:
        """A file that cannot be read becomes a record with an error, unless it is all there is."""
        name = "<stdin>" if source == STDIN else source
        last = None
        try:
            for last in _read(source, name, self.reading):
                yield self.checked(last)
        except (*_UNREADABLE, MemoryError) as error:
            cause = getattr(error, "strerror", None) or str(error) or "it does not fit in memory"
            if self._alone and last is None:
                raise InputError(f"cannot read {name}: {cause}") from error
            yield Record(
                name, name, error=f"unreadable{f' after {last.where}' if last else ''}: {cause}"
            )

    def checked(self, record: Record) -> Record:
        if record.fields and record.title is None and not record.error:
            _mention_titles(record, self.reading, self._layouts)
        return _unless_garbled(record)


def _read(source: str, name: str, reading: Reading) -> Iterator[Record]:
    with fetch(source) if is_url(source) else open_bytes(source) as stream:
        yield from FORMATS[reading.format or _format_of(source, stream)][0](name, stream, reading)


def _format_of(source: str, stream: IO[bytes]) -> str:
    named = "html" if is_url(source) else _named_format(source)
    if named not in ("html", "text", "wikipedia"):
        return named
    # These names leave it open. Without its NULs, the ASCII of UTF-16 reads like any other.
    opening = stream.read(_OPENING_BYTES).replace(b"\0", b"")
    stream.seek(0)
    if _FEED.match(opening):
        return "feed"
    if _EXTRACTED.match(opening):
        return "wikiextractor"
    return "jsonl" if named == "text" and opening.startswith(b'{"id":') else named


def _named_format(source: str) -> str:
    ending = suffix(source)
    if ending.startswith(".xml-"):  # A part of a dump: pages-articles1.xml-p1p187712.bz2
        ending = ".xml"
    if ending[1:].isdigit() or not Path(source).is_file():  # Such as news.2027, or a pipe.
        ending = ""
    if ending in (".doc", ".wps", ".rtf"):
        raise InputError(f"a {ending} file cannot be read; save it as .docx")
    if ending not in BY_SUFFIX:
        raise InputError(
            f"unknown kind of file {ending!r}; use --format with: {', '.join(FORMATS)}"
        )
    return BY_SUFFIX[ending]


def _mention_titles(record: Record, reading: Reading, layouts: set[tuple[str, ...]]) -> None:
    """Once for each set of columns."""
    if (layout := tuple(record.fields)) in layouts or len(layouts) > 100:
        return
    layouts.add(layout)
    if names := reading.columns.possible_titles(record.fields):
        reading.notify(
            f"{record.where}: no title column is known; "
            f"if it is {' or '.join(map(repr, names))}, name it with --title-field"
        )


def _unless_garbled(record: Record) -> Record:
    values = (record.text, *(value for value in record.fields.values() if isinstance(value, str)))
    # Text may hold a stray NUL; UTF-16 without its mark, and binary files, hold many.
    if (
        any(UNDECODABLE in value for value in values)
        or record.text.count("\0") > 2 + len(record.text) // 100
    ):
        return replace(record, text="", error=UNDECODABLE_CAUSE)
    return record
