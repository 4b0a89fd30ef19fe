"""TextRank over nouns, whose edges are the cosines of their counts by sentence.

From a Korean tutorial system. We never build the word-by-word matrix: it is applied as the
product of the sentence-by-word matrix and its transpose.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.linalg import LinearOperator

from summarizer.keyword_methods.base import Keyword, KeywordMethod
from summarizer.keyword_methods.passage import Passage
from summarizer.model.article import Article
from summarizer.ranking.textrank import textrank


@dataclass(frozen=True)
class CooccurrenceKeywords(KeywordMethod):
    name = "cooccurrence"

    def keywords(self, article: Article, top: int) -> list[Keyword]:
        passage = Passage(article.with_short_sentences_joined())
        if not (places := passage.nouns()):
            return []
        numbers, firsts = passage.numbered(places)
        counts = csr_array((np.ones(len(places)), ([passage.line[i] for i in places], numbers)))
        columns = csr_array(counts / np.sqrt((counts * counts).sum(axis=0)))
        rows = columns.T.tocsr()
        # Each word's cosine with itself is 1, and is taken out.
        graph = LinearOperator(
            (len(firsts),) * 2, lambda v: (rows @ (columns @ v) - v).round(12), dtype=float
        )
        scores = textrank(graph).tolist()
        return passage.best(
            {(i, i + 1): score for i, score in zip(firsts, scores, strict=True)}, top
        )
