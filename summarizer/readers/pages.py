"""The article on a web page."""

import re
from collections.abc import Iterator
from typing import IO, Any

from summarizer._util.decoding import open_text
from summarizer._util.extras import require
from summarizer.errors import InputError
from summarizer.readers.fetching import LARGEST_PAGE
from summarizer.readers.sources import Reading, whole
from summarizer.records import Record
from summarizer.text import html
from summarizer.text.html_tables import drop_data_tables

# Blocks of other articles' text, which trafilatura takes for more of this one, and page footers.
_OTHER_STORIES = [
    f"//body//*[contains(concat(@class, @id), '{name}')][not(.//h1)]"
    for name in ("recommend", "related", "moreStories", "more-stories", "-foot", "footer")
]
_EXTRACTION = {
    "include_comments": False,
    "favor_precision": True,
    "with_metadata": True,
    "prune_xpath": _OTHER_STORIES,
}
_WHOLE_PAGE = re.compile(r"<(?:html|body|head)[\s>]", re.IGNORECASE)
_TABLE_TAG = re.compile(r"<(/?)(?:table|thead|tbody|tfoot|tr|td|th)(?=[\s>])")
_DEEPEST = 60  # trafilatura's parser drops whatever is nested more than 255 deep.


def read_page(name: str, stream: IO[bytes], reading: Reading) -> Iterator[Record]:
    # Pages often misstate their charset, so only the bytes count.
    source = whole(open_text(stream, reading.encoding), LARGEST_PAGE)
    if not _WHOLE_PAGE.search(source):
        yield Record(name, name, html.paragraphs(source))  # A fragment is all article.
        return
    trafilatura = require("trafilatura", "html")
    tree = html.parse(source)
    _flatten(tree)
    prose = tree.clone()
    drop_data_tables(prose)
    for version in (prose, tree):
        blocks = _TABLE_TAG.sub(r"<\1div", html.serialized(version))
        page = trafilatura.bare_extraction(blocks, **_EXTRACTION)
        if page and page.text:
            lines = (line.strip("| ") for line in page.text.splitlines() if line.strip("|- "))
            yield Record(name, name, "\n".join(lines), page.title, {"title": page.title})
            return
    raise InputError("found no article on the page")


def _flatten(tree: Any) -> None:
    """Unclosed tags nest a page ever deeper. Elements in such a chain give way to their text."""
    nodes = list(tree.body.traverse())[1:] if tree.body else []
    heights: dict[int, int] = {}
    for node in reversed(nodes):
        parent = node.parent.mem_id
        heights[parent] = max(heights.get(parent, 0), heights.get(node.mem_id, 0) + 1)
    depths: dict[int, int] = {}
    for node in nodes:
        depths[node.mem_id] = depths.get(node.parent.mem_id, 0) + 1
    for node in nodes:
        if depths[node.mem_id] > _DEEPEST and heights.get(node.mem_id, 0) > _DEEPEST:
            if node.tag in html.BLOCKS:
                node.insert_before(tree.create_node("br"))
            node.unwrap()
