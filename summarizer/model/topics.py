"""LDA inference from the arrays that training exports (Hoffman, Blei and Bach, 2010)."""

import math

import numpy as np

from summarizer._util.arrays import Floats, Ints

ITERATIONS = 5

# exp(digamma(x)) as a table, because importing scipy would make a new process take half as long
# again. The floor keeps products of float32 clear of the range where arithmetic is slow.
_GRID = np.geomspace(0.01, 1e12, 2000)
_FLOOR = 1e-12
_EXP_DIGAMMA = np.exp(
    [(math.lgamma(1.001 * x) - math.lgamma(0.999 * x)) / (0.002 * x) for x in _GRID.tolist()]
).clip(min=_FLOOR)


class Topics:
    """Rows are the model's. Row -1 is for unknown words, which belong to no topic."""

    def __init__(self, log_counts: Floats, prior: Floats) -> None:
        """`log_counts` is the log of LDA's lambda, a row for each word; `prior` is its alpha."""
        self._prior, self._flat = prior.astype(np.float32), np.ones(len(prior), dtype=np.float32)
        logs = np.nan_to_num(log_counts.astype(np.float32), copy=False).clip(-30, 25)
        counts = self._word_given_topic = np.pad(np.exp(logs), ((0, 1), (0, 0)))
        self._evidence = _exp_digamma(counts)
        totals = counts.sum(axis=0, dtype=np.float64).clip(min=1)
        counts /= totals.astype(np.float32)
        self._evidence *= _exp_digamma(totals.min()) / _exp_digamma(totals)
        self._evidence[-1] = 1

    def mixture(self, rows: Ints, counts: Ints, iterations: int = ITERATIONS) -> Floats:
        """p(z|d) for a bag of words. gensim starts at random; a flat start repeats exactly."""
        known = np.multiply(counts, rows >= 0, dtype=np.float32)
        evidence = self._evidence.take(rows, axis=0)
        weights = gamma = self._flat
        for step in range(iterations):
            if step:
                weights = _exp_digamma(gamma)
            gamma = (known / evidence.dot(weights)).dot(evidence) * weights + self._prior
        mixture: Floats = gamma / gamma.dot(self._flat)
        return mixture

    def probability(self, rows: Ints | None, mixture: Floats) -> Floats:
        """p(w|d) of some words, or of the whole vocabulary."""
        table = self._word_given_topic
        probability: Floats = (table[:-1] if rows is None else table.take(rows, 0)).dot(mixture)
        return probability

    def top_words(self, topic: int, count: int) -> list[int]:
        chances = self._word_given_topic[:-1, topic].copy()
        place = max(len(chances) - count, 0)
        best = (chances >= np.partition(chances, place)[place]).nonzero()[0]
        rows: list[int] = best[np.argsort(-chances[best], kind="stable")[:count]].tolist()
        return rows

    def assigned(self, rows: Ints, counts: Ints, iterations: int) -> Floats:
        """Words by topics: how many of each word's uses belong to each. This is LDA's E-step."""
        total = counts[rows >= 0].sum() + self._prior.sum()
        weights = _exp_digamma(self.mixture(rows, counts, iterations) * total)
        joint = self._evidence.take(rows, axis=0) * weights
        shares: Floats = joint * (counts / joint.sum(axis=1))[:, None]
        return shares


def _exp_digamma(values: Floats) -> Floats:
    found: Floats = np.interp(values, _GRID, _EXP_DIGAMMA).astype(np.float32)
    return found
