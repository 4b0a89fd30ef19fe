"""An article as the methods see it: sentences as spans over untouched text, and their words."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import numpy as np

from summarizer._util.arrays import Ints
from summarizer._util.lazy import lazy

Span = tuple[int, int]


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


@dataclass
class Document:
    text: Text
    title: str  # Folded; empty if there is none.
    plain_title: str
    spans: list[Span]  # The sentences that are not boilerplate.

    @lazy
    def body(self) -> str:
        """The folded sentences, one on each line, so that one call can segment or search them."""
        folded = self.text.folded
        return "\n".join([folded[start:end] for start, end in self.spans])

    @lazy
    def starts(self) -> Ints:
        """Where each sentence starts in `body`, and where one more would."""
        return np.array([0, *accumulate([end - start + 1 for start, end in self.spans])])

    def shift(self, sentence: int) -> int:
        """From a sentence's offsets in `body` to those in `text`."""
        return self.spans[sentence][0] - self.starts.item(sentence)

    def holding(self, offsets: Sequence[int]) -> Ints:
        """True for each sentence that has one of these offsets in `body`."""
        holds = np.zeros(len(self.starts), dtype=bool)
        holds[self.starts.searchsorted(offsets, "right")] = True
        return holds[1:]
