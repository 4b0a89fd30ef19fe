"""The spans that the reader takes for tags, and the features that they are ranked by."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from summarizer._util.arrays import Floats
from summarizer.article import Article
from summarizer.desk.outputs import LONGEST_TAG
from summarizer.desk.reader import Marks
from summarizer.selection import Worth
from summarizer.text.dictionary import find_words
from summarizer.text.document import Span

FEATURES = (
    "best_odds",
    "mean_chance",
    "total_chance",
    "count",
    "used_once",
    "first_use",
    "in_title",
    "news",
    "summary",
    "length",
    "rank",
    "inside_better",
    "around_better",
    "never_alone",
    "is_whole_name",
    "spaced",
    "times_tagged",
    "share_tagged",
    "never_tagged",
)

_SPANS = 150
_LEAST_ODDS = -5.5  # Below this, a span is as likely a scrap as a phrase.
_DOUBTFUL = -1.5
_CANDIDATES = 24
_SEARCHED = 30_000  # Characters.
# Things that a tag holds whole or not at all: a work's title, and a Latin name among Han or Hangul.
_WORK = r"(?<=《)[^《》\n]{1,14}(?=》)"
_LATIN_NAME = r"[a-z][a-z\d+]{0,20}(?:[ .&-][a-z\d][a-z\d+]{0,20}(?![年月日%.\d])){1,4}"
_WHOLES = {"en": re.compile(r"\b\w{1,20}(?:-\w{1,20}){1,3}")}
_WHOLES_OTHERWISE = re.compile(f"{_WORK}|{_LATIN_NAME}")
_TAG = re.compile(r"\*?[^\W_](?:[\w .&'·/+、:-]|\(\w+\))*(?:[^\W_]|[+)])(?<!'s)")
# Its particles, which the reader has seldom seen.
_CANTONESE = re.compile("[嘅咗喺哋啲嗰冇嚟佢唔咁]")


class Candidate(NamedTuple):
    folded: str
    text: str
    odds: list[float]  # Of each of its uses that the reader favours, best first.
    is_whole: bool


class Spans:
    """Offsets count in the title and the text, joined by a line break, with junk blanked out."""

    def __init__(self, article: Article) -> None:
        self._article, document = article, article.document
        self._shift = len(document.title) + 1
        self._plain = f"{document.plain_title}\n{document.text.plain[:_SEARCHED]}"
        self._starts: list[int] = (document.clauses.start + self._shift).tolist()
        folded, parts, position = document.text.folded[:_SEARCHED], [document.title, "\n"], 0
        for start, end in zip(*(column.tolist() for column in document.clauses[:2]), strict=True):
            if start >= _SEARCHED:
                break
            gap = folded[position:start]
            parts += gap if gap == " " else "\n" * len(gap), folded[start:end]
            position = end
        self.folded = "".join(parts)
        pattern = _WHOLES.get(article.language.code, _WHOLES_OTHERWISE)
        self._names = [name.span() for name in pattern.finditer(self.folded)]
        self._entries = find_words(article.tokenizer.user_dict, self.folded)

    def candidates(self, top: int) -> list[Candidate]:
        found: dict[str, Candidate] = {}
        seen: set[Span] = set()
        stopwords, most = self._article.tokenizer.stopwords, max(_CANDIDATES, 3 * top)
        for odds, span in self._best_spans(max(_SPANS, 15 * top)):
            start, end = whole = self._completed(span)
            folded = self.folded[start:end]
            if whole in seen:
                continue
            seen.add(whole)
            if folded in found:
                found[folded].odds.append(odds)
            elif len(found) < most and folded not in stopwords:
                is_whole = whole in self._entries or whole in self._names
                if is_whole or self._is_tag(start, end):
                    found[folded] = Candidate(folded, self._plain[start:end], [odds], is_whole)
        return list(found.values())

    def features(self, candidates: list[Candidate]) -> Floats:
        """A row for each of `FEATURES`, a column for each candidate."""
        folded, language = self.folded, self._article.language
        clauses = self._article.document.clauses
        news, summary = np.divide(Worth.of(self._article), clauses.end - clauses.start).tolist()
        scale = 60 * language.stretch
        counts = [folded.count(candidate.folded) for candidate in candidates]
        texts = [candidate.folded for candidate in candidates]
        rows = []
        for rank, ((text, _, odds, is_whole), count) in enumerate(
            zip(candidates, counts, strict=True)
        ):
            total = sum([1 / (1 + math.exp(-max(value, -30))) for value in odds])
            first = folded.find(text, self._shift)
            clause = max(bisect_right(self._starts, first) - 1, 0)
            longer = [n for n, other in enumerate(texts) if text in other and n != rank]
            rows.append(
                [
                    max(odds[0], -8),
                    total / count,
                    math.log(total + 0.01),
                    math.log(min(count, 40)),
                    count == 1,
                    math.log1p(first / scale) if first >= 0 else 3,
                    folded.find(text, 0, self._shift) >= 0,
                    min(news[clause] * scale, 2),
                    min(summary[clause] * scale, 2),
                    math.log(len(text) / language.stretch),
                    math.log1p(min(rank, _CANDIDATES)),
                    bool(longer) and longer[0] < rank,
                    any(other in text for other in texts[:rank]),
                    count in [counts[other] for other in longer],
                    is_whole,
                    language.stretch - 1,
                ]
            )
        tagged, used = self._article.document.reading.habits.counts(texts).astype(np.float32)
        habits = [np.log1p(tagged), np.log((tagged + 0.3) / (used + 2)), tagged == 0]
        return np.vstack([np.array(rows).T, *habits], dtype=np.float32)

    def is_scrap(self, candidate: Candidate) -> bool:
        """The reader doubts it, and it starts or ends inside a word."""
        if candidate.is_whole or candidate.odds[0] > _DOUBTFUL:
            return False
        start, tears = self.folded.find(candidate.folded), self._article.language.is_inside_word
        return tears(self.folded, start) or tears(self.folded, start + len(candidate.folded))

    def _best_spans(self, count: int) -> Iterator[tuple[float, Span]]:
        title, body = self._article.document.reading[:2]
        size = body.start.searchsorted(len(self.folded) - self._shift)
        start, end, _, marks = Marks(
            np.append(title.start, body.start[:size] + self._shift),
            np.append(title.end, body.end[:size] + self._shift),
            body.kind,
            np.concatenate([title.log_odds, body.log_odds[:size]]),
        )
        if not len(marks):  # Its prose starts beyond what is searched.
            return iter(())
        inside = marks[:, 3].cumsum(dtype=np.float64)
        ends = np.append(marks[:, 2] + inside, np.full(LONGEST_TAG - 1, -np.inf))
        odds = ((marks[:, 1] - inside)[:, None] + sliding_window_view(ends, LONGEST_TAG)).ravel()
        best = np.sort(
            odds.argpartition(-count)[-count:] if count < len(odds) else np.arange(len(odds))
        )
        values = odds.take(best).round(4)
        order = (-values).argsort(kind="stable")[: max((values > _LEAST_ODDS).sum(), 1)]
        first, extra = best.take(order) // LONGEST_TAG, best.take(order) % LONGEST_TAG
        spans = zip(start.take(first).tolist(), end.take(first + extra).tolist(), strict=True)
        return zip(values.take(order).tolist(), spans, strict=True)

    def _completed(self, span: Span) -> Span:
        """Widened over each dictionary entry that it cuts, and each name that it never leaves."""
        for wholes in (self._names, self._entries):
            for edge in span if wholes else ():
                first, last = wholes[max(bisect_right(wholes, (edge,)) - 1, 0)]
                if first < edge < last:
                    wide = min(first, span[0]), max(last, span[1])
                    count = self.folded.count
                    uses = [count(self.folded[start:end]) for start, end in (span, wide)]
                    if wholes is self._entries or uses[0] == uses[1]:
                        span = wide
        return span

    def _is_tag(self, start: int, end: int) -> bool:
        folded = self.folded
        beside = folded[start - 1 : start] + folded[end : end + 1]
        is_part = "·" in beside and self._article.language.code == "zh"
        return bool(_TAG.fullmatch(folded, start, end)) and not (
            is_part or folded[start:end].isdigit() or _CANTONESE.search(folded, start, end)
        )
