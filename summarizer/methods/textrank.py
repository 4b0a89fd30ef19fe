"""Classic TextRank: an edge counts the content words that two sentences share.

Mihalcea and Tarau, TextRank: Bringing Order into Texts (2004). They divide by the sum of the
logs of the sentences' lengths; we add 1 to each length, so that one-word sentences have an edge.
"""

from dataclasses import dataclass

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.article import Article
from summarizer.methods.base import Method
from summarizer.ranking.graphs import dot_graph
from summarizer.ranking.textrank import DAMPING, Subset, rank_sentences
from summarizer.selection import Ranking
from summarizer.settings import setting


@dataclass(frozen=True)
class GraphMethod(Method):
    damping: float = setting(DAMPING, "TextRank's damping factor", most=0.99)


@dataclass(frozen=True)
class TextRank(GraphMethod):
    """TextRank over the words that sentences share."""

    name = "textrank"

    def rank(self, article: Article) -> Ranking:
        shared = dot_graph(article.presence)
        log_length = np.log1p(np.maximum(article.counts.sum(axis=1), 1))

        def graph(subset: Subset) -> Floats:
            weights = shared(subset)
            weights /= np.add.outer(log_length[subset], log_length[subset])
            return weights

        scores = rank_sentences(graph, article.size, self.damping)
        return Ranking(scores, {"textrank": scores})
