"""What a summary method provides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from summarizer.article import Article
from summarizer.selection import Budget, Cutter, Form, Ranking, select
from summarizer.selection.base import DECIMALS
from summarizer.selection.review import review
from summarizer.settings import Settings
from summarizer.text.document import Sentence, Span

HEAVIEST = 1000  # The most that a user may set a weight to.

_SCALE = 10**DECIMALS


@dataclass(slots=True)
class Draft:
    """A summary whose details are worked out only if asked for: most callers want the text."""

    text: str = ""
    sentences: Callable[[], tuple[Sentence, ...]] = tuple
    review: Callable[[], tuple[str, ...]] = lambda: ("no_prose",)
    truncated: bool = False
    generated: bool = False


@dataclass(frozen=True)
class Method(Settings):
    """Most methods define only `rank`. Every article that a method gets has a sentence."""

    neural: ClassVar[bool] = False  # It needs PyTorch, and is slow even on a short article.

    def rank(self, article: Article) -> Ranking:
        raise NotImplementedError

    def rank_many(self, articles: Sequence[Article]) -> list[Ranking]:
        return [self.rank(article) for article in articles]

    def summarize(self, articles: Sequence[Article], budget: Budget) -> list[Draft]:
        rankings = zip(articles, self.rank_many(articles), strict=True)
        return [drafted(article, ranking, budget) for article, ranking in rankings]

    def workers(self, asked: int | None) -> int | None:
        """How many processes share a batch; None is one for each core."""
        return asked

    def candidates(self, article: Article) -> list[Sentence]:
        (ranking,) = self.rank_many([article])
        cutter = Cutter(article)
        return [scored_sentence(cutter, ranking, cutter.whole(n)) for n in range(article.size)]


def drafted(article: Article, ranking: Ranking, budget: Budget) -> Draft:
    cutter, forms = select(article, ranking, budget)
    # A stop is added only to keep two sentences apart.
    printed = [cutter.printed(form, is_last=form is forms[-1]) for form in forms]
    return Draft(
        article.language.joiner.join([text for text, _ in printed]),
        lambda: tuple(map(partial(scored_sentence, cutter, ranking), forms, printed)),
        lambda: review(cutter, forms),
        any(map(cutter.is_shortened, forms)),
    )


def scored_sentence(
    cutter: Cutter, ranking: Ranking, form: Form, printed: tuple[str, list[Span]] | None = None
) -> Sentence:
    text, number = cutter.article.document.text, form.sentence
    kept, spans = printed or cutter.printed(form)
    return text.sentence(
        cutter.spans[number],
        kept=kept,
        spans=tuple(map(text.in_source, spans)),
        score=ranking.scores.item(number),
        # Several times as fast as rounding to decimals.
        factors={
            name: round(f.item(number) * _SCALE) / _SCALE for name, f in ranking.factors.items()
        },
    )
