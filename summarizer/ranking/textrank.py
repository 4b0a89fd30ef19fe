"""TextRank (Mihalcea and Tarau, 2004)."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from summarizer._util.arrays import Floats, Ints

DAMPING = 0.85
EXACT_UP_TO = 2000

Subset = Ints | slice
Graph = Callable[[Subset], Floats]  # The weights among some of the sentences, as a new array.

SOLVED_UP_TO = 250
_SMALL = 80
_SAMPLE = 1000
_TINY = 1e-30
_MOST_STEPS = 3000  # Enough for the highest damping allowed.
_TOLERANCE = 1e-5


def textrank(weights: Any, damping: float = DAMPING) -> Floats:
    """Solve S = (1 - d) + d W (S / degree), for symmetric weights, dense or sparse."""
    count = weights.shape[0]
    scores: Floats = np.ones(count)
    degree = weights @ scores + _TINY
    # A small graph is quicker to solve outright, and so is a thin one, which settles slowly.
    if isinstance(weights, np.ndarray) and (
        count <= _SMALL or (count <= SOLVED_UP_TO and 2 * np.count_nonzero(weights) < weights.size)
    ):
        system = weights * -damping
        system.flat[:: count + 1] += degree
        solution: Floats = np.linalg.solve(system, scores) * degree * (1 - damping)
        return solution
    share = damping / degree * (degree > _TINY)  # A node with no edges passes nothing on.
    for _ in range(_MOST_STEPS):
        previous = scores
        scores = np.asarray(1 - damping + weights @ (scores * share))
        # Each step shrinks the total error by a factor of d at least.
        if np.abs(scores - previous).sum() <= (1 - damping) * _TOLERANCE:
            break
    return scores


def rank_sentences(graph: Graph, count: int, damping: float = DAMPING) -> Floats:
    """Exact up to 2,000 sentences. Past that, each is ranked within a random thousand."""
    if count <= EXACT_UP_TO:
        return textrank(_without_loops(graph(slice(None))), damping)
    scores = np.empty(count)
    order = np.random.RandomState(0).permutation(count)
    for sample in np.array_split(order, math.ceil(count / _SAMPLE)):
        scores[sample] = textrank(_without_loops(graph(sample)), damping)
    return scores


def _without_loops(weights: Floats) -> Floats:
    weights.flat[:: len(weights) + 1] = 0
    return weights
