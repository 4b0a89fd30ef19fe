"""Words by their probability under the article's topics: p(w|d) = sum over z of p(w|z) p(z|d).

Xiao Yuanjun and Wu Guowen, 基于Gensim的摘要自动生成算法研究与实现. We leave out words of one
character, which are seldom keywords.
"""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.article import Article
from summarizer.keyword_methods.base import Keyword, KeywordMethod
from summarizer.settings import setting

_DECIMALS = 9


@dataclass(frozen=True)
class LdaKeywords(KeywordMethod):
    """Words by their probability under the article's topics."""

    name = "lda"

    implied: bool = setting(False, "also list words of the article's topics that it never uses")

    def keywords(self, article: Article, top: int) -> list[Keyword]:
        probability = article.topic_probability.astype(float).round(_DECIMALS).tolist()
        found = [
            Keyword(article.spelling(w), probability[w])
            for w in likeliest(article, article.topic_probability, top)
        ]
        if self.implied and any(probability):
            found += _implied(article, top)
        return sorted(found, key=lambda keyword: -keyword.score)[:top]


def likeliest(article: Article, probability: Floats, count: int) -> list[int]:
    """The article's own words. Those that the model does not know come last."""
    words = article.tokens.words
    order = (-probability).argsort(kind="stable").tolist()
    return list(islice((word for word in order if len(words[word]) > 1), min(count, len(order))))


def _implied(article: Article, count: int) -> list[Keyword]:
    words, text = article.model.words, article.document.text
    probability = article.model.topics.probability(None, article.topic_mixture)
    probability = probability.astype(float).round(_DECIMALS)
    unused = (
        row
        for row in np.argsort(-probability, kind="stable")
        if len(word := words[row]) > 1
        and word not in article.tokenizer.stopwords
        and word not in text.folded
    )
    return [
        Keyword(article.language.spell_like(words[row], text.plain), float(probability[row]), True)
        for row in islice(unused, min(count, len(words)))
    ]
