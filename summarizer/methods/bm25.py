"""TextRank whose edges are BM25 scores, with the article's sentences as the collection.

Barrios, López, Argerich and Wachenchauzer (2016). We use the IDF that is never negative, and
average the two directions of an edge.
"""

from dataclasses import dataclass

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.article import Article
from summarizer.methods.textrank import GraphMethod
from summarizer.ranking.graphs import dense
from summarizer.ranking.textrank import Subset, rank_sentences
from summarizer.selection import Ranking
from summarizer.settings import setting


@dataclass(frozen=True)
class Bm25(GraphMethod):
    """TextRank over BM25 scores between sentences."""

    name = "bm25"

    k1: float = setting(1.2, "how slowly a repeated word's weight levels off", most=100)
    b: float = setting(0.75, "how much a sentence's length counts against it", most=1)

    def rank(self, article: Article) -> Ranking:
        matches = article.weighted_counts(self._token_weights(article))

        def graph(subset: Subset) -> Floats:
            scores = dense(article.counts[subset] @ matches[subset].T)
            return (scores + scores.T) / 2

        scores = rank_sentences(graph, article.size, self.damping)
        return Ranking(scores, {"textrank": scores})

    def _token_weights(self, article: Article) -> Floats:
        """A word's tokens in one sentence add up to its BM25 weight there."""
        tokens = article.tokens
        holders = article.presence.sum(axis=0)
        idf = np.log1p((article.size - holders + 0.5) / (holders + 0.5))
        length = article.counts.sum(axis=1)
        saturation = self.k1 * (1 - self.b + self.b * length / (length.mean() or 1))
        frequency = article.counts[tokens.sentence, tokens.word] if len(idf) else 0
        weights: Floats = (
            idf[tokens.word] * (self.k1 + 1) / (frequency + saturation[tokens.sentence])
        )
        return weights
