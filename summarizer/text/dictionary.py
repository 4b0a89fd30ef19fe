"""Find a user's words in a text."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from summarizer.text.document import Span
from summarizer.text.language import Language

_INSIDE_LATIN = re.compile(r"(?<=[a-z])[a-z]|(?<=\d)\d")


def folded_words(words: Iterable[str], language: Language) -> frozenset[str]:
    return frozenset(filter(None, (language.fold(w).replace("\n", " ").strip() for w in words)))


def find_words(words: frozenset[str], folded: str) -> list[Span]:
    """Longest first, without overlaps, and never as a part of a Latin word or a number."""
    return [
        (start, end)
        for _, start, end in (_automaton(words).find_matches_as_indexes(folded) if words else ())
        if not (_INSIDE_LATIN.match(folded, start) or _INSIDE_LATIN.match(folded, end))
    ]


@lru_cache(maxsize=16)
def _automaton(words: frozenset[str]) -> Any:
    from ahocorasick_rs import AhoCorasick, MatchKind

    return AhoCorasick(sorted(words), matchkind=MatchKind.LeftmostLongest)
