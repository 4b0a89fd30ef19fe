"""Rules that languages written with spaces and Western punctuation share."""

import re
from collections.abc import Callable

from summarizer.text.document import Span, Text

# Each length is bounded, so an unclosed mark costs little and swallows nothing.
QUOTATION = r"“[^“”\n]{0,400}”|\"(?<![\w.,!?]\")(?! )[^\"\n]{0,400}(?<! )\""
BRACKET = r"\([^()\n]{0,200}\)|\[[^\[\]\n]{0,200}\]"
JOINT = re.compile(rf"{QUOTATION}|{BRACKET}|, +|; +|: +")

_FOOTNOTES = r"(?:\[(?:\d{1,3}|[a-z]|note \d+|[a-z ]{3,20} needed|[a-z ]{3,20}\?)\])*"
_EVENT = re.compile(
    "|".join(
        [
            *(rf"\{stop}[.!?…]*[”’\"')\]]*{_FOOTNOTES}" for stop in ".!?…"),
            "\n",
            QUOTATION,
            BRACKET,
        ]
    )
)
_CLOSES_WITH_STOP = re.compile(r"[.!?…][’']?[”\")]$")
_LETTER = re.compile(r"[^\W_]")


def split(text: Text, ends_sentence: Callable[[Text, int, re.Match[str]], bool]) -> list[Span]:
    """`ends_sentence` gets the sentence's start, and a stop or a quotation that ends with one."""
    folded, ends = text.folded, [0]
    for event in _EVENT.finditer(folded):
        mark = event[0]
        is_stop = mark[0] in ".!?…" or _CLOSES_WITH_STOP.search(mark[-3:])
        if mark == "\n" or (is_stop and ends_sentence(text, ends[-1], event)):
            ends.append(event.end())
    pieces = (
        (start, end, folded[start:end])
        for start, end in zip(ends, [*ends[1:], len(folded)], strict=True)
    )
    return [
        (end - len(piece.lstrip()), start + len(piece.rstrip()))
        for start, end, piece in pieces
        if _LETTER.search(piece)
    ]
