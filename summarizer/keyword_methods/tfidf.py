"""Nouns by their count in the article times their inverse document frequency in the model."""

from dataclasses import dataclass

import numpy as np

from summarizer.article import Article
from summarizer.keyword_methods.base import Keyword, KeywordMethod
from summarizer.keyword_methods.passage import Passage, Runs


@dataclass(frozen=True)
class TfidfKeywords(KeywordMethod):
    """Nouns by their count times the model's IDF."""

    name = "tfidf"

    def keywords(self, article: Article, top: int) -> list[Keyword]:
        passage = Passage(article)
        numbers, firsts = passage.numbered(passage.nouns())
        scores = np.bincount(numbers) * passage.idf(firsts) / max(len(numbers), 1)
        return passage.best(Runs(firsts, firsts + 1), scores, top)
