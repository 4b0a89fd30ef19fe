"""MediaWiki's markup to prose."""

import re
from typing import Any

from summarizer._util.extras import require

_NOT_PROSE_TAGS = {"ref", "references", "table", "gallery", "math", "timeline", "imagemap", "score"}
_NOT_PROSE_LINK = re.compile(
    r"\s*(?:file|image|category|文件|檔案|档案|图像|圖像|分类|分類|파일|그림|분류)\s*:",
    re.IGNORECASE,
)
# Bots write these in lower case, with no space or label. [[CSI: Miami]] is an article.
_OTHER_LANGUAGE = re.compile(r"(?:[a-z]{2,3}(?:-[a-z]+)*|simple):\S")
_VARIANTS = re.compile(r"-\{(?:([A-Za-z-]{1,2})\|)?([^{}]{0,1000})\}-")
_FIRST_VARIANT = re.compile(r"\s*zh[a-z-]*\s*:([^;]*)")
_LEFTOVERS = re.compile(r"'{2,5}|__[A-Z]+__|[（(][ ，,；;：:、]{0,20}[）)]")
_NUMBER = re.compile(r"[-−+]?[\d.,/+]+")
_SHOWS_ITS_VALUE = ("formatnum", "nowrap", "nobr", "val")


def prose(wikitext: str) -> str:
    wiki = require("mwparserfromhell", "formats")
    # Unbalanced bold and italic marks would keep the parser from seeing the markup around them.
    code = wiki.parse(_VARIANTS.sub(_one_variant, wikitext), skip_style_tags=True)
    for node in reversed(code.filter()):  # Inner templates first.
        if isinstance(node, wiki.nodes.Tag) and str(node.tag).lower() in _NOT_PROSE_TAGS:
            node.contents = ""
        elif isinstance(node, wiki.nodes.Wikilink) and _is_not_prose(node):
            node.text = ""
        elif isinstance(node, wiki.nodes.Heading):
            node.title = ""
        elif isinstance(node, wiki.nodes.Template):
            shown = wiki.nodes.Text(_shown(node))
            node.params[:] = [wiki.nodes.extras.Parameter("1", shown)]
    lines = (line.strip() for line in _LEFTOVERS.sub("", _stripped(code)).splitlines())
    return "\n".join(filter(None, lines))


def _stripped(code: Any) -> str:
    return str(code.strip_code(keep_template_params=True))


def _is_not_prose(link: Any) -> bool:
    title = str(link.title)
    return bool(_NOT_PROSE_LINK.match(title) or (not link.text and _OTHER_LANGUAGE.match(title)))


def _shown(template: Any) -> str:
    """What a template adds to its sentence. Most are boxes and notes, and add nothing."""
    name, colon, argument = _stripped(template.name).partition(":")
    name = name.strip().lower()
    if name not in ("convert", "cvt", *_SHOWS_ITS_VALUE):
        return ""
    values = [_stripped(part.value).strip() for part in template.params if not part.showkey]
    if name in _SHOWS_ITS_VALUE:
        return argument.strip() if colon else "".join(values[:1])
    # Each number comes with its unit or a word such as "to"; the units to convert to follow.
    shown: list[str] = []
    for number, unit in zip(values[::2], values[1::2], strict=False):
        if shown and not _NUMBER.fullmatch(number):
            break
        shown += number, unit
    return " ".join(shown)


def _one_variant(markup: re.Match[str]) -> str:
    """`-{zh-cn:软件;zh-tw:軟體}-` gives a word for each region; a flag can hide it altogether."""
    if markup[1] in ("H", "T", "-"):
        return ""
    variant = _FIRST_VARIANT.match(markup[2])
    return variant[1].strip() if variant else markup[2]
