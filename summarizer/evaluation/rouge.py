"""ROUGE-1, -2 and -L (Lin, 2004), as F1."""

from collections import Counter
from collections.abc import Hashable, Iterable
from itertools import pairwise

from summarizer.text.bigrams import words_of

METRICS = ("rouge1", "rouge2", "rougeL")


def tokens(text: str) -> list[str]:
    """Each Han character, each Hangul syllable, and each run of Latin letters and digits."""
    return words_of(text.lower())


def rouge(summary: str, reference: str) -> tuple[float, float, float]:
    ours, theirs = tokens(summary), tokens(reference)
    longest = 2 * _common_subsequence(ours, theirs) / max(len(ours) + len(theirs), 1)
    return overlap_f1(ours, theirs), overlap_f1(pairwise(ours), pairwise(theirs)), longest


def overlap_f1(ours: Iterable[Hashable], theirs: Iterable[Hashable]) -> float:
    first, second = Counter(ours), Counter(theirs)
    return 2 * (first & second).total() / max(first.total() + second.total(), 1)


def _common_subsequence(first: list[str], second: list[str]) -> int:
    """The length of the longest, with a row of the usual table held in one integer (Hyyrö)."""
    places: dict[str, int] = {}
    for place, token in enumerate(first):
        places[token] = places.get(token, 0) | 1 << place
    row = ones = (1 << len(first)) - 1
    for token in second:
        matches = row & places.get(token, 0)
        row = ((row + matches) | (row - matches)) & ones
    return len(first) - row.bit_count()
