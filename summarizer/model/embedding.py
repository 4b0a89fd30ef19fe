"""Word vectors, and the vectors of texts that are made from them."""

import zlib
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np

from summarizer._util.arrays import Floats, Ints
from summarizer.model.vocabulary import Vocabulary
from summarizer.ranking.graphs import sums_by_row

_STAND_INS = 1024
_SAMPLE = 10_000  # Words.
# A small corpus crowds its words into a few directions. They are spread by the least of these
# powers, where 0.5 is whitening, that leaves them this share of the dimensions in effect.
_POWERS, _SPREAD = (0.25, 0.3, 0.35, 0.4, 0.45, 0.5), 0.75
_UNKNOWN_WEIGHT = 0.7  # A guessed vector counts for less than a rare word's own.


class Embedding:
    def __init__(self, words: list[str], vectors: Floats, idf: Floats, anchors: int) -> None:
        """`idf` has an extra last entry, for unknown words.

        The first `anchors` rows fix the centre and the axes, so that added words move no vector.
        """
        self.words, self.vectors, self.idf, self.anchors = words, vectors, idf, anchors
        self.vocabulary = Vocabulary(words)

    def __reduce__(self) -> tuple[Any, ...]:
        return Embedding, (self.words, self.vectors, self.idf, self.anchors)

    def word_vectors(self, rows: Ints, unknown: Mapping[int, str]) -> Floats:
        """Of the words that have no row, those in `unknown`, by place, are given a vector."""
        vectors = self._table.take(rows, axis=0)
        if parts := list(map(self._parts, unknown.values())):
            owners = np.arange(len(parts)).repeat(list(map(len, parts)))
            pieces = self._table.take(list(chain(*parts)), axis=0)
            vectors[list(unknown)] = sums_by_row(owners, np.arange(len(owners)), len(parts), pieces)
        return vectors

    def weighted(self, words: Sequence[str]) -> Floats:
        """Each word's direction, without what all words share, times how telling it is."""
        rows = self.vocabulary.rows(words)
        unknown = {place: words[place] for place in (rows < 0).nonzero()[0].tolist()}
        centre, axes = self._frame
        directions = unit((unit(self.word_vectors(rows, unknown)) - centre).dot(axes))
        weights = (self.idf.take(rows) + 0.1) * np.where(rows < 0, _UNKNOWN_WEIGHT, 1)
        weighted: Floats = directions * weights.astype(np.float32)[:, None]
        return weighted

    def text_vector(self, counts: Mapping[str, int]) -> Floats:
        """A unit vector for a bag of words; all zeros for an empty one."""
        uses = 1 + np.log(np.fromiter(counts.values(), np.float32, len(counts)))
        return unit(uses.dot(self.weighted(list(counts))))

    def _parts(self, word: str) -> list[int]:
        """An unknown word is the sum of its longest known pieces, or else of two stand-ins."""
        if parts := self.vocabulary.parts(word):
            return parts
        checksum, first = zlib.crc32(word.encode()), len(self.words)
        return [first + checksum % _STAND_INS, first + (checksum >> 16) % _STAND_INS]

    @cached_property
    def _frame(self) -> tuple[Floats, Floats]:
        common = unit(self._table[: self.anchors : 1 + self.anchors // _SAMPLE]).astype(np.float64)
        centre = common.mean(axis=0)
        spread, axes = np.linalg.eigh((common - centre).T.dot(common - centre))
        # A small vocabulary leaves some axes empty, which must not be blown up.
        spread = (spread / (spread.mean() + 1e-30)).clip(min=0.05)
        for power in _POWERS:
            left = spread ** (1 - 2 * power)
            if left.mean() ** 2 >= _SPREAD * (left**2).mean():
                break
        scale = spread**-power
        return centre.astype(np.float32), (axes * scale).dot(axes.T).astype(np.float32)

    @cached_property
    def _table(self) -> Floats:
        """The trained vectors, stand-ins that link the uses of an unknown word, and 0 for -1."""
        count, size = self.vectors.shape
        table = np.zeros((count + _STAND_INS + 1, size), dtype=np.float32)
        table[:count] = self.vectors
        np.nan_to_num(table, copy=False)
        scale = np.abs(table[:count][-1000:]).mean()  # The rarest words are most like unknown ones.
        # RandomState's stream, unlike Generator's, is the same in every release of numpy.
        table[count:-1] = np.random.RandomState(0).normal(0, scale, (_STAND_INS, size))
        return table


def unit(vectors: Floats) -> Floats:
    """Each row at length 1, unless it is all zeros."""
    scaled: Floats = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-20)
    return scaled
