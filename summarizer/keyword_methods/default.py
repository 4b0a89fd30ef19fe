"""Tags for news, from the reader's spans; and key phrases for what it takes for a paper."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from summarizer._util.arrays import Floats
from summarizer.article import Article
from summarizer.desk.outputs import RATINGS
from summarizer.desk.reader import fitted
from summarizer.keyword_methods.base import Keyword, KeywordMethod
from summarizer.keyword_methods.papers import key_phrases
from summarizer.keyword_methods.spans import FEATURES, Candidate, Spans
from summarizer.ranking.network import Network

_PAPER = RATINGS.index("paper")
_OPENING_CLAUSES = 30
_LIKE_A_PAPER = -2.5  # In log odds. The reader has seen forty times as much news.
_LEAST = 0.04  # Of the best score.
_ON_ITS_OWN = 2  # Uses of each, where a tag is the start of another: 香港 beside 香港国安法.


@dataclass(frozen=True)
class DefaultKeywords(KeywordMethod):
    """An editor's tags for news, and key phrases for a paper."""

    name = "default"

    def keywords(self, article: Article, top: int) -> list[Keyword]:
        if article.document.clauses.ratings[:_OPENING_CLAUSES, _PAPER].mean() > _LIKE_A_PAPER:
            return key_phrases(article, top)
        spans = Spans(article)
        if not (candidates := spans.candidates(top)):
            return []
        return distinct(spans, candidates, _network()(spans.features(candidates)), top)


def distinct(
    spans: Spans, candidates: Sequence[Candidate], odds: Floats, top: int
) -> list[Keyword]:
    """Best first, leaving out scraps, and each that names the same thing as a better one."""
    scores = (odds / odds.sum()).astype(float).round(6)
    found: dict[str, Keyword] = {}
    least = _LEAST * scores.max()
    for place in (-scores).argsort(kind="stable").tolist():
        tag, score = candidates[place], scores.item(place)
        if len(found) == top or score < least:
            break
        pairs = (sorted((tag.folded, other), key=len) for other in found)
        if not (any(_is_same(spans.folded, *pair) for pair in pairs) or spans.is_scrap(tag)):
            found[tag.folded] = Keyword(tag.text, score)
    return list(found.values())


def _is_same(folded: str, short: str, long: str) -> bool:
    """One is a part, a plural or a short form of the other, or they overlap in the text."""
    if short in long:
        alone = folded.count(short) - folded.count(long)
        are_used = min(alone, folded.count(long)) >= _ON_ITS_OWN
        return not (long.startswith(short) and len(long) - len(short) > 2 and are_used)
    if short.isascii():
        if short == "".join([word[0] for word in long.split() if len(word) > 3]):
            return True
    elif short[0] == long[0] and re.match(".*?".join(map(re.escape, short)), long):  # 北大
        return True
    return any(
        first.endswith(second[:size]) and first + second[size:] in folded
        for first, second in ((short, long), (long, short))
        if second[0] in first
        for size in range(2, len(short))
    )


@cache
def _network() -> Network:
    return Network.from_weights(fitted()["tags"], FEATURES)
