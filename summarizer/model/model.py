"""A model in memory, and what it knows of an article's words."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np

from summarizer.document import Floats, Ints
from summarizer.languages.tokenizer import Tokenizer
from summarizer.model.topics import Topics
from summarizer.ranking.graphs import Matrix

_STAND_INS = 1024
_LONGEST_PART = 4
_LONGEST_WORD = 40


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
        frequency = np.append(self.document_frequency, 0)
        idf: Floats = np.log((self.corpus["articles"] + 1) / (frequency + 1))
        return idf

    def __reduce__(self) -> tuple[Any, ...]:
        """Without the tables that it derives, which are several times its size."""
        return Model, tuple(getattr(self, item.name) for item in fields(self))

    def rows(self, words: list[str]) -> Ints:
        """Each word's row, or -1."""
        return np.fromiter(map(self._rows.get, words, repeat(-1)), np.intp, len(words))

    def sum_vectors(self, counts: Matrix, words: list[str], rows: Ints) -> Floats:
        """For each row of word counts, the sum of its words' vectors."""
        owners: list[int] = []
        parts: list[int] = []
        for word in (rows < 0).nonzero()[0].tolist():
            found = self._parts(words[word])
            parts += found
            owners += [word] * len(found)
        counts = counts.astype(np.float32)
        sums = counts @ self._vectors.take(rows, axis=0)
        if parts:
            sums += counts[:, np.array(owners)] @ self._vectors.take(parts, axis=0)
        total: Floats = sums.astype(np.float64)
        return total

    def _parts(self, word: str) -> list[int]:
        """An unknown word is the sum of its longest known pieces, or else of two stand-ins."""
        row_of, parts = self._rows.get, []
        if not word.isascii():  # The letters of a Latin word mean nothing on their own.
            rest, size = word[:_LONGEST_WORD], min(len(word) - 1, _LONGEST_PART)
            while rest and size:
                if (row := row_of(rest[:size])) is not None:
                    parts.append(row)
                elif size > 1:
                    size -= 1
                    continue
                rest = rest[size:]
                size = len(rest) if len(rest) < _LONGEST_PART else _LONGEST_PART
        if parts:
            return parts
        checksum = zlib.crc32(word.encode())
        return [len(self.words) + (checksum >> shift) % _STAND_INS for shift in (0, 16)]

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    @cached_property
    def _vectors(self) -> Floats:
        """The trained vectors, stand-ins that link the uses of an unknown word, and 0 for -1."""
        count, size = self.vectors.shape
        table = np.zeros((count + _STAND_INS + 1, size), dtype=np.float32)
        table[:count] = self.vectors
        scale = np.abs(table[:count][-1000:]).mean()  # The rarest words are most like unknown ones.
        # RandomState's stream, unlike Generator's, is the same in every release of numpy.
        table[count:-1] = np.random.RandomState(0).normal(0, scale, (_STAND_INS, size))
        return table
