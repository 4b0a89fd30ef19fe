"""Wikipedia, as an XML dump or as WikiExtractor writes it out."""

import re
from collections.abc import Iterator
from html import unescape
from typing import IO, Any
from xml.etree import ElementTree

from summarizer._util.decoding import open_text
from summarizer.errors import InputError, TooLong
from summarizer.readers.sources import LONGEST_RECORD, OVERLONG, Reading, lines_of
from summarizer.readers.wikitext import prose
from summarizer.records import Columns, Record

_DOC = re.compile(r'\ufeff?<doc id="([^"]*)".*? title="(.*)">\s*$')
_TOO_LONG = f"a page is longer than the limit of {LONGEST_RECORD:,} characters"


def read_wikipedia(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    try:
        for page in _pages(open_text(stream, reading.encoding)):
            if page.findtext("{*}ns", "0") == "0" and page.find("{*}redirect") is None:
                title, revisions = page.findtext("{*}title"), page.findall("{*}revision/{*}text")
                text = prose(revisions[-1].text or "") if revisions else ""
                row = {"id": page.findtext("{*}id"), "title": title, "text": text}
                yield Columns().record(f"{name}:page {title}", row)
    except (ElementTree.ParseError, UnicodeError) as error:
        raise InputError(f"not valid XML: {error}") from error


def read_extracted(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    """Each article lies between `<doc>` and `</doc>`. It is not XML, as titles go unescaped."""
    opening, where, size = None, name, 0
    body: list[str] = []
    for number, line in enumerate(lines_of(open_text(stream, reading.encoding)), 1):
        if found := _DOC.match(line):
            if opening:
                yield Record(where, opening[1], error="the article has no </doc>")
            opening, where, body, size = found, f"{name}:{number}", [], 0
        elif opening and line.strip() == "</doc>":
            title = unescape(opening[2])
            text = "\n".join(body[1:] if body[:1] == [title] else body)
            yield Columns().record(where, {"id": opening[1], "title": title, "text": text})
            opening = None
        elif line == OVERLONG or (size := size + len(line)) > LONGEST_RECORD:
            raise TooLong(_TOO_LONG)
        elif line.strip() and opening:
            body.append(unescape(line.strip()))
        elif line.strip():
            yield Record(f"{name}:{number}", f"{name}:{number}", error="text outside any <doc>")
    if opening:
        yield Record(where, opening[1], error="the article has no </doc>")


def _pages(text: IO[str]) -> Iterator[ElementTree.Element]:
    parser: Any = ElementTree.XMLPullParser(("start", "end"))
    root, size = None, 0
    while block := text.read(1 << 16):
        if (size := size + len(block)) > LONGEST_RECORD:
            raise TooLong(_TOO_LONG)
        parser.feed(block.lstrip() if root is None else block)
        for event, element in parser.read_events():
            if root is None:
                root = element
                if not root.tag.endswith("mediawiki"):
                    raise InputError("the only XML that can be read is a feed or a MediaWiki dump")
            elif event == "end" and element.tag.rpartition("}")[2] == "page":
                yield element
                root.clear()
                size = 0
    parser.close()
