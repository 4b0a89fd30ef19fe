"""Rules that languages written with spaces and Western punctuation share."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from summarizer.languages.titles import repeats_title
from summarizer.text.document import Span, Text

# Each length is bounded, so an unclosed mark costs little and swallows nothing.
QUOTATION = r"“[^“”\n]{0,400}”|\"(?<![\w.,!?]\")(?! )[^\"\n]{0,400}(?<! )\""
BRACKET = r"\([^()\n]{0,200}\)|\[[^\[\]\n]{0,200}\]"

_EVENT = re.compile(
    "|".join(
        [
            *(rf"\{stop}[.!?…]*[”’\"')\]]*(?:\[\d{{1,3}}\])*" for stop in ".!?…"),
            "\n",
            QUOTATION,
            BRACKET,
        ]
    )
)
_CLOSES_WITH_STOP = re.compile(r"[.!?…][’']?[”\")]$")
_FINISHED = re.compile(r"[.!?…:][”’\"')\] ]*$")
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


@dataclass(frozen=True)
class Cleaner:
    prefix: re.Pattern[str]  # Matches the plain text, in which capitals still show.
    opening: re.Pattern[str]  # Matches the start of a folded sentence that is boilerplate,
    notice: re.Pattern[str]  # and this is found anywhere in one.
    is_statement: Callable[[str], bool]  # Of a folded line without a stop: it is not a heading.

    def __call__(self, text: Text, spans: list[Span], title: str) -> list[Span]:
        """The spans of the article's own sentences."""
        punctuated = "." in text.folded
        kept = []
        for start, end in spans:
            while prefix := self.prefix.match(text.plain, start, end):
                start = prefix.end()
            sentence = text.folded[start:end]
            heading = (
                punctuated
                and not _FINISHED.search(sentence[-5:])
                and not self.is_statement(sentence)
            )
            if _LETTER.search(sentence) and not (
                heading
                or repeats_title(sentence, title)
                or self.opening.match(sentence)
                or self.notice.search(sentence)
            ):
                kept.append((start, end))
        return kept


def inside_quotation(folded: str, position: int) -> bool:
    start = max(position - 2000, 0)
    start = max(start, folded.rfind("\n", start, position))
    if folded.rfind("“", start, position) > folded.rfind("”", start, position):
        return True
    # A straight mark opens a quotation if a space comes before it, and none after.
    mark = folded.rfind('"', start, position)
    return mark >= 0 and not folded[mark - 1 : mark].strip() and folded[mark + 1].isalnum()
