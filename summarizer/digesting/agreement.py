"""What the reports agree is the news: sentences by the word-vector graph, and their wording."""

from collections import Counter, defaultdict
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
_COUNTED = 5000  # Characters of a report.
_UNRELATED = 0.15  # A cosine up to this is no edge.
_SUMMARY = 0.3  # The weight of a clause's share of the summary, beside its share of the news.
_STORY_WORDS = 15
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
    words: frozenset[str]
    support: float = 1.0  # From other reports, up to 1.
    echo: float = 1.0  # Its cosine with the likest sentence of another report.
    is_on_story: bool = True  # It uses one of the words that the story is known by.
    follows_story: bool = True  # So does the sentence before it.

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
        best += map(report.cutter.sentence_of, report.truth.answers[:2])
        for sentence in sorted(set(best)):
            first, stop = tokens.sentence.searchsorted([sentence, sentence + 1])
            used = tokens.word[first:stop]
            own = frozenset([tokens.words[word] for word in used.tolist()])
            vector = unit(words[used].sum(axis=0))
            statements.append(Statement(report, sentence, worth.item(sentence), vector, own))
    if len(reports) > 1:
        _compare(statements)
        names = _story_words(statements)
        for statement in statements:
            statement.is_on_story = not names.isdisjoint(statement.words)
        for before, statement in pairwise(statements):
            statement.follows_story = before.is_on_story and before.report is statement.report
    return statements


def bigram_weights(statements: Sequence[Statement]) -> dict[Bigram, float]:
    """Each report gives a bigram one vote, as strong as its best clause; a title adds one.

    A bigram that its reports use again and again counts for more.
    """
    votes: defaultdict[Report, dict[Bigram, float]] = defaultdict(dict)
    for statement in statements:
        report, own = statement.report, votes[statement.report]
        strengths = _strengths(report)
        for clause in report.clauses_of(statement.sentence):
            strength = strengths.item(clause) * statement.support**0.25
            for bigram in bigrams_of(report.clause(clause)):
                own[bigram] = max(own.get(bigram, 0), strength)
    weights: defaultdict[Bigram, float] = defaultdict(float)
    uses: Counter[Bigram] = Counter()
    users: Counter[Bigram] = Counter()
    for report, own in votes.items():
        counts = Counter(pairwise(words_of(report.article.document.body[:_COUNTED])))
        uses.update(counts)
        users.update(counts.keys())
        for bigram in bigrams_of(report.article.document.title):
            own[bigram] = own.get(bigram, 0) + 1
        for bigram, strength in own.items():
            weights[bigram] += strength / len(votes)
    # The powers are from a regression on the wording of headlines.
    return {
        bigram: vote**1.2 * ((uses[bigram] + 1) / (users[bigram] + 1)) ** 0.6
        for bigram, vote in weights.items()
    }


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
    found = np.array([scores / scores.max(), echoes]).round(4).T.tolist()
    for statement, (support, echo) in zip(statements, found, strict=True):
        statement.support, statement.echo = support, echo


def _story_words(statements: Sequence[Statement]) -> set[str]:
    """Those that are rare in other news, and common in what these reports agree on."""
    uses: defaultdict[str, float] = defaultdict(float)
    for statement in statements:
        for word in statement.words:
            uses[word] += statement.worth**0.5 * statement.support * (len(word) > 1)
    words, model = sorted(uses), statements[0].report.article.model
    scores = np.array([uses[word] for word in words]) * model.idf[model.rows(words)] ** 2
    return {words[place] for place in (-scores.round(6)).argsort(kind="stable")[:_STORY_WORDS]}
