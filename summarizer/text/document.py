"""An article as the methods see it: sentences as spans over untouched text, and their words."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from summarizer._util.arrays import Floats, Ints
from summarizer._util.lazy import lazy

Span = tuple[int, int]

COMMAS = ",;:"  # Folded, they part the clauses of every language.

_LINE = re.compile(r"\S(?:.*\S)?")


@dataclass(frozen=True, slots=True)
class Sentence:
    """The sentence at `source[start:end]`. The other fields are set only in a summary."""

    text: str
    start: int
    end: int
    kept: str = ""  # What the summary prints: `text`, unless the sentence was shortened.
    spans: tuple[Span, ...] = ()  # The pieces of the source that `kept` is made of.
    score: float = 0.0
    factors: Mapping[str, float] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Clause:
    """The clause at `source[start:end]`, with its closing mark; or a stretch of junk."""

    text: str
    start: int
    end: int
    sentence: int  # Clauses of one sentence have one number.
    junk: bool


@dataclass(slots=True)
class Text:
    """Three views of one article. Spans index `plain` and `folded`, which are equally long."""

    source: str
    plain: str  # The source without hard wrapping, and without invisible marks inside words.
    folded: str  # `plain` in one script, width and case, for matching.
    joints: Sequence[int] = ()  # Where in `plain` something was taken out,
    removed: Sequence[int] = (0,)  # and how many characters were gone before and after each.

    def in_source(self, span: Span) -> Span:
        if not self.joints:
            return span
        start, end = span
        return (
            start + self.removed[bisect_right(self.joints, start)],
            end + self.removed[bisect_right(self.joints, end - 1)],
        )

    def sentence(self, span: Span, **details: Any) -> Sentence:
        return Sentence(self.plain[span[0] : span[1]], *self.in_source(span), **details)


@dataclass(slots=True)
class Tokens:
    """Every occurrence of a word, in reading order, as parallel arrays."""

    words: list[str]  # Distinct, folded, in order of first use; no stop words or punctuation.
    word: Ints  # Index into `words`.
    sentence: Ints  # Index into the document's spans.
    start: Ints  # Offsets in `Document.body`.
    end: Ints


class Clauses(NamedTuple):
    """An article's prose, cut at its commas and wherever junk was taken out."""

    start: Ints
    end: Ints  # After its closing mark.
    ratings: Floats  # Log odds, a column for each of the reader's `RATINGS`.
    junk: Floats  # Log odds that it still holds junk, or has lost prose with the junk beside it.


@dataclass
class Document:
    text: Text
    title: str  # Folded; empty if there is none.
    plain_title: str
    spans: list[Span]  # The sentences, without the junk around them.
    clauses: Clauses
    reading: Any  # What the reader said of each unit, for tags.
    has_prose: bool  # If not, its junk stands in for prose.

    @lazy
    def body(self) -> str:
        """The folded sentences, one on each line, so that one call can segment or search them."""
        return self.lines(self.text.folded)

    def lines(self, view: str) -> str:
        """The sentences of `plain` or `folded`. One that runs on over a line break loses it."""
        return "\n".join([view[start:end].replace("\n", " ") for start, end in self.spans])

    @lazy
    def starts(self) -> Ints:
        """Where each sentence starts in `body`, and where one more would."""
        return np.array([0, *accumulate([end - start + 1 for start, end in self.spans])])

    def all_clauses(self) -> list[Clause]:
        """Its clauses, and the junk between them."""
        text, ends = self.text, [end for _, end in self.spans]
        found, position = [], 0
        size = len(text.folded)
        for start, end in [
            *zip(*(side.tolist() for side in self.clauses[:2]), strict=True),
            (size, size),
        ]:
            sentence = min(bisect_right(ends, start), max(len(ends) - 1, 0))
            junk = [line.span() for line in _LINE.finditer(text.folded, position, start)]
            for span in [*junk, (start, end)][: len(junk) + (start < end)]:
                is_junk = span != (start, end)
                found.append(
                    Clause(text.plain[slice(*span)], *text.in_source(span), sentence, is_junk)
                )
            position = end
        return found

    def shift(self, sentence: int) -> int:
        """From a sentence's offsets in `body` to those in `text`."""
        return self.spans[sentence][0] - self.starts.item(sentence)

    def holding(self, offsets: Sequence[int]) -> Ints:
        """True for each sentence that has one of these offsets in `body`."""
        holds = np.zeros(len(self.starts), dtype=bool)
        holds[self.starts.searchsorted(offsets, "right")] = True
        return holds[1:]
