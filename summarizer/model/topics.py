"""LDA inference from the arrays that training exports (Hoffman, Blei and Bach, 2010)."""

import numpy as np
from scipy.special import digamma

from summarizer.document import Floats, Ints

ITERATIONS = 5


class Topics:
    """Rows are the model's. Row -1 is for unknown words, which belong to no topic."""

    def __init__(self, log_counts: Floats, prior: Floats) -> None:
        """`log_counts` is the log of LDA's lambda, a row for each word; `prior` is its alpha."""
        counts = np.exp(log_counts.astype(np.float32))
        totals = counts.sum(axis=0, dtype=np.float64).astype(np.float32)
        self._word_given_topic = np.pad(counts / totals, ((0, 1), (0, 0)))
        self._prior = prior
        # A word's evidence for each topic matters only up to scale, and scaling avoids underflow.
        evidence = digamma(counts) - digamma(totals)
        evidence = np.maximum(evidence - evidence.max(axis=1, keepdims=True), -60)
        self._evidence = np.exp(evidence, dtype=np.float64)

    def mixture(self, rows: Ints, counts: Floats, iterations: int = ITERATIONS) -> Floats:
        """p(z|d) for a bag of words. gensim starts at random; a flat start repeats exactly."""
        known = rows >= 0
        counts = counts[known]
        evidence = self._evidence.take(rows[known], axis=0)
        weights = np.ones(len(self._prior))
        for _ in range(iterations):
            gamma = (counts / evidence.dot(weights)).dot(evidence)
            gamma *= weights
            gamma += self._prior
            weights = np.exp(digamma(gamma))
        mixture: Floats = gamma / gamma.sum()
        return mixture

    def probability(self, rows: Ints | None, mixture: Floats) -> Floats:
        """p(w|d) of some words, or of the whole vocabulary."""
        table = self._word_given_topic
        probability: Floats = (table[:-1] if rows is None else table.take(rows, axis=0)) @ mixture
        return probability

    def top_words(self, topic: int, count: int) -> list[int]:
        order = np.argsort(-self._word_given_topic[:-1, topic], kind="stable")
        rows: list[int] = order[:count].tolist()
        return rows
