"""A site's own tags, from `summarizer-train tags`, whether or not the article uses the word."""

from dataclasses import dataclass

from summarizer._util.arrays import chance
from summarizer.article import Article
from summarizer.errors import ModelError, check_choice
from summarizer.keyword_methods.base import Keyword, KeywordMethod
from summarizer.model.site_tags import terms_of
from summarizer.related import word_counts
from summarizer.settings import setting

_HEADLINE = 50  # Characters of Chinese.
_SHARPNESS = 3  # A margin of 1, which fitting aims at, becomes a score of 0.95.


@dataclass(frozen=True)
class SiteKeywords(KeywordMethod):
    """Tags from the site's own list, whether or not the article uses their words."""

    name = "site"

    least: float = setting(0.5, "the score that every tag but the best must reach", most=1)
    among: tuple[str, ...] = setting((), "choose only among these tags")

    def keywords(self, article: Article, top: int) -> list[Keyword]:
        if (site := article.model.site_tags) is None:
            raise ModelError(
                "the method 'site' needs a model with a site's own tags; "
                "make one with `summarizer-train tags`, and pass it as the model"
            )
        for tag in self.among:
            check_choice("tag", tag, site.tags)
        folded = tagged_text(article)
        margins = site.margins(terms_of(folded), word_counts(article))
        scores = chance(_SHARPNESS * margins).astype(float).round(6)
        ranked = [
            (site.tags[place], scores.item(place))
            for place in (-scores).argsort(kind="stable").tolist()
            if not self.among or site.tags[place] in self.among
        ]
        return [
            Keyword(tag, score, implied=article.language.fold(tag) not in folded)
            for rank, (tag, score) in enumerate(ranked[:top])
            if not rank or score >= self.least
        ]


def tagged_text(article: Article) -> str:
    """A headline is read whole: what would be junk in an article says much about it."""
    document = article.document
    is_headline = len(document.text.folded) <= _HEADLINE * article.language.stretch
    return f"{document.title}\n{document.text.folded if is_headline else document.body}"
