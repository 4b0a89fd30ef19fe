"""What the selector is given."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from summarizer._util.arrays import Floats, chance
from summarizer.article import Article
from summarizer.errors import InvalidValue, check_count, check_number, check_type

DEFAULT_SENTENCES = 3
LINE, TEASER = 60, 120  # The two usual budgets, in characters of Chinese.
DECIMALS = 6  # Scores are rounded, so that no machine's last digit can decide a tie.


@dataclass(slots=True)
class Budget:
    sentences: int | None = None
    ratio: float | None = None
    max_chars: int | None = None
    compress: bool = False

    def __post_init__(self) -> None:
        if self.sentences is not None:
            check_count("sentences", self.sentences)
        if self.max_chars is not None:
            check_count("max_chars", self.max_chars)
        if self.ratio is not None:
            check_number("ratio", self.ratio, -math.inf)
            if not 0 < self.ratio <= 1:
                raise InvalidValue(f"ratio must be above 0 and at most 1, not {self.ratio}")
            if self.sentences is not None:
                raise InvalidValue("give sentences or ratio, not both")
        check_type("compress", self.compress, bool, "True or False")

    def count(self, available: int) -> int:
        """How many sentences a summary may have."""
        if self.ratio is not None:
            return max(1, math.ceil(round(self.ratio * available, 9)))  # 0.1 * 30 is over 3.
        return self.sentences or (available if self.max_chars else DEFAULT_SENTENCES)


class Worth(NamedTuple):
    """For each clause, its share of the main news and of a good summary. Each adds up to 1."""

    news: Floats
    summary: Floats

    @classmethod
    def of(cls, article: Article, shift: Floats | float = 0.0) -> "Worth":
        """From the reader's ratings. `shift` is added to the log odds of the two."""
        clauses = article.document.clauses
        shares = chance(clauses.ratings[:, :2].T.astype(np.float64) + shift)
        shares = (shares + 1e-9) * (clauses.end - clauses.start)
        return cls(*(shares / shares.sum(axis=1, keepdims=True)))


@dataclass(slots=True)
class Ranking:
    scores: Floats
    factors: Mapping[str, Floats] = field(default_factory=dict)
    # For MMR: each sentence's likeness, from 0 to 1, to the one given; and the score's weight.
    likeness: Callable[[int], Floats] | None = None
    relevance: float = 1.0
    worth: Worth | None = None  # With it, clauses are chosen by their worth, and guarded.
    coherent: bool = False  # Refuse near-duplicates, dangling references and bare lead-ins.
    contiguous: bool = False  # Stop at the first sentence that does not fit.

    def __post_init__(self) -> None:
        self.scores = self.scores.round(DECIMALS)

    def order(self) -> list[int]:
        """Best first; of equals, the earlier."""
        order: list[int] = (-self.scores).argsort(kind="stable").tolist()
        return order
