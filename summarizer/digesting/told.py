"""What a digest has told so far, and whether a candidate would tell it again."""

import math
from typing import NamedTuple

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.digesting.agreement import Bigram, bigrams_of
from summarizer.digesting.candidates import Candidate
from summarizer.digesting.figures import Figure
from summarizer.digesting.wording import AMOUNT, DAY, FORECAST
from summarizer.model.embedding import unit
from summarizer.related import words_in
from summarizer.text.bigrams import words_of

_SHORTEST_FACT = 6  # Bigrams of a clause.
_SHARED_BIGRAMS, _SHARED_OF_CLAUSE, _SHARED_MEANING = 0.5, 0.7, 0.6
_SYNONYM, _SAME_EVENT, _SAME_FACT = 0.6, 0.5, 0.8  # Cosines.
_SAME_NEWS, _MAIN_NEWS = 0.62, 0.5  # A cosine, and a share of a report's news.
_PARAPHRASE = 1.15  # A cosine, plus a share of characters.


class _Content(NamedTuple):
    candidate: Candidate
    units: set[str]  # Characters, or words where a language has spaces.
    amounts: set[str]
    days: set[str]
    words: Floats
    vector: Floats

    @classmethod
    def of(cls, candidate: Candidate) -> "_Content":
        article, text = candidate.statement.report.article, candidate.text[:2000]
        words = article.model.embedding.weighted(sorted(set(words_in(text, article.tokenizer))))
        units, amounts = set(words_of(text)), set(AMOUNT.findall(text))
        return cls(
            candidate, units, amounts, set(DAY.findall(text)), words, unit(words.sum(axis=0))
        )


class Told:
    def __init__(self) -> None:
        self.bigrams: set[Bigram] = set()
        self._contents: list[_Content] = []
        self._figures: list[Figure] = []

    def add(self, candidate: Candidate) -> None:
        self.bigrams |= candidate.bigrams
        self._contents.append(_Content.of(candidate))
        self._figures += candidate.figures()

    def freshness(self, candidate: Candidate) -> float:
        """The chance that it retells nothing, if it is not ruled out."""
        units, days = set(words_of(candidate.text[:2000])), set(DAY.findall(candidate.text))
        fresh = 1.0
        for told in self._contents:
            # A logistic regression on model-labelled pairs of sentences from Chinese digests.
            odds = (
                19.4 * len(units & told.units) / (len(units | told.units) or 1)
                + 1.4 * (not days.isdisjoint(told.days))
                - 1.3 * math.log(min(len(units), len(told.units)) or 1)
                + 2.0 * min(candidate.statement.support, told.candidate.statement.support)
                - 2.5
            )
            fresh = min(fresh, 1 / (1 + math.exp(odds)))
        return fresh

    def rules_out(self, candidate: Candidate) -> bool:
        if self._has_wording(candidate) or self._has_figure(candidate):
            return True
        content = _Content.of(candidate)
        return any(_retells(content, earlier) for earlier in self._contents)

    def _has_wording(self, candidate: Candidate) -> bool:
        report, own = candidate.statement.report, candidate.bigrams
        clauses = (bigrams_of(report.clause(clause)) for clause in candidate.form.clauses)
        return len(own & self.bigrams) >= _SHARED_BIGRAMS * len(own) or any(
            len(clause) >= _SHORTEST_FACT
            and len(clause & self.bigrams) >= _SHARED_OF_CLAUSE * len(clause)
            for clause in clauses
        )

    def _has_figure(self, candidate: Candidate) -> bool:
        """Another report's figure for the same thing either repeats it or contradicts it."""
        return any(
            figure.measure == told.measure and figure.report is not told.report
            for figure in candidate.figures()
            for told in self._figures
        )


def _retells(new: _Content, old: _Content) -> bool:
    ours, theirs = new.candidate, old.candidate
    if ours.statement is theirs.statement:
        return True
    cosine = round(float(new.vector.dot(old.vector)), 4)
    if cosine > _SAME_EVENT and ours.statement.report is not theirs.statement.report:
        is_older = ours.statement.report.time < theirs.statement.report.time
        if new.amounts & old.amounts or (is_older and FORECAST.search(ours.text)):
            return True
        # Two reports' main news, if at all alike, is one fact in two wordings.
        if cosine > _SAME_NEWS and min(ours.news(), theirs.news()) > _MAIN_NEWS:
            return True
    # Short forms and reordered names share characters, though few bigrams.
    shared = len(new.units & old.units) / max(min(len(new.units), len(old.units)), 1)
    return (
        cosine > _SAME_FACT
        or cosine + shared > _PARAPHRASE
        or len(ours.bigrams & theirs.bigrams) >= _SHARED_BIGRAMS * len(theirs.bigrams)
        or max(_matched(new.words, old.words), _matched(old.words, new.words)) > _SHARED_MEANING
    )


def _matched(words: Floats, others: Floats) -> float:
    """The share of the words' weight that has a near synonym among the others."""
    if not (len(words) and len(others)):
        return 0.0
    weights = np.linalg.norm(words, axis=1)
    nearest = unit(words).dot(unit(others).T).max(axis=1)
    return round(float(weights[nearest > _SYNONYM].sum() / (weights.sum() + 1e-9)), 4)
