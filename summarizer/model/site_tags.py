"""A site's own tags: a linear score for each, over a text's vector and its terms."""

import io
import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from summarizer._util.arrays import Floats, Ints
from summarizer.model.embedding import Embedding, unit
from summarizer.model.vocabulary import Vocabulary

_READ = 3000  # Characters. An article's subject is plain by then.
_units = re.compile(r"[a-z]+|\S").findall


def terms_of(folded: str) -> Counter[str]:
    """Latin words and other characters, alone and in pairs. Saved tags depend on this form."""
    units = _units(folded[:_READ])
    return Counter([*units, *map(" ".join, pairwise(units))])


def term_values(counts: Ints, idf: Floats) -> Floats:
    return unit((1 + np.log(counts)) * idf)


@dataclass(frozen=True, eq=False)
class SiteTags:
    """It keeps the word vectors that it was fitted on, so that it outlasts a retraining."""

    tags: list[str]
    terms: list[str]
    embedding: Embedding
    term_idf: Floats
    term_weights: Floats  # Terms by tags.
    vector_weights: Floats  # Dimensions by tags.
    bias: Floats

    def __post_init__(self) -> None:
        tags, terms, embedding = len(self.tags), len(self.terms), self.embedding
        words, size = embedding.vectors.shape
        shapes = [getattr(self, name).shape for name in _ARRAYS]
        if shapes != [(terms,), (terms, tags), (size, tags), (tags,)] or not (
            words == len(embedding.words) == len(embedding.idf) - 1
        ):
            raise ValueError("the arrays of its site tags do not belong together")

    def __reduce__(self) -> tuple[Any, ...]:
        return SiteTags, tuple(getattr(self, item.name) for item in fields(self))

    def margins(self, terms: Mapping[str, int], words: Mapping[str, int]) -> Floats:
        """For each tag; it applies above 0."""
        rows = self._vocabulary.rows(list(terms))
        counts, rows = np.fromiter(terms.values(), np.intp)[rows >= 0], rows[rows >= 0]
        by_terms = term_values(counts, self.term_idf[rows]).dot(self.term_weights[rows])
        by_vector = self.embedding.text_vector(words).dot(self.vector_weights)
        margins: Floats = by_terms + by_vector + self.bias
        return margins

    def to_bytes(self) -> bytes:
        embedding = self.embedding
        names = {"tags": self.tags, "terms": self.terms, "words": embedding.words}
        np.savez(
            buffer := io.BytesIO(),
            names=np.frombuffer(json.dumps(names).encode(), np.uint8),
            vectors=embedding.vectors,
            idf=embedding.idf,
            anchors=embedding.anchors,
            **{name: getattr(self, name) for name in _ARRAYS},
        )
        return buffer.getvalue()

    @classmethod
    def from_file(cls, file: io.BytesIO) -> "SiteTags":
        with np.load(file, allow_pickle=False) as saved:
            names = json.loads(saved["names"].tobytes())
            anchors = int(saved["anchors"])
            embedding = Embedding(names["words"], saved["vectors"], saved["idf"], anchors)
            return cls(names["tags"], names["terms"], embedding, *(saved[n] for n in _ARRAYS))

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self.terms)


_ARRAYS = ("term_idf", "term_weights", "vector_weights", "bias")
