"""TextRank over the cosines of the sentences' TF-IDF vectors of nouns.

From a Korean tutorial system, with scikit-learn's smoothed IDF. It joins a short sentence to the
one before; we do so only within a paragraph.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from summarizer._util.arrays import Ints
from summarizer.article import Article
from summarizer.keyword_methods.passage import Passage
from summarizer.methods.base import Draft
from summarizer.methods.textrank import GraphMethod
from summarizer.ranking.graphs import cosine_graph, count_matrix
from summarizer.ranking.textrank import rank_sentences
from summarizer.selection import Budget, Ranking
from summarizer.text.document import Sentence


@dataclass(frozen=True)
class Tfidf(GraphMethod):
    """TextRank over TF-IDF vectors of nouns."""

    name = "tfidf"

    def rank(self, article: Article) -> Ranking:
        passage = Passage(article)
        return tfidf_ranking(article, passage, passage.nouns(), self.damping)

    def summarize(self, articles: Sequence[Article], budget: Budget) -> list[Draft]:
        return super().summarize(
            [article.with_short_sentences_joined() for article in articles], budget
        )

    def candidates(self, article: Article) -> list[Sentence]:
        return super().candidates(article.with_short_sentences_joined())


def tfidf_ranking(article: Article, passage: Passage, places: Ints, damping: float) -> Ranking:
    """Over the passage's words at `places`, apart from those of its title."""
    places = places[passage.line[places] > 0]
    numbers, firsts = passage.numbered(places)
    counts = count_matrix(passage.line[places] - 1, numbers, (article.size, len(firsts)))
    idf = np.log((1 + article.size) / (1 + (counts > 0).sum(axis=0))) + 1
    weights = count_matrix(passage.line[places] - 1, numbers, counts.shape, idf[numbers])
    scores = rank_sentences(cosine_graph(weights), article.size, damping)
    return Ranking(scores, {"textrank": scores})
