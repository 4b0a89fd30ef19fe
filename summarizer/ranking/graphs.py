"""Sentence-by-word matrices, and the graphs that the methods build from them.

A small matrix is a plain array, because a sparse one costs more to set up than to use. The
functions here take either.
"""

from typing import Any

import numpy as np

from summarizer._util.arrays import Floats, Ints
from summarizer.ranking.textrank import Graph, Subset

Matrix = Any

_DENSE_UP_TO = 100_000  # Cells.


def count_matrix(
    rows: Ints, columns: Ints, shape: tuple[int, int], weights: Floats | None = None
) -> Matrix:
    """The sum of the weights, or the count, of each (row, column) pair."""
    if (cells := shape[0] * shape[1]) <= _DENSE_UP_TO:
        sums = np.bincount(rows * shape[1] + columns, weights, cells)
        return sums.reshape(shape).astype(np.float64, copy=False)
    return _sparse((np.ones(len(rows)) if weights is None else weights, (rows, columns)), shape)


def _sparse(cells: Any, shape: tuple[int, int]) -> Matrix:
    from scipy.sparse import csr_array  # It takes longer to import than a summary takes to make.

    return csr_array(cells, shape=shape)


def sums_by_row(rows: Ints, columns: Ints, count: int, vectors: Floats) -> Floats:
    """`count_matrix` times `vectors`, in their precision. `rows` never falls."""
    if count * len(vectors) <= _DENSE_UP_TO:
        counts = np.bincount(rows * len(vectors) + columns, None, count * len(vectors))
        return dense(counts.reshape(count, len(vectors)).astype(vectors.dtype).dot(vectors))
    cells = (np.ones(len(rows), vectors.dtype), columns, rows.searchsorted(np.arange(count + 1)))
    return dense(_sparse(cells, (count, len(vectors))) @ vectors)


def dense(matrix: Matrix) -> Floats:
    array: Floats = matrix if isinstance(matrix, np.ndarray) else matrix.toarray()
    return array


def dot_graph(rows: Matrix) -> Graph:
    def weights(subset: Subset) -> Floats:
        chosen = rows[subset]
        return dense(chosen.dot(chosen.T))

    return weights


def cosine_graph(rows: Matrix) -> Graph:
    """Negative cosines count as no edge."""
    products = dot_graph(rows)

    def weights(subset: Subset) -> Floats:
        cosines = products(subset)
        scale = (cosines.diagonal() + 1e-30) ** -0.5
        cosines *= scale
        cosines *= scale[:, None]
        return np.maximum(cosines, 0, out=cosines)

    return weights
