"""HTML to plain paragraphs."""

import re
from collections import Counter
from html import escape
from typing import Any

from summarizer.errors import TooLong
from summarizer.text.html_tables import drop_data_tables

TAG = re.compile(r"<(?P<slash>/?)(?P<name>[A-Za-z][A-Za-z\d:-]{0,40})(?:[\s/][^<>]*)?>")
BLOCKS = frozenset(
    "address article blockquote body br center dd div dl dt h1 h2 h3 h4 h5 h6 header hr html li "
    "main ol p pre section table td th tr ul".split()
)
_NEVER_PROSE = frozenset(
    "aside audio button caption figcaption footer iframe nav noembed noframes noscript object rp "
    "rt script select style svg template textarea title video".split()
)
# The standard has a parser copy each of these that is left open into every later block.
_FORMATTING = frozenset("a b big code em font i nobr s small strike strong tt u".split())
_OTHER_INLINE = frozenset("del figure img ins mark o:p ruby span sub sup".split())
ELEMENTS = BLOCKS | _NEVER_PROSE | _FORMATTING | _OTHER_INLINE

# Its rules also take time quadratic in the depth of nesting.
_MOST_TAGS, _MOST_UNCLOSED = 50_000, 5_000
_NESTING = _FORMATTING | {"blockquote", "center", "div", "section", "span", "table"}
_FORMATTING_TAG = re.compile(rf"<(/?)({'|'.join(sorted(_FORMATTING))})(?=[\s/>])", re.IGNORECASE)
_RENAMED_TAG = re.compile(r"<(/?)x--")
_LEFT_OUT = ",".join([*sorted(_NEVER_PROSE), "[hidden]", "[class*=caption i]:not(:has(p ~ p))"])
_BLOCK_SELECTOR = ",".join(sorted(BLOCKS - {"body", "html"}))

_SPACE = re.compile(r"[ \t\r\n\f]+")
_HAN = "\u3001-\u303f\u3400-\u9fff\uff01-\uff60"
# A line break in the markup is a space between words, and Chinese has none.
_BREAK_IN_HAN = re.compile(rf"(?<=[{_HAN}]) ?\n[ \n]*|\n(?<![ \n]\n)[ \n]*(?=[{_HAN}])")
_BREAK = "\u2029"


def paragraphs(html: str) -> str:
    return text_of(parse_fragment(html))


def parse_fragment(html: str) -> Any:
    if (tags := html.count("<")) > _MOST_TAGS:
        raise TooLong(f"the article has {tags:,} HTML tags; the limit is {_MOST_TAGS:,}")
    return parse(html)


def parse(html: str) -> Any:
    """A tree in which formatting elements have other names, so that the parser copies none."""
    from selectolax.lexbor import LexborHTMLParser

    tags = Counter((slash, name.lower()) for slash, name in TAG.findall(html))
    unclosed = sum(max(tags["", name] - tags["/", name], 0) for name in _NESTING)
    if unclosed > _MOST_UNCLOSED:
        raise TooLong(
            f"the article leaves {unclosed:,} HTML tags open; the limit is {_MOST_UNCLOSED:,}"
        )
    if endless := {name for name in _NEVER_PROSE if tags["", name] and not tags["/", name]}:
        html = TAG.sub(
            lambda tag: _defused(tag) if tag["name"].lower() in endless else tag[0], html
        )
    html = _FORMATTING_TAG.sub(r"<\1x--\2", html)
    return LexborHTMLParser(html.encode("utf-8", "replace").decode())


def serialized(tree: Any) -> str:
    return _RENAMED_TAG.sub(r"<\1", tree.html)


def text_of(tree: Any) -> str:
    """A line for each block, without scripts, captions, figures and tables of data."""
    remove(tree, _LEFT_OUT)
    # Where no element marks the paragraphs, line breaks do: WordPress stores articles so.
    keeps_lines = tree.css_first("p,div,section") is None
    for node in list(tree.body.iter(include_text=True)) if tree.body else ():
        if node.tag == "-text" and "\n" in node.text_content:
            node.replace_with(node.text_content.replace("\n", _BREAK))
    prose = tree.clone()
    remove(prose, "figure")
    drop_data_tables(prose)
    return _lines(prose, keeps_lines) or _lines(tree, keeps_lines)


def headline(tree: Any) -> str | None:
    """The top heading, if the document opens with one."""
    first = tree.css_first("h1")
    title = first.text().strip() if first else ""
    return title if title and tree.body.text().lstrip().startswith(title) else None


def remove(tree: Any, selector: str) -> None:
    for node in reversed(tree.css(selector)):  # Children first: removing a node frees them.
        node.decompose()


def _defused(tag: re.Match[str]) -> str:
    """An element that is never closed would swallow the rest of the article."""
    before = tag.string[max(tag.start() - 40, 0) : tag.start()].rstrip(" \t")[-1:]
    if before not in ("", ">", "\n") and "=" not in tag[0]:
        return escape(tag[0])  # A sentence mentions it.
    return tag[0] if tag["name"].lower() in ("script", "style") else ""


def _lines(tree: Any, keeps_lines: bool) -> str:
    for block in tree.css(_BLOCK_SELECTOR):
        block.insert_before(_BREAK)
        block.insert_after(_BREAK)
    text = tree.body.text() if tree.body else ""
    text = text.replace("\n", _BREAK) if keeps_lines else _BREAK_IN_HAN.sub("", text.expandtabs(1))
    lines = (line.strip() for line in _SPACE.sub(" ", text).split(_BREAK))
    return "\n".join(filter(None, lines))
