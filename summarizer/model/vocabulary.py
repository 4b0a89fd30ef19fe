"""Look up many words at once.

A dict of this size makes four trips to main memory for each word, one after another. Here the
words' hashes lie in one array, and the trips overlap.
"""

from collections.abc import Sequence

import numpy as np

from summarizer._util.arrays import Ints

_LONGEST_PART, _LONGEST_WORD = 4, 40
_SIZES = [range(max(longest, 1), 0, -1) for longest in range(_LONGEST_PART + 1)]


class Vocabulary:
    """Python's hashes differ between processes, so this is never saved or pickled."""

    def __init__(self, words: Sequence[str]) -> None:
        self._pieces = dict(zip(words, range(len(words)), strict=True))  # For one at a time.
        self._bits = len(words).bit_length()
        # Each entry is a word's hash, with its row in the lowest bits.
        self._entries = np.sort(self._hashes(words) | np.arange(len(words), dtype=np.uint64))
        sizes = np.bincount(self._buckets(self._entries), minlength=1 << self._bits)
        self._starts = (sizes.cumsum() - sizes).astype(np.int32)
        self._steps = np.arange(sizes.max())[:, None]

    def rows(self, words: Sequence[str]) -> Ints:
        """Each word's row, or -1."""
        hashes = self._hashes(words)
        places = self._steps + self._starts.take(self._buckets(hashes))
        nearby = self._entries.take(places, mode="clip")
        nearby ^= hashes  # Of a word's own entry, this leaves only the row.
        rows: Ints = np.minimum.reduce(nearby).view(np.int64)
        rows[rows >> self._bits != 0] = -1
        return rows

    def parts(self, word: str) -> list[int]:
        """The rows of its longest known pieces. The letters of a Latin word mean nothing."""
        row_of, parts = self._pieces.get, []
        rest = "" if word.isascii() else word[:_LONGEST_WORD]
        while rest:
            for size in _SIZES[min(len(rest), len(word) - 1, _LONGEST_PART)]:
                if (row := row_of(rest[:size])) is not None:
                    parts.append(row)
                    break
            rest = rest[size:]
        return parts

    def _hashes(self, words: Sequence[str]) -> Ints:
        # Python hashes a string's bytes, which are the same for 捡 and "ac". Their lengths are not.
        hashes = np.fromiter(map(hash, words), np.int64, len(words))
        hashes += np.fromiter(map(len, words), np.int64, len(words))
        return (hashes << self._bits).view(np.uint64)

    def _buckets(self, hashes: Ints) -> Ints:
        return (hashes >> (64 - self._bits)).view(np.int64)
