"""Nouns by their count in the article times their inverse document frequency in the model."""

from collections import Counter
from dataclasses import dataclass

from summarizer.keyword_methods.base import Keyword, KeywordMethod
from summarizer.keyword_methods.passage import Passage
from summarizer.model.article import Article


@dataclass(frozen=True)
class TfidfKeywords(KeywordMethod):
    name = "tfidf"

    def keywords(self, article: Article, top: int) -> list[Keyword]:
        passage = Passage(article)
        numbers, firsts = passage.numbered(passage.nouns())
        counts = Counter(numbers)
        weights = enumerate(zip(firsts, passage.idf(firsts), strict=True))
        return passage.best(
            {(i, i + 1): counts[n] * idf / len(numbers) for n, (i, idf) in weights}, top
        )
