"""TextRank over nouns, whose edges are the cosines of their counts by sentence.

From a Korean tutorial system. We never build a large word-by-word matrix: it is applied as the
product of the sentence-by-word matrix and its transpose.
"""

from dataclasses import dataclass

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.article import Article
from summarizer.keyword_methods.base import Keyword, KeywordMethod
from summarizer.keyword_methods.passage import Passage, Runs
from summarizer.ranking.graphs import Matrix, count_matrix
from summarizer.ranking.textrank import SOLVED_UP_TO, textrank


@dataclass(frozen=True)
class CooccurrenceKeywords(KeywordMethod):
    """Nouns, by TextRank over the sentences that they share."""

    name = "cooccurrence"

    def keywords(self, article: Article, top: int) -> list[Keyword]:
        passage = Passage(article.with_short_sentences_joined())
        if not len(places := passage.nouns()):
            return []
        numbers, firsts = passage.numbered(places)
        counts = count_matrix(passage.line[places], numbers, (article.size + 1, len(firsts)))
        graph = _Cosines(counts * (counts * counts).sum(axis=0) ** -0.5)
        small = isinstance(counts, np.ndarray) and len(firsts) <= SOLVED_UP_TO
        scores = textrank(graph @ np.eye(len(firsts)) if small else graph)
        return passage.best(Runs(firsts, firsts + 1), scores, top)


class _Cosines:
    """Of columns of unit length, without each one's cosine with itself."""

    def __init__(self, columns: Matrix) -> None:
        self._columns, self._rows = columns, columns.T
        self.shape = (columns.shape[1],) * 2

    def __matmul__(self, vectors: Floats) -> Floats:
        products: Floats = (self._rows @ (self._columns @ vectors) - vectors).round(12)
        return products
