"""A model in memory, and what it knows of an article's words."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from summarizer._util.arrays import Floats, Ints
from summarizer.model.embedding import Embedding
from summarizer.model.site_tags import SiteTags
from summarizer.model.topics import Topics
from summarizer.tokenizer import Tokenizer

CORRECTION = "correction"  # In `Model.weights`, the network of the `default` method.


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
    site_tags: SiteTags | None = None
    # What a later release added, so that saving keeps it: each part's file name and content.
    unknown_parts: Mapping[str, tuple[str, bytes]] = field(default_factory=dict)

    @cached_property
    def embedding(self) -> Embedding:
        anchors = self.corpus.get("anchors", len(self.words))
        return Embedding(self.words, self.vectors, self.idf, anchors)

    @cached_property
    def topics(self) -> Topics:
        return Topics(self.topic_log_counts, self.topic_prior)

    @cached_property
    def idf(self) -> Floats:
        return inverse_frequency(self.document_frequency, self.corpus["articles"])

    def __reduce__(self) -> tuple[Any, ...]:
        """Without the tables that it derives, which are several times its size."""
        return Model, tuple(getattr(self, item.name) for item in fields(self))

    def rows(self, words: list[str]) -> Ints:
        """Each word's row, or -1."""
        return self.embedding.vocabulary.rows(words)

    def word_vectors(self, rows: Ints, unknown: Mapping[int, str]) -> Floats:
        return self.embedding.word_vectors(rows, unknown)


def inverse_frequency(document_frequency: Ints, articles: int) -> Floats:
    """By row. The extra last entry, which row -1 reaches, is for unknown words."""
    idf: Floats = np.log((articles + 1) / (np.pad(document_frequency, (0, 1)) + 1))
    return idf
