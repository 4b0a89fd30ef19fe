"""LDA inference from the arrays that training exports (Hoffman, Blei and Bach, 2010)."""

import numpy as np
from scipy.special import digamma

from summarizer.document import Floats, Ints

ITERATIONS = 5


class Topics:
    """Rows are the model's. Row -1 is for unknown words, which belong to no topic."""

    def __init__(self, log_counts: Floats, prior: Floats) -> None:
        """`log_counts` is the log of LDA's lambda, a row for each word; `prior` is its alpha."""
        self._prior, self._flat = prior, np.ones(len(prior))
        self._word_given_topic = np.zeros((len(log_counts) + 1, len(prior)), dtype=np.float32)
        counts = np.exp(log_counts, dtype=np.float32, out=self._word_given_topic[:-1])
        totals = counts.sum(axis=0, dtype=np.float64).astype(np.float32)
        evidence = digamma(counts)
        evidence -= digamma(totals)
        # A word's evidence for each topic matters only up to scale, and scaling avoids underflow.
        evidence -= evidence.max(axis=1, keepdims=True)
        self._evidence = np.exp(np.maximum(evidence, -60, out=evidence), out=evidence)
        counts /= totals

    def mixture(self, rows: Ints, counts: Floats, iterations: int = ITERATIONS) -> Floats:
        """p(z|d) for a bag of words. gensim starts at random; a flat start repeats exactly."""
        known = rows >= 0
        counts = counts[known]
        evidence = self._evidence.take(rows[known], axis=0).astype(np.float64)
        gamma = self._flat
        for _ in range(iterations):
            weights = np.exp(digamma(gamma))
            gamma = (counts / evidence.dot(weights)).dot(evidence)
            gamma *= weights
            gamma += self._prior
        mixture: Floats = gamma / gamma.sum()
        return mixture

    def probability(self, rows: Ints | None, mixture: Floats) -> Floats:
        """p(w|d) of some words, or of the whole vocabulary."""
        table = self._word_given_topic
        probability: Floats = (
            (table[:-1] if rows is None else table.take(rows, axis=0))
            .astype(np.float64)
            .dot(mixture)
        )
        return probability

    def top_words(self, topic: int, count: int) -> list[int]:
        order = np.argsort(-self._word_given_topic[:-1, topic], kind="stable")
        rows: list[int] = order[:count].tolist()
        return rows
