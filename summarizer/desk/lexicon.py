"""The units and bigrams that a reader has vectors for."""

import numpy as np

from summarizer._util.arrays import Ints

_BITS = 21


def keys_of(grams: Ints) -> Ints:
    """Short hashes of each unit and of its bigram, from `Units.grams`."""
    keys: Ints = (grams[:2].view(np.uint64) >> (64 - _BITS)).view(np.int64)
    return keys


class Lexicon:
    def __init__(self, keys: Ints) -> None:
        self.keys = keys
        self._rows = np.zeros(1 << _BITS, dtype=np.uint16)
        self._rows[keys] = np.arange(1, len(keys) + 1)

    def rows(self, grams: Ints) -> Ints:
        """Of each unit and of its bigram. Row 0 is for what is unknown."""
        return self._rows.take(keys_of(grams))
