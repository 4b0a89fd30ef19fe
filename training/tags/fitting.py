"""A linear support vector machine for each tag, over an article's terms and its vector."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from summarizer._util.arrays import Floats, Ints
from summarizer.model.model import inverse_frequency
from summarizer.model.site_tags import term_values
from training.tags.examples import Example

_MOST_TERMS = 100_000
_COST = 1.5  # Of a margin that falls short, against the size of the weights.
_TOLERANCE = 0.003
# The fewer examples a tag has, the more the word vectors count beside the terms that were seen.
_EXAMPLES, _VECTOR_SCALES = (10, 300), (0.6, 0.3)


@dataclass(frozen=True)
class Linear:
    terms: Ints  # The numbers of those that have weights.
    idf: Floats
    weights: Floats  # Rows for the terms, then the dimensions, then the bias; a column a tag.

    def margins(self, examples: Sequence[Example]) -> Floats:
        return np.asarray(_features(examples, self.terms, self.idf, 1) @ self.weights)


def fit_linear(examples: Sequence[Example], tags: list[str], tick: Callable[[], Any]) -> Linear:
    frequency = np.bincount(np.concatenate([example.terms for example in examples]))
    terms = np.argsort(-frequency, kind="stable")[: min(_MOST_TERMS, np.count_nonzero(frequency))]
    idf = 1 + inverse_frequency(frequency[terms], len(examples))[:-1]
    per_tag = np.log(len(examples) / len(tags))
    scale = float(np.interp(per_tag, np.log(_EXAMPLES), _VECTOR_SCALES))
    features = _features(examples, terms, idf, scale)
    weights = np.empty((features.shape[1], len(tags)), np.float32)
    for column, tag in enumerate(tags):
        signs = np.array([1.0 if tag in example.tags else -1.0 for example in examples])
        weights[:, column] = _machine(features, signs)
        tick()
    weights[len(terms) : -1] *= scale
    return Linear(terms, idf, weights)


def _features(examples: Sequence[Example], terms: Ints, idf: Floats, scale: float) -> Any:
    size = 1 + max(terms.max(), *(example.terms.max() for example in examples))
    column_of = np.full(size, -1, np.int32)
    column_of[terms] = np.arange(len(terms))
    columns, values = [], []
    for example in examples:
        found = column_of[example.terms]
        columns.append(found[found >= 0])
        values.append(term_values(example.counts[found >= 0], idf[columns[-1]]))
    edges = np.cumsum([0, *map(len, columns)])
    cells = (np.concatenate(values), np.concatenate(columns), edges)
    rest = np.array([[*example.vector * scale, 1] for example in examples])
    return sparse.hstack([sparse.csr_array(cells, (len(examples), len(terms))), rest], "csr")


def _machine(features: Any, signs: Floats) -> Floats:
    """The squared hinge loss, by Newton's method, as in LIBLINEAR."""

    def loss(weights: Floats) -> tuple[float, Floats]:
        errors = signs * np.maximum(1 - signs * (features @ weights), 0)
        total = weights.dot(weights) / 2 + _COST * errors.dot(errors)
        return float(total), weights - 2 * _COST * (errors @ features)

    @lru_cache(maxsize=1)
    def falling_short(weights: bytes) -> Any:
        return features[signs * (features @ np.frombuffer(weights)) < 1]

    def curvature(weights: Floats, direction: Floats) -> Any:
        short = falling_short(weights.tobytes())
        return direction + 2 * _COST * (short.T @ (short @ direction))

    size, options = features.shape[1], {"gtol": _TOLERANCE * len(signs) ** 0.5}
    how = {"method": "trust-ncg", "jac": True, "hessp": curvature, "options": options}
    return np.asarray(minimize(loss, np.zeros(size), **how).x)
