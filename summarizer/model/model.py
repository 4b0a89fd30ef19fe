"""A model in memory, and what it knows of an article's words."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from summarizer._util.arrays import Floats, Ints
from summarizer.model.topics import Topics
from summarizer.model.vocabulary import Vocabulary
from summarizer.ranking.graphs import sums_by_row
from summarizer.tokenizer import Tokenizer

CORRECTION = "correction"  # In `Model.weights`, the network of the `default` method.

_STAND_INS = 1024


class SavedWriter(NamedTuple):
    """The network of `hybrid`, as data that needs no PyTorch."""

    words: list[str]
    weights: bytes  # A safetensors file.


@dataclass(frozen=True, eq=False)
class Model:
    tokenizer: Tokenizer
    words: list[str]  # Row i of each array is about words[i].
    vectors: Floats
    topic_log_counts: Floats
    topic_prior: Floats
    document_frequency: Ints
    corpus: Mapping[str, Any]  # Statistics; `articles` is the one that inference needs.
    settings: Mapping[str, Any]  # How it was trained.
    weights: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # Fitted, by name.
    fingerprint: str = ""
    writer: SavedWriter | None = None

    @cached_property
    def topics(self) -> Topics:
        return Topics(self.topic_log_counts, self.topic_prior)

    @cached_property
    def idf(self) -> Floats:
        """By row. The extra last entry, which row -1 reaches, is for unknown words."""
        frequency = np.pad(self.document_frequency, (0, 1))
        idf: Floats = np.log((self.corpus["articles"] + 1) / (frequency + 1))
        return idf

    def __reduce__(self) -> tuple[Any, ...]:
        """Without the tables that it derives, which are several times its size."""
        return Model, tuple(getattr(self, item.name) for item in fields(self))

    def rows(self, words: list[str]) -> Ints:
        """Each word's row, or -1."""
        return self._vocabulary.rows(words)

    def word_vectors(self, rows: Ints, unknown: Mapping[int, str]) -> Floats:
        """Of the words that have no row, those in `unknown`, by place, are given a vector."""
        vectors = self._vectors.take(rows, axis=0)
        if parts := list(map(self._parts, unknown.values())):
            owners = np.arange(len(parts)).repeat(list(map(len, parts)))
            pieces = self._vectors.take(list(chain(*parts)), axis=0)
            vectors[list(unknown)] = sums_by_row(owners, np.arange(len(owners)), len(parts), pieces)
        return vectors

    def _parts(self, word: str) -> list[int]:
        """An unknown word is the sum of its longest known pieces, or else of two stand-ins."""
        if parts := self._vocabulary.parts(word):
            return parts
        checksum, first = zlib.crc32(word.encode()), len(self.words)
        return [first + checksum % _STAND_INS, first + (checksum >> 16) % _STAND_INS]

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self.words)

    @cached_property
    def _vectors(self) -> Floats:
        """The trained vectors, stand-ins that link the uses of an unknown word, and 0 for -1."""
        count, size = self.vectors.shape
        table = np.zeros((count + _STAND_INS + 1, size), dtype=np.float32)
        table[:count] = self.vectors
        np.nan_to_num(table, copy=False)
        scale = np.abs(table[:count][-1000:]).mean()  # The rarest words are most like unknown ones.
        # RandomState's stream, unlike Generator's, is the same in every release of numpy.
        table[count:-1] = np.random.RandomState(0).normal(0, scale, (_STAND_INS, size))
        return table
