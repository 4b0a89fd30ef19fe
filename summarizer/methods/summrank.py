"""TextRank over BERT sentence vectors, times four factors, then MMR.

Shi Yuanbing, Zhou Jun and Wei Zhong, 一种基于TextRank的中文自动摘要方法. The paper leaves MMR's
weight open. To put them on one scale, we divide the scores by the best, and stretch the cosines to
span 0 to 1. Where there is no title, the first sentence stands in for it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from summarizer._util.arrays import Floats
from summarizer._util.extras import require
from summarizer.article import Article
from summarizer.methods.base import HEAVIEST
from summarizer.methods.textrank import GraphMethod
from summarizer.ranking.graphs import cosine_graph
from summarizer.ranking.textrank import rank_sentences
from summarizer.selection import Ranking
from summarizer.settings import setting
from summarizer.text.dictionary import find_words, folded_words

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_CUES = (
    *"指示 总而言之 综上所述 总之 总的来说 总体来看 由此可见 简而言之 概括起来".split(),
    *("요컨대", "결론적으로", "종합하면", "in conclusion", "in short", "in summary", "to sum up"),
)
_TITLE_KEYWORDS = 3


@dataclass(frozen=True)
class SummRank(GraphMethod):
    """TextRank over BERT vectors, with four factors and MMR. It needs the `neural` extra."""

    name = "summrank"
    neural = True

    encoder: str = setting(ENCODER, "a model's name on the hub, or its folder", local=True)
    cues: tuple[str, ...] = setting(_CUES, "words that announce a conclusion")
    names: tuple[str, ...] = setting((), "proper names that matter to you")
    relevance: float = setting(0.85, "MMR's weight on the score, against repetition", most=1)
    first_weight: float = setting(2.0, "factor of a paragraph's first sentence", most=HEAVIEST)
    last_weight: float = setting(1.3, "factor of its last", most=HEAVIEST)
    title_weight: float = setting(1.5, "factor with a keyword of the title", most=HEAVIEST)
    cue_weight: float = setting(1.4, "factor with a cue word", most=HEAVIEST)
    name_weight: float = setting(1.6, "factor with one of the names", most=HEAVIEST)

    def rank_many(self, articles: Sequence[Article]) -> list[Ranking]:
        vectors = self.vectors(articles)
        return [self.rank_vectors(*pair) for pair in zip(articles, vectors, strict=True)]

    def workers(self, asked: int | None) -> int | None:
        """Each would put its own encoder on the GPU."""
        return 1 if asked is None and require("torch", "neural").cuda.device_count() else asked

    def vectors(self, articles: Sequence[Article]) -> list[Floats]:
        from summarizer.neural.encoder import load_encoder

        sentences = [
            article.document.text.folded[start:end]
            for article in articles
            for start, end in article.document.spans
        ]
        edges = np.cumsum([article.size for article in articles[:-1]], dtype=np.intp)
        return np.split(load_encoder(self.encoder).encode(sentences), edges)

    def rank_vectors(self, article: Article, vectors: Floats) -> Ranking:
        factors = {
            "textrank": rank_sentences(cosine_graph(vectors), article.size, self.damping),
            "position": self._position(article),
            "title": _factor(article, _title_keywords(article), self.title_weight),
            "cue": _factor(article, self.cues, self.cue_weight),
            "name": _factor(article, self.names, self.name_weight),
        }
        units = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-30)

        def likeness(sentence: int) -> Floats:
            cosines = units @ units[sentence]
            stretched: Floats = (cosines - cosines.min()) / (1 + 1e-6 - cosines.min())
            return stretched

        scores = np.prod(list(factors.values()), axis=0)
        return Ranking(scores, factors, likeness, self.relevance, coherent=True)

    def _position(self, article: Article) -> Floats:
        folded, spans = article.document.text.folded, article.document.spans
        breaks = [folded.find("\n", a[1], b[0]) >= 0 for a, b in pairwise(spans)]
        last = np.where([*breaks, True], self.last_weight, 1.0)
        return np.where([True, *breaks], self.first_weight, last)


def _title_keywords(article: Article) -> list[str]:
    """Its rarest words: nearly every sentence holds one of the others."""
    document, tokenizer = article.document, article.tokenizer
    start, end = document.spans[0]
    title = document.title or document.text.folded[start:end]
    words = [
        word
        for word in dict.fromkeys(tokenizer.cut(title))
        if len(word) > 1 and word.isalnum() and word not in tokenizer.stopwords
    ]
    idf = article.model.idf[article.model.rows(words)]
    return [words[i] for i in np.argsort(-idf, kind="stable")[:_TITLE_KEYWORDS]]


def _factor(article: Article, words: Iterable[str], weight: float) -> Floats:
    """`weight` for each sentence that holds one of the words."""
    found = find_words(folded_words(words, article.language), article.document.body)
    return np.where(article.document.holding([start for start, _ in found]), weight, 1.0)
