"""Word and Markdown files. Both go through HTML, so one set of rules decides what is prose."""

import re
from collections.abc import Iterator
from typing import IO, Any

from summarizer._util.decoding import open_text
from summarizer._util.extras import require
from summarizer.errors import InputError
from summarizer.readers.sources import Reading, check_unpacked_size, whole
from summarizer.records import Record
from summarizer.text import html
from summarizer.text.markdown import FRONT_MATTER
from summarizer.text.markup import as_html

_LONGEST_MARKDOWN = 10_000_000
_LARGEST_DOCX = 30_000_000  # Bytes, unpacked and without pictures.
_TITLE_SETTING = re.compile(r"""^title ?[:=] *(["']?)([^>|\s].*?)\1[ \t]*$""", re.MULTILINE)
_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Caption'] => figcaption:fresh
p[style-name^='toc'] => nav:fresh
"""
_NOTES = "li[id^=footnote-], li[id^=endnote-], [id^=footnote-ref-], [id^=endnote-ref-]"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_markdown(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    text = whole(open_text(stream, reading.encoding), _LONGEST_MARKDOWN)
    front_matter = FRONT_MATTER.match(text)
    title = _TITLE_SETTING.search(front_matter[2]) if front_matter else None
    yield _record(name, html.parse_fragment(as_html(text)), title[2] if title else None)


def read_docx(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    mammoth = require("mammoth", "formats")
    if stream.read(4) == _OLD_OFFICE:
        raise InputError("it has a password, or is in the old .doc format; save it as plain .docx")
    check_unpacked_size(stream, _LARGEST_DOCX)
    try:
        converted = mammoth.convert_to_html(
            stream,
            style_map=_STYLES,
            include_embedded_style_map=False,
            convert_image=mammoth.images.img_element(lambda image: {}),
        )
    except Exception as error:  # It has no errors of its own for a damaged file.
        raise InputError(f"not a readable Word file: {error}") from error
    tree = html.parse_fragment(converted.value)
    html.remove(tree, _NOTES)
    yield _record(name, tree)


def _record(name: str, tree: Any, title: str | None = None) -> Record:
    title = title or html.headline(tree)
    return Record(name, name, html.text_of(tree), title, {"title": title})
