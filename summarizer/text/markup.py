"""Tell whether an article is marked up, and if so turn it into plain paragraphs."""

import re
from html import unescape
from html.entities import html5

from summarizer.errors import check_choice
from summarizer.text import html, markdown

MARKUPS = ("auto", "html", "markdown", "text")

# Prose that speaks of a tag or an entity quotes it, or calls it one.
_QUOTED = re.compile(r"[“‘「『`\"'（(]<?&?[^<>]{1,200}[>;][”’」』`\"'）)]")
_CALLED = re.compile(
    r" ?(?:[这這][个個种種])?(?:标签|標籤|标记|標記|元素|实体|實體|字符|태그|요소)(?![:：])"
    r"| (?:tags?|elements?|entity|entities)\b"
)
_BETWEEN_NAMES = re.compile(r"(?:[\W_]|和|与|與|或|及|到|and|or|to|와|과){1,8}")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|([A-Za-z][A-Za-z\d]{1,30}));")
_SENTENCE_EDGES = ("", *"\n\r。！？.!?”>\ufeff")
_CODE = ("script", "style")

_MARKDOWN = {  # Each sign, behind a character that is quick to look for.
    # Weibo's topics also start with #, and end with one.
    "#": r"(?m)^\ufeff?#{1,6} +[^#\s][^#\n]{0,100}(?<![.。\r])(?: #{2,6})?\r?$",
    "]": r"\]\((?:https?://|\.{0,2}/|#\w|[\w/-]{1,200}\.[a-z]{2,4}[) ])|\]: https?://",
    # Stars also mask names and numbers: 张**和李**, 138****0000.
    "*": r"(?m)(?<![^\s，。：；！？“（(])\*\*[^\s*][^*\n]{0,500}(?<!\s)\*\*(?!\*)"
    r"|(?<=[\u3400-\u9fff])\*\*[^\s*和与及、，。][^*\n、，。；]{1,30}\*\*(?!\*)",
    "`": r"(?m)^```[\w+-]*\r?$|(?<![`\w])`[^\s`'<&][^`'\n]{0,60}(?<! )`(?![`A-Za-z\d])"
    r"|(?<=[\u3400-\u9fff])`[^\s`'<&][^`'\n]{0,60}`",
    "|": r"(?m)^\|? ?:?-{3,}:? ?\|[-:| ]*\r?$",
}
_MARKDOWN_SIGNS = [(mark, re.compile(sign).search) for mark, sign in _MARKDOWN.items()]


def to_plain(article: str, markup: str) -> str:
    check_choice("markup", markup, MARKUPS)
    if markup == "auto":
        markup = _detect(article)
        if markup == "text" and "&" in article and _has_entities(article):
            return _ENTITY.sub(_character, article)
    if markup == "text":
        return article
    return html.paragraphs(as_html(article) if markup == "markdown" else article)


def as_html(markdown_text: str) -> str:
    return markdown.to_html(markdown_text, holds_html=_is_html(markdown_text))


def _detect(article: str) -> str:
    is_html = "<" in article and _is_html(article)
    if is_html and article.count("</p>") + article.count("<br") > article.count("\n\n"):
        return "html"  # Whatever looks like Markdown in it is its text.
    for mark, search in _MARKDOWN_SIGNS:
        if mark in article and search(article):
            return "markdown"
    return "html" if is_html else "text"


def _is_html(article: str) -> bool:
    """Some tag is used, as opposed to mentioned."""
    opened: dict[str, int] = {}
    breaks = 0
    for tag in html.TAG.finditer(article):
        name, (start, end) = tag["name"].lower(), tag.span()
        if name not in html.ELEMENTS or _is_quoted(article, start, end):
            continue
        before = article[max(start - 40, 0) : start].rstrip(" \t\u3000")[-1:]
        at_edge = before in _SENTENCE_EDGES and not _CALLED.match(article, end)
        if tag["slash"]:
            if name in opened and not _BETWEEN_NAMES.fullmatch(article, opened.pop(name), start):
                return True
            used = name in html.BLOCKS and at_edge  # A fragment cut out of a page.
        elif name in _CODE and not at_edge:
            continue  # A report that quotes an attack.
        elif name == "br":
            breaks += not _CALLED.match(article, end)
            ends_line = article[end : end + 1] in ("", "\r", "\n")
            used = at_edge or ends_line or breaks > 2
        else:
            opened[name] = end
            has_attribute = '="' in tag[0] and not _CALLED.match(article, end)
            used = has_attribute or (at_edge and name in html.BLOCKS)
        if used:
            return True
    return False


def _has_entities(article: str) -> bool:
    return any(
        _character(entity) != entity[0]
        and not _is_quoted(article, *entity.span())
        and not _CALLED.match(article, entity.end())
        for entity in _ENTITY.finditer(article)
    )


def _character(entity: re.Match[str]) -> str:
    """`unescape` alone would find `&not` in `&notes;`."""
    return unescape(entity[0]) if not entity[1] or f"{entity[1]};" in html5 else entity[0]


def _is_quoted(article: str, start: int, end: int) -> bool:
    return start > 0 and bool(_QUOTED.fullmatch(article, start - 1, end + 1))
