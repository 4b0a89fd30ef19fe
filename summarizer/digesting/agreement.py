"""What the reports agree is the news: sentences by the word-vector graph, and their wording."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from summarizer._util.arrays import Floats
from summarizer._util.lazy import lazy
from summarizer.digesting.figures import Figure, figures_of
from summarizer.digesting.reports import Report
from summarizer.model.embedding import unit
from summarizer.ranking.textrank import Subset, rank_sentences
from summarizer.text.bigrams import words_of

Bigram = tuple[str, str]

_MOST_SENTENCES = 4000
_OF_A_REPORT = (3, 20)  # The fewest and the most sentences that each report offers.
_LONGEST = 2000  # Characters of a sentence that are compared.
_UNRELATED = 0.3  # A cosine up to this is no edge.
_SUMMARY = 0.5  # The weight of a clause's share of the summary, beside its share of the news.
_LEAST_VOTE = 0.05


def bigrams_of(folded: str) -> frozenset[Bigram]:
    return frozenset(pairwise(words_of(folded[:_LONGEST])))


@dataclass(eq=False)
class Statement:
    """One sentence of one report."""

    report: Report
    sentence: int
    worth: float  # Its share of its report's news and summary.
    vector: Floats
    support: float = 1.0  # From other reports, up to 1.
    echo: float = 1.0  # Its cosine with the likest sentence of another report.
    centrality: float = 1.0  # Its cosine with the news of all the reports.

    @lazy
    def figures(self) -> list[Figure]:
        return list(figures_of(self.report, self.sentence))

    @lazy
    def denials(self) -> set[int]:
        return set(self.report.clauses_of(self.sentence)).intersection(self.report.truth.denials)

    @lazy
    def text(self) -> str:
        return self.report.cutter.text(self.report.cutter.whole(self.sentence))

    @lazy
    def bigrams(self) -> frozenset[Bigram]:
        return bigrams_of(self.text)


def statements_of(reports: Sequence[Report]) -> list[Statement]:
    """The sentences that each report's reader rates highest, and those that deny something."""
    count = int(np.clip(_MOST_SENTENCES // len(reports), *_OF_A_REPORT))
    statements = []
    for report in reports:
        article, tokens = report.article, report.article.tokens
        worth = np.add.reduceat(_clause_worth(report), article.clause_edges[:-1])
        best = (-worth.round(6)).argsort(kind="stable")[:count].tolist()
        words = article.model.embedding.weighted(tokens.words)
        for sentence in sorted({*best, *map(report.truth.sentence_of, report.truth.denials[:2])}):
            first, stop = tokens.sentence.searchsorted([sentence, sentence + 1])
            vector = unit(words[tokens.word[first:stop]].sum(axis=0))
            statements.append(Statement(report, sentence, worth.item(sentence), vector))
    if len(reports) > 1:
        _compare(statements)
    return statements


def bigram_weights(statements: Sequence[Statement]) -> dict[Bigram, float]:
    """Each report gives a bigram one vote, as strong as its best clause; a title adds one."""
    votes: defaultdict[Report, dict[Bigram, float]] = defaultdict(dict)
    for statement in statements:
        report, own = statement.report, votes[statement.report]
        strengths = _strengths(report)
        for clause in report.clauses_of(statement.sentence):
            strength = strengths.item(clause) * statement.support**0.25
            for bigram in bigrams_of(report.clause(clause)):
                own[bigram] = max(own.get(bigram, 0), strength)
    weights: defaultdict[Bigram, float] = defaultdict(float)
    for report, own in votes.items():
        for bigram in bigrams_of(report.article.document.title):
            own[bigram] = own.get(bigram, 0) + 1
        for bigram, strength in own.items():
            weights[bigram] += strength / len(votes)
    return dict(weights)


def _clause_worth(report: Report) -> Floats:
    return report.worth.news + _SUMMARY * report.worth.summary


def _strengths(report: Report) -> Floats:
    clauses = report.article.document.clauses
    density = _clause_worth(report) / (clauses.end - clauses.start)
    strengths: Floats = (density / density.max()) ** 0.5 + _LEAST_VOTE
    return strengths


def _compare(statements: Sequence[Statement]) -> None:
    """TextRank, with edges only between reports, where a likeness is real evidence."""
    vectors = np.array([statement.vector for statement in statements], np.float64)
    numbers: dict[Report, int] = {}
    owners = np.array([numbers.setdefault(s.report, len(numbers)) for s in statements])
    weight = np.array([statement.worth for statement in statements]) ** 0.25
    echoes = np.zeros(len(statements))

    def graph(subset: Subset) -> Floats:
        cosines = vectors[subset].dot(vectors[subset].T) * (owners[subset, None] != owners[subset])
        echoes[subset] = cosines.max(axis=1)
        edges: Floats = np.maximum(cosines - _UNRELATED, 0) * weight[subset, None] * weight[subset]
        return edges

    scores = rank_sentences(graph, len(statements))
    story = unit((scores * weight).dot(vectors))
    found = np.array([scores / scores.max(), echoes, vectors.dot(story)]).round(4).T.tolist()
    for statement, numbers_of_it in zip(statements, found, strict=True):
        statement.support, statement.echo, statement.centrality = numbers_of_it
