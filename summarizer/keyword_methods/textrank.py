"""TextRank over nouns and adjectives, with adjacent keywords merged into phrases.

Mihalcea and Tarau, TextRank: Bringing Order into Texts (2004). They list every phrase; to give
the best few, we score a phrase by the sum of its words.
"""

import math
from dataclasses import dataclass

import numpy as np

from summarizer.article import Article
from summarizer.keyword_methods.base import Keyword, KeywordMethod
from summarizer.keyword_methods.passage import Passage
from summarizer.ranking.textrank import textrank
from summarizer.settings import setting
from summarizer.text.language import NOUNS, Pos


@dataclass(frozen=True)
class TextRankKeywords(KeywordMethod):
    """Phrases of neighbouring words that TextRank rates highly."""

    name = "textrank"

    share: float = setting(1 / 3, "the share of the graph's words that is kept", most=1)

    def keywords(self, article: Article, top: int) -> list[Keyword]:
        passage = Passage(article)
        if not len(places := passage.of_kind(*NOUNS, Pos.ADJECTIVE)):
            return []
        numbers, firsts, graph = passage.neighbours(places)
        scores = textrank((graph > 0).astype(np.float64)).round(6)
        scores[np.argsort(-scores, kind="stable")[math.ceil(self.share * len(firsts)) :]] = 0
        weight = np.zeros(passage.size + 1)
        weight[places + 1] = scores.take(numbers)
        runs = passage.runs(weight[1:].nonzero()[0])
        runs, before = runs.take(passage.phrases(runs)[1]), weight.cumsum()
        return passage.best(runs, before[runs.stop] - before[runs.start], top)
