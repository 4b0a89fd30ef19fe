"""The reasons for an editor to look at a summary before it is printed."""

import math
from itertools import pairwise

from summarizer._util.arrays import chance
from summarizer.selection.base import Worth
from summarizer.selection.forms import Cutter, Form
from summarizer.selection.truth import Truth
from summarizer.text.bigrams import words_of

REASONS = ("title_missing", "denial", "forced_cut", "no_prose", "generated", "low_confidence")

_LEAST_CONFIDENCE = 0.5
_LEAST_OF_TITLE = 0.2
_SHORTEST_TITLE = 4  # Bigrams that the article shares with it.


def review(cutter: Cutter, forms: list[Form]) -> tuple[str, ...]:
    found = {
        "title_missing": _misses_title(cutter, forms),
        "denial": Truth(cutter).may_mislead(forms),
        "forced_cut": any(form.forced for form in forms),
        "no_prose": not cutter.article.document.has_prose,
        "low_confidence": confidence(cutter, forms) < _LEAST_CONFIDENCE,
    }
    return tuple(reason for reason in REASONS if found.get(reason))


def confidence(cutter: Cutter, forms: list[Form]) -> float:
    """About the chance that it holds the news, opens well, has no junk, and is cut safely."""
    clauses = [clause for form in forms for clause in form.clauses]
    news = Worth.of(cutter.article).news.take(clauses).sum()
    clean = chance(-cutter.article.document.clauses.junk.take(clauses)).prod()
    opening = cutter.chances["opening"][clauses[0]]
    return float(min(news / 0.8, 1) * clean * opening * math.prod(form.safety for form in forms))


def _misses_title(cutter: Cutter, forms: list[Form]) -> bool:
    document = cutter.article.document
    if not document.title:
        return False
    told = set(pairwise(words_of(document.title))) & set(pairwise(words_of(document.body[:5000])))
    kept = told & set(pairwise(words_of(" ".join(map(cutter.text, forms)))))
    return len(told) >= _SHORTEST_TITLE and len(kept) < _LEAST_OF_TITLE * len(told)
