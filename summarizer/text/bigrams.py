"""An article as overlapping pairs of units: Han characters, Hangul syllables and Latin words.

Pairs catch the names, figures and phrases that segmentation cuts up or drops, and they are what
two statements of one fact have in common.
"""

from dataclasses import dataclass

import numpy as np

from summarizer._util.arrays import Ints
from summarizer._util.groups import Groups, is_among
from summarizer.text.document import Document
from summarizer.text.folding import code_points

_OTHER, _LATIN, _SYLLABLE = 0, 1, 2
_KIND = np.zeros(0xD7A5, dtype=np.uint8)
_KIND[0x30:0x3A] = _KIND[0x61:0x7B] = _KIND[0xE0:0x250] = _LATIN
_KIND[0x3400:0xA000] = _KIND[0xAC00:0xD7A4] = _SYLLABLE
_MIX = np.int64(0x1E3779B97F4A7C15)  # Any large odd number; products wrap around.


@dataclass(slots=True)
class Pairs:
    """One entry for each unit of the article's sentences, paired with the unit before it."""

    offset: Ints  # In `Document.body`.
    sentence: Ints
    sizes: Ints  # Of each sentence.
    edges: Ints  # Sentence i has the entries from edges[i] up to edges[i + 1].
    unit_hashes: Ints
    pairs: Groups
    is_new: Ints  # False where the same sentence has had this pair already.

    @classmethod
    def of(cls, document: Document) -> "Pairs":
        hashes, offset = unit_hashes(document.body)
        edges = offset.searchsorted(document.starts)
        sizes = edges[1:] - edges[:-1]
        sentence = np.arange(len(sizes)).repeat(sizes)
        pairs = Groups.of(pair_hashes(hashes))
        return cls(offset, sentence, sizes, edges, hashes, pairs, pairs.first_with(sentence))

    def found_in(self, folded: str) -> tuple[Ints, Ints]:
        """For each entry, 1 if another text has its unit; and 1 if it has its pair."""
        units, _ = unit_hashes(folded)
        has_pair = is_among(pair_hashes(self.unit_hashes), pair_hashes(units))
        return is_among(self.unit_hashes, units).view(np.int8), has_pair.view(np.int8)


def unit_hashes(folded: str) -> tuple[Ints, Ints]:
    """A hash of each unit, and its offset."""
    codes = code_points(folded).astype(np.int64)
    kind = _KIND.take(codes, mode="clip")
    continues = ((kind[1:] & kind[:-1]) == _LATIN).nonzero()[0]
    # Each letter is mixed with the one before it, so that 12 and 21 differ.
    codes[1:][continues] += codes.take(continues) << 16
    codes *= _MIX
    codes ^= codes >> 29
    codes *= kind
    kind[1:][continues] = _OTHER
    offset = kind.nonzero()[0]
    return np.add.reduceat(codes, offset) * _MIX, offset


def pair_hashes(units: Ints) -> Ints:
    pairs = units.copy()
    pairs[1:] += units[:-1] * _MIX
    return pairs
