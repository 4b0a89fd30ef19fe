"""What a summary method provides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from summarizer.article import Article
from summarizer.selection import Budget, Cutter, Piece, Ranking, select
from summarizer.selection.base import DECIMALS
from summarizer.settings import Settings
from summarizer.text.document import Sentence

HEAVIEST = 1000  # The most that a user may set a weight to.

_SCALE = 10**DECIMALS


@dataclass(slots=True)
class Extract:
    text: str = ""
    sentences: Callable[[], tuple[Sentence, ...]] = tuple  # Most callers want only the text.
    truncated: bool = False
    generated: bool = False


@dataclass(frozen=True)
class Method(Settings):
    """Most methods define only `rank`. Every article that a method gets has a sentence."""

    uses: ClassVar[tuple[str, ...]] = ()  # The arrays of an `Article` that `rank` reads.
    neural: ClassVar[bool] = False  # It needs PyTorch, and is slow even on a short article.

    def rank(self, article: Article) -> Ranking:
        raise NotImplementedError

    def rank_many(self, articles: Sequence[Article]) -> list[Ranking]:
        # One stage for every article, then the next, keeps each in the processor's cache.
        for array in self.uses:
            for article in articles:
                getattr(article, array)
        return [self.rank(article) for article in articles]

    def summarize(self, articles: Sequence[Article], budget: Budget) -> list[Extract]:
        rankings = zip(articles, self.rank_many(articles), strict=True)
        return [extract(article, ranking, budget) for article, ranking in rankings]

    def candidates(self, article: Article) -> list[Sentence]:
        (ranking,) = self.rank_many([article])
        cutter = Cutter(article, compress=False)
        return [
            scored_sentence(article, ranking, cutter.whole(number))
            for number in range(article.size)
        ]


def extract(article: Article, ranking: Ranking, budget: Budget) -> Extract:
    pieces = select(article, ranking, budget)
    # A stop is added only to keep two sentences apart.
    if pieces[-1].ending and not pieces[-1].shortened:
        pieces[-1] = pieces[-1]._replace(ending="")
    plain = article.document.text.plain
    return Extract(
        article.language.joiner.join([piece.printed(plain) for piece in pieces]),
        lambda: tuple([scored_sentence(article, ranking, piece) for piece in pieces]),
        any(piece.shortened for piece in pieces),
    )


def scored_sentence(article: Article, ranking: Ranking, piece: Piece) -> Sentence:
    text, number = article.document.text, piece.sentence
    return text.sentence(
        article.document.spans[number],
        kept=piece.printed(text.plain),
        spans=tuple(map(text.in_source, piece.spans)),
        score=ranking.scores.item(number),
        # Several times as fast as rounding to decimals.
        factors={
            name: round(f.item(number) * _SCALE) / _SCALE for name, f in ranking.factors.items()
        },
    )
