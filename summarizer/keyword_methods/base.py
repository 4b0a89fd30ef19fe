"""What a keyword method provides."""

from dataclasses import dataclass

from summarizer.article import Article
from summarizer.settings import Settings
from summarizer.text.folding import without_look_alikes


@dataclass(frozen=True, slots=True)
class Keyword:
    """A keyword as the article spells it, with its score."""

    text: str
    score: float
    implied: bool = False  # The article never uses it.


@dataclass(frozen=True)
class KeywordMethod(Settings):
    def find(self, article: Article, top: int) -> list[Keyword]:
        found = self.keywords(article, top) if article.size else []
        # With a radical in place of its character, a tag would match no other article's.
        return [Keyword(without_look_alikes(k.text), k.score, k.implied) for k in found]

    def keywords(self, article: Article, top: int) -> list[Keyword]:
        """At most `top`, best first. The article has at least one sentence."""
        raise NotImplementedError
