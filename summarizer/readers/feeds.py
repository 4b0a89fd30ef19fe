"""RSS and Atom: a record for each entry."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import IO, Any

from summarizer._util.decoding import open_text
from summarizer._util.extras import require
from summarizer.errors import InputError, TooLong
from summarizer.readers.sources import LONGEST_RECORD, Reading, whole
from summarizer.records import Columns, Record
from summarizer.text.markup import to_plain

_CLOSED = re.compile(r"</(?:rss|(?:\w+:)?feed|rdf:RDF)\s*>")
# Entities that a feed defines for itself can expand without end.
_DECLARATION = re.compile(r"<!ENTITY\b[^<>]*>")


def read_feed(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    feedparser = require("feedparser", "formats")
    xml = _DECLARATION.sub("", whole(open_text(stream, reading.encoding), LONGEST_RECORD).lstrip())
    try:
        feed = feedparser.parse(
            io.BytesIO(xml.encode("utf-8", "replace")),  # It would take a string for an address.
            response_headers={"content-type": "application/xml; charset=utf-8"},
            sanitize_html=False,
            resolve_relative_uris=False,
        )
    except (ValueError, OverflowError, AssertionError) as error:  # From its lenient parser.
        raise InputError(f"not a readable feed: {error}") from error
    if not feed.get("version"):
        raise InputError("not an RSS or Atom feed")
    # The parser forgives a bare & and the like, but also a download that broke off.
    is_cut_off = not _CLOSED.search(xml)
    entries = feed.entries
    if is_cut_off and len(entries) > xml.count("</item>") + xml.count("</entry>"):
        entries = entries[:-1]
    for number, entry in enumerate(entries, 1):
        yield _record(f"{name}:item {number}", entry)
    if is_cut_off:
        raise InputError("the feed is cut off")
    if not entries:
        reading.notify(f"{name}: the feed has no entries")


def _record(where: str, entry: Any) -> Record:
    bodies = [*entry.get("content", []), entry.get("summary_detail")]
    row = {
        "id": entry.get("id") or entry.get("link"),
        "link": entry.get("link"),
        "date": entry.get("published") or dict(entry).get("updated"),
        "author": entry.get("author"),
    }
    try:
        title, text = _plain(entry.get("title_detail")), max(map(_plain, bodies), key=len)
    except TooLong as error:
        return Record(where, row["id"] or where, fields=row, error=str(error))
    record = Columns().record(where, row | {"title": title, "text": text})
    return record if text else replace(record, error="the entry has no text")


def _plain(part: Any) -> str:
    if not part:
        return ""
    return to_plain(part["value"], "html" if "html" in part["type"] else "text")
