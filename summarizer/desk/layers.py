"""The steps of the reader's network in numpy, for one article."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from summarizer._util.arrays import Floats, Ints

Weights = Mapping[str, tuple[Floats, Floats]]  # Each layer's matrix and bias.


@cache
def _zeros(size: int) -> Floats:
    return np.zeros(size, dtype=np.float32)


class ArrayLayers:
    def __init__(self, weights: Weights, edges: Ints) -> None:
        self._weights, self._starts, self._sizes = weights, edges[:-1], edges[1:] - edges[:-1]

    def linear(self, name: str, rows: Floats) -> Floats:
        matrix, bias = self._weights[name]
        result: Floats = rows.dot(matrix)
        result += bias
        return result

    def convolve(self, name: str, rows: Floats, dilation: int) -> Floats:
        matrix, bias = self._weights[name]
        width = len(bias)
        result: Floats = rows.dot(matrix[:width])
        result[dilation:] += rows[:-dilation].dot(matrix[width:-width])
        result[:-dilation] += rows[dilation:].dot(matrix[-width:])
        result += bias
        result = self.rectify(result)
        result += rows
        return result

    def rectify(self, rows: Floats) -> Floats:
        # Beside an array, this is several times as fast as beside a scalar.
        zeros = _zeros(1 << rows.size.bit_length())[: rows.size].reshape(rows.shape)
        return np.maximum(rows, zeros, out=rows)

    def join(self, *columns: Floats) -> Floats:
        return np.concatenate(columns, axis=1)

    def take(self, rows: Floats, places: Ints) -> Floats:
        return rows.take(places, axis=0)

    def prose(self, junk: Floats) -> Floats:
        return chance(-junk)

    def sums(self, rows: Floats, weights: Floats | None = None) -> Floats:
        return np.add.reduceat(rows if weights is None else rows * weights, self._starts)

    def spread(self, rows: Floats) -> Floats:
        return rows.repeat(self._sizes, axis=0)

    def onsets(self, prose: Floats) -> Floats:
        rises = prose.copy()
        rises[1:] -= prose[:-1]
        rises[self._starts] = prose[self._starts]
        return self.rectify(rises)

    def before(self, rows: Floats) -> Floats:
        return np.log1p(rows.cumsum(axis=0) - rows)

    def around(self, rows: Floats) -> Floats:
        return self.join(np.maximum.accumulate(rows), np.maximum.accumulate(rows[::-1])[::-1])


def chance(log_odds: Floats) -> Floats:
    """The logistic function, in a form that cannot overflow."""
    return np.tanh(log_odds * 0.5) * 0.5 + 0.5
