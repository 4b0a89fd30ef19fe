"""TextRank over summed word vectors, rescored by position and by LDA keywords.

Xiao Yuanjun and Wu Guowen, 基于Gensim的摘要自动生成算法研究与实现. We count position over the
article, not the paragraph, and treat a negative cosine as no edge. The paper leaves `alpha`,
`beta` and `keywords` open.
"""

from dataclasses import dataclass

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.article import Article
from summarizer.keyword_methods.lda import likeliest
from summarizer.methods.base import HEAVIEST
from summarizer.methods.textrank import GraphMethod
from summarizer.ranking.graphs import cosine_graph, count_matrix
from summarizer.ranking.textrank import rank_sentences
from summarizer.selection import Ranking
from summarizer.settings import setting


@dataclass(frozen=True)
class Word2VecLda(GraphMethod):
    """TextRank over summed word vectors, times a position weight plus a keyword weight."""

    name = "word2vec-lda"

    head: float = setting(0.8, "position weight of the first alpha sentences", most=HEAVIEST)
    middle: float = setting(0.5, "position weight of the sentences between", most=HEAVIEST)
    tail: float = setting(0.2, "position weight of the last alpha sentences", most=HEAVIEST)
    alpha: int = setting(2, "sentences in the head, and in the tail")
    keyword_hit: float = setting(0.3, "keyword weight with beta keywords or more", most=HEAVIEST)
    keyword_miss: float = setting(0.2, "keyword weight with fewer", most=HEAVIEST)
    beta: int = setting(2, "keywords that a sentence must hold")
    keywords: int = setting(10, "how many LDA keywords to take", least=1)

    def rank(self, article: Article) -> Ranking:
        factors = self.factors(article)
        return Ranking(self.score(factors), factors)

    def factors(self, article: Article) -> dict[str, Floats]:
        vectors, probability = self._evidence(article)
        position = np.empty(article.size)
        position.fill(self.middle)
        position[max(article.size - self.alpha, 0) :] = self.tail
        position[: self.alpha] = self.head
        keywords = likeliest(article, probability, self.keywords)
        column = np.zeros(len(probability), dtype=np.intp)  # 0 is for every other word.
        column[keywords] = np.arange(1, len(keywords) + 1)
        tokens, shape = article.tokens, (article.size, len(keywords) + 1)
        held = (count_matrix(tokens.sentence, column.take(tokens.word), shape)[:, 1:] > 0).sum(1)
        return {
            "textrank": rank_sentences(cosine_graph(vectors), article.size, self.damping),
            "position": position,
            "keyword": np.where(held >= self.beta, self.keyword_hit, self.keyword_miss),
        }

    def _evidence(self, article: Article) -> tuple[Floats, Floats]:
        return article.sentence_vectors, article.topic_probability

    @staticmethod
    def score(factors: dict[str, Floats]) -> Floats:
        return factors["textrank"] * (factors["position"] + factors["keyword"])
