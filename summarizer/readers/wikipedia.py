"""A Wikipedia XML dump, with its markup gone."""

import re
from collections.abc import Iterator
from typing import IO
from xml.etree import ElementTree

from summarizer._util.decoding import open_text
from summarizer._util.extras import require
from summarizer.errors import InputError
from summarizer.readers.sources import Reading
from summarizer.records import Record

_NOT_PROSE_TAGS = {"ref", "references", "table", "gallery", "math", "timeline", "imagemap", "score"}
_NOT_PROSE_LINK = re.compile(
    r"\s*(?:file|image|category|文件|檔案|档案|图像|圖像|分类|分類|파일|그림|분류|[a-z]{2,3}(?:-[a-z]+)*)\s*:",
    re.IGNORECASE,
)
_VARIANTS = re.compile(r"-\{(?:([A-Za-z-]{1,2})\|)?([^{}]{0,1000})\}-")
_FIRST_VARIANT = re.compile(r"\s*zh[a-z-]*\s*:([^;]*)")
_LEFTOVERS = re.compile(r"'{2,5}|__[A-Z]+__|[（(][ ，,；;：:、]{0,20}[）)]")


def read_wikipedia(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    events = ElementTree.iterparse(open_text(stream, reading.encoding or "utf-8"), ("start", "end"))
    try:
        _, root = next(events)
        if not root.tag.endswith("mediawiki"):
            raise InputError("the only XML that can be read is a MediaWiki dump")
        for event, page in events:
            if event == "end" and page.tag.rpartition("}")[2] == "page":
                if page.findtext("{*}ns", "0") == "0" and page.find("{*}redirect") is None:
                    title, revisions = (
                        page.findtext("{*}title"),
                        page.findall("{*}revision/{*}text"),
                    )
                    text = _prose(revisions[-1].text or "") if revisions else ""
                    row = {"id": page.findtext("{*}id"), "title": title, "text": text}
                    yield Reading().columns.record(f"{name}:page {title}", row)
                root.clear()
    except (ElementTree.ParseError, UnicodeError) as error:
        raise InputError(f"not valid XML: {error}") from error


def _prose(wikitext: str) -> str:
    wiki = require("mwparserfromhell", "formats")
    # Unbalanced bold and italic marks would keep the parser from seeing the markup around them.
    code = wiki.parse(_VARIANTS.sub(_one_variant, wikitext), skip_style_tags=True)
    for node in code.filter():
        if isinstance(node, wiki.nodes.Tag) and str(node.tag).lower() in _NOT_PROSE_TAGS:
            node.contents = ""
        elif isinstance(node, wiki.nodes.Wikilink) and _NOT_PROSE_LINK.match(str(node.title)):
            node.text = ""
        elif isinstance(node, wiki.nodes.Heading):
            node.title = ""
    lines = (line.strip() for line in _LEFTOVERS.sub("", code.strip_code()).splitlines())
    return "\n".join(filter(None, lines))


def _one_variant(markup: re.Match[str]) -> str:
    """`-{zh-cn:软件;zh-tw:軟體}-` gives a word for each region; a flag can hide it altogether."""
    if markup[1] in ("H", "T", "-"):
        return ""
    variant = _FIRST_VARIANT.match(markup[2])
    return variant[1].strip() if variant else markup[2]
