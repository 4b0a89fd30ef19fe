"""A document as a model sees it. Each array is made once, for whichever method needs it."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import numpy as np

from summarizer.document import Document, Floats, Ints
from summarizer.languages.tokenizer import Tokenizer
from summarizer.model.model import Model
from summarizer.model.pairs import Pairs
from summarizer.ranking.graphs import Matrix, count_matrix

Value = TypeVar("Value")


class _lazy(Generic[Value]):
    """`cached_property` without its lock, which before Python 3.12 all articles would share."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute = compute

    def __get__(self, article: Any, owner: Any = None) -> Value:
        value = article.__dict__[self._compute.__name__] = self._compute(article)
        return value


class Article:
    def __init__(self, document: Document, model: Model, tokenizer: Tokenizer) -> None:
        self.document = document
        self.model = model
        self.tokenizer = tokenizer
        self.language = tokenizer.language
        self.size = len(document.spans)

    @_lazy
    def rows(self) -> Ints:
        """Each word's row in the model, or -1."""
        return self.model.rows(self.document.words)

    @_lazy
    def frequency(self) -> Floats:
        return np.bincount(self.document.tokens.word).astype(np.float64)

    @_lazy
    def counts(self) -> Matrix:
        """Sentences by words."""
        return self.weighted_counts(None)

    @_lazy
    def presence(self) -> Matrix:
        return (self.counts > 0).astype(np.float64)

    @_lazy
    def sentence_vectors(self) -> Floats:
        return self.model.sum_vectors(self.counts, self.document.words, self.rows)

    @_lazy
    def topic_mixture(self) -> Floats:
        return self.model.topics.mixture(self.rows, self.frequency)

    @_lazy
    def topic_probability(self) -> Floats:
        """p(w|d) of each word; 0 for a word that the model does not know."""
        return self.model.topics.probability(self.rows, self.topic_mixture)

    @_lazy
    def pairs(self) -> Pairs:
        return Pairs.of(self.document)

    def weighted_counts(self, token_weights: Floats | None) -> Matrix:
        tokens = self.document.tokens
        shape = (self.size, len(self.document.words))
        return count_matrix(tokens.sentence, tokens.word, shape, token_weights)
