"""Markdown to HTML, as newsrooms write it."""

import re
from functools import cache
from html import escape
from typing import Any

from summarizer.errors import TooLong

FRONT_MATTER = re.compile(
    r"\ufeff?(---|\+\+\+)[ \t]*\r?\n(?=[\w-]+ ?[:=])((?:.*\n){1,200}?)\1[ \t]*(?:\r?\n|\Z)"
)

_MOST_MARKS = 50_000
_LITERAL_STARS = re.compile(r"\*(?=ST)|(?<=\d)\*(?=\d)|(?<=\d)\*{3,}(?=\d)")  # *ST康美, 3*4
# CommonMark sees no bold in **要点：**内容, since no space follows it.
_MISSED_BOLD = re.compile(r"\*\*([^\s*][^*]{0,500})\*\*")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_CHINESE_END = re.compile("[\u3001-\u303f\u3400-\u9fff\uff01-\uff60”]")


def to_html(text: str, holds_html: bool) -> str:
    """Unless it `holds_html`, the tags in it are text."""
    if (marks := sum(map(text.count, "[*_`|>\n"))) > _MOST_MARKS:
        raise TooLong(
            f"the article has {marks:,} lines and Markdown marks; the limit is {_MOST_MARKS:,}; "
            "if it is plain text, set markup to 'text'"
        )
    front_matter = FRONT_MATTER.match(text)
    body = text[front_matter.end() :] if front_matter else text.lstrip("\ufeff")
    return str(_parser(holds_html).render(body, {"by_line": not _BLANK_LINE.search(body.strip())}))


@cache
def _parser(holds_html: bool) -> Any:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default", {"html": holds_html})
    parser.disable("code")  # An indent starts a paragraph.
    parser.inline.ruler.before("emphasis", "literal_stars", _literal_stars)
    parser.add_render_rule("text", _text)
    parser.add_render_rule("fence", _fence)
    parser.add_render_rule("softbreak", _soft_break)
    parser.render("a *b*")  # It compiles its rules on first use, which threads must not share.
    return parser


def _literal_stars(state: Any, silent: bool) -> bool:
    if stars := _LITERAL_STARS.match(state.src, state.pos, state.posMax):
        state.pending += "" if silent else stars[0]
        state.pos = stars.end()
    return bool(stars)


def _text(renderer: Any, tokens: Any, index: int, *unused: Any) -> str:
    return escape(_MISSED_BOLD.sub(r"\1", tokens[index].content))


def _fence(renderer: Any, tokens: Any, index: int, *unused: Any) -> str:
    """As a figure, code is left out unless it is all there is."""
    return "<figure>" + escape(tokens[index].content).replace("\n", "<br>") + "</figure>"


def _soft_break(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    """In Chinese, or with no blank lines, a line may be a paragraph. Wraps are joined later."""
    last = next((t.content for t in reversed(tokens[max(index - 4, 0) : index]) if t.content), "")
    return "<br>" if env["by_line"] or _CHINESE_END.match(last[-1:]) else "\n"
