"""What a keyword method provides."""

from dataclasses import dataclass

from summarizer.article import Article
from summarizer.settings import Settings


@dataclass(frozen=True, slots=True)
class Keyword:
    """A keyword as the article spells it, with its score."""

    text: str
    score: float
    implied: bool = False  # The article never uses it.


@dataclass(frozen=True)
class KeywordMethod(Settings):
    def find(self, article: Article, top: int) -> list[Keyword]:
        return self.keywords(article, top) if article.size else []

    def keywords(self, article: Article, top: int) -> list[Keyword]:
        """At most `top`, best first. The article has at least one sentence."""
        raise NotImplementedError
