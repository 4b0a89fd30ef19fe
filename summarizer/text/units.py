"""A text as units: Han characters, Hangul syllables, marks, and whole Latin words or numbers."""

from typing import NamedTuple

import numpy as np

from summarizer._util.arrays import Ints
from summarizer.text.folding import code_points

SPACE, LATIN, SYLLABLE, MARK = range(4)
LONGEST_GRAM = 4

_KIND = np.full(0xD7A5, MARK, dtype=np.uint8)
_KIND[[0x0A, 0x20]] = SPACE
_KIND[0x30:0x3A] = _KIND[0x61:0x7B] = _KIND[0xE0:0x250] = LATIN
_KIND[0x3400:0xA000] = _KIND[0xAC00:0xD7A4] = SYLLABLE
_MIX = np.int64(0x1E3779B97F4A7C15)  # Any large odd number; products wrap around.


class Units(NamedTuple):
    codes: Ints  # Of the text's characters. Every other array has an entry for each unit.
    start: Ints
    end: Ints
    kind: Ints
    grams: Ints  # Row n holds the hash of the n + 1 units that end here.

    @classmethod
    def of(cls, folded: str) -> "Units":
        codes = code_points(folded)
        kind = _KIND.take(codes, mode="clip")
        is_latin = kind == LATIN
        joined = (is_latin[1:] & is_latin[:-1]).nonzero()[0]
        mixed = codes.astype(np.int64)
        # Each letter is mixed with the one before it, so that 12 and 21 differ.
        mixed[1:][joined] += mixed.take(joined) << 16
        mixed *= _MIX
        mixed ^= mixed >> 29
        opens = kind != SPACE
        mixed *= opens
        closes = opens.copy()
        opens[1:][joined] = closes[joined] = False
        start = opens.nonzero()[0]
        grams = np.empty((LONGEST_GRAM, len(start)), dtype=np.int64)
        grams[:] = np.add.reduceat(mixed, start) * _MIX
        for size in range(1, LONGEST_GRAM):
            grams[size, :1] += size << 60
            grams[size, 1:] += grams[size - 1, :-1] * _MIX
        return cls(codes, start, closes.nonzero()[0] + 1, kind.take(start), grams)


def bigram_hashes(hashes: Ints) -> Ints:
    return np.append(hashes[:1], hashes[1:] + hashes[:-1] * _MIX)
