"""The words of a model."""

from collections.abc import Sequence
from itertools import repeat

import numpy as np

from summarizer._util.arrays import Ints

_LONGEST_PART, _LONGEST_WORD = 4, 40
_SIZES = [range(max(longest, 1), 0, -1) for longest in range(_LONGEST_PART + 1)]


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self._row_of = dict(zip(words, range(len(words)), strict=True)).get

    def rows(self, words: Sequence[str]) -> Ints:
        """Each word's row, or -1."""
        return np.fromiter(map(self._row_of, words, repeat(-1)), np.intp, len(words))

    def parts(self, word: str) -> list[int]:
        """The rows of its longest known pieces. The letters of a Latin word mean nothing."""
        parts = []
        rest = "" if word.isascii() else word[:_LONGEST_WORD]
        while rest:
            for size in _SIZES[min(len(rest), len(word) - 1, _LONGEST_PART)]:
                if (row := self._row_of(rest[:size])) is not None:
                    parts.append(row)
                    break
            rest = rest[size:]
        return parts
