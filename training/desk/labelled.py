"""An article with an editor's labels on each character, so that it can be cut and spliced."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntFlag, auto
from itertools import pairwise

import numpy as np

from summarizer._util.arrays import Flags, Ints
from summarizer.desk.outputs import RATINGS
from summarizer.errors import check_choice
from summarizer.evaluation.labels import Labels
from summarizer.languages import LANGUAGES
from summarizer.records import Record
from summarizer.text.detection import detect

_LONGEST_ABSTRACT = 2500


class Label(IntFlag):
    JUNK = auto()
    NEWS = auto()
    SUMMARY = auto()
    OVERTURNED = auto()
    JUDGED = auto()  # Without it, the next two are unknown.
    OPENING = auto()
    ENDING = auto()
    RUNS_ON = auto()


@dataclass(frozen=True)
class Labelled:
    language: str
    title: str
    text: str
    labels: Ints
    keywords: Sequence[str]
    unknown: frozenset[str]  # The ratings that its labels say nothing of.
    is_paper: bool = False

    @classmethod
    def of(cls, record: Record, given: Labels) -> "Labelled":
        check_choice(
            "language", code := record.fields.get("lang") or detect(record.text), LANGUAGES
        )
        labels = np.zeros(len(record.text), dtype=np.uint8)
        pieces = list(pairwise([0, *given.pieces]))
        spans = {
            Label.JUNK: given.junk,
            Label.NEWS: given.news_spans,
            Label.SUMMARY: given.summary_spans,
            Label.OVERTURNED: given.overturned_spans or [],
            Label.JUDGED: pieces[: given.judged],
            Label.OPENING: [pieces[number] for number in given.openings],
            Label.ENDING: [pieces[number] for number in given.ends],
        }
        for label, places in spans.items():
            for start, end in places:
                labels[start:end] |= label.value
        unknown = ["runs_on", *["overturned"] * (given.overturned_spans is None)]
        keywords = record.fields.get("keywords", ())
        return cls(str(code), record.title or "", record.text, labels, keywords, frozenset(unknown))

    @classmethod
    def paper(cls, language: str, text: str, title: str | None) -> "Labelled":
        """An abstract is all prose; of a whole paper, nothing more is known."""
        unknown = frozenset([*RATINGS, *["junk"] * (len(text) > _LONGEST_ABSTRACT)]) - {"paper"}
        labels = np.zeros(len(text), dtype=np.uint8)
        return cls(language, title or "", text, labels, (), unknown, is_paper=True)

    def has(self, label: Label) -> Flags:
        return (self.labels & label.value) > 0

    def only(self, kept: Flags) -> "Labelled":
        text = "".join([self.text[place] for place in kept.nonzero()[0].tolist()])
        return replace(self, text=text, labels=self.labels[kept])

    def with_inserted(self, additions: Sequence[tuple[int, str]], label: Label) -> "Labelled":
        text, labels = self.text, self.labels
        for place, addition in sorted(additions, reverse=True):
            text = text[:place] + addition + text[place:]
            labels = np.insert(labels, place, [label.value] * len(addition))
        return replace(self, text=text, labels=labels)
