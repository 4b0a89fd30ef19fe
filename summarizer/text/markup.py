"""Turn the HTML fragments that a CMS stores into plain paragraphs."""

import re
from typing import Any

from summarizer.errors import TooLong, check_choice

MARKUPS = ("auto", "html", "text")

_BLOCKS = (
    "address article blockquote br center dd div dl dt h1 h2 h3 h4 h5 h6 hr li main ol p pre "
    "section table tr ul"
).split()
_NEVER_PROSE = (
    "aside audio button caption figcaption footer iframe nav noscript object rp rt script select "
    "style svg template textarea title video"
).split()
_LEFT_OUT = ",".join([*_NEVER_PROSE, "[hidden]", "[class*=caption i]:not(:has(p ~ p))"])
# Prose may mention `<p>`; markup closes a block, breaks a line, or opens one at a sentence's start.
_ATTRIBUTES = r"(?:\s+[\w:-]+\s*=[^<>]{0,2000})?\s*/?>"
_REAL_TAG = re.compile(
    rf"</(?:{'|'.join(_BLOCKS)})\s*>|<br{_ATTRIBUTES}"
    rf"|<(?<![^\n。！？.!?>\ufeff]<)(?:p|div){_ATTRIBUTES}",
    re.IGNORECASE,
)
_SPACE = re.compile(r"[ \t\r\n\f]+")
_HAN = "\u3001-\u303f\u3400-\u9fff\uff01-\uff60"
# A line break in the markup is a space between words, and Chinese has none.
_BREAK_IN_HAN = re.compile(rf"(?<=[{_HAN}]) ?\n[ \n]*|\n(?<![ \n]\n)[ \n]*(?=[{_HAN}])")
_BREAK = "\u2029"
_MOST_TAGS = 50_000  # The HTML standard's parsing rules are quadratic in the depth of nesting.


def to_plain(article: str, markup: str) -> str:
    check_choice("markup", markup, MARKUPS)
    if markup == "html" or (markup == "auto" and "<" in article and _REAL_TAG.search(article)):
        return _paragraphs(article)
    return article


def _paragraphs(html: str) -> str:
    from selectolax.lexbor import LexborHTMLParser

    if (tags := html.count("<")) > _MOST_TAGS:
        raise TooLong(f"the article has {tags:,} HTML tags; the limit is {_MOST_TAGS:,}")
    page = LexborHTMLParser(html.encode("utf-8", "replace").decode())
    _remove(page, _LEFT_OUT)
    # Old pages lay the whole article out in a table; then the table is all there is to read.
    for selector in ("table,figure", None):
        tree = page.clone()
        if selector:
            _remove(tree, selector)
        for block in tree.css(",".join(_BLOCKS)):
            block.insert_before(_BREAK)
            block.insert_after(_BREAK)
        text = tree.body.text() if tree.body else ""
        lines = (
            line.strip()
            for line in _SPACE.sub(" ", _BREAK_IN_HAN.sub("", text.expandtabs(1))).split(_BREAK)
        )
        if plain := "\n".join(filter(None, lines)):
            return plain
    return ""


def _remove(page: Any, selector: str) -> None:
    for node in reversed(page.css(selector)):  # Children first: removing a node frees them.
        node.decompose()
