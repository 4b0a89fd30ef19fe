"""TextRank over nouns and adjectives, with adjacent keywords merged into phrases.

Mihalcea and Tarau, TextRank: Bringing Order into Texts (2004). They list every phrase; to give
the best few, we score a phrase by the sum of its words.
"""

import math
from dataclasses import dataclass

import numpy as np

from summarizer.keyword_methods.base import Keyword, KeywordMethod
from summarizer.keyword_methods.passage import Passage
from summarizer.languages.base import NOUNS, Pos
from summarizer.model.article import Article
from summarizer.ranking.textrank import textrank
from summarizer.settings import setting


@dataclass(frozen=True)
class TextRankKeywords(KeywordMethod):
    name = "textrank"

    share: float = setting(1 / 3, "the share of the graph's words that is kept", most=1)

    def keywords(self, article: Article, top: int) -> list[Keyword]:
        passage = Passage(article)
        if not (places := passage.of_kind(*NOUNS, Pos.ADJECTIVE)):
            return []
        numbers, firsts, graph = passage.neighbours(places)
        scores = textrank(graph.sign()).round(6)
        kept = set(
            np.argsort(-scores, kind="stable")[: math.ceil(self.share * len(firsts))].tolist()
        )
        weight = {
            place: scores.item(n) for place, n in zip(places, numbers, strict=True) if n in kept
        }
        phrases, _ = passage.first_uses(passage.runs(weight))
        return passage.best(
            {run: sum(weight[i] for i in range(*run)) for run in phrases.values()}, top
        )
