"""Fit the correction of `default`.

Within each article, the corrected scores should give their weight to the pairs of characters that
the reference summary holds: a softmax over the article's pairs, offset by `word2vec-lda`'s score.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from summarizer.document import Floats
from summarizer.evaluation.rouge import tokens
from summarizer.methods import Word2VecLda
from summarizer.methods.correction import Correction
from summarizer.methods.features import FEATURES, features
from summarizer.model.article import Article

HIDDEN_UNITS = 24

_PAIRS_KEPT = 400  # Of each article, to bound memory.
_BATCH = 32  # Articles.
_EPOCHS = 12
_FEWEST_STEPS = 300
_LEARNING_RATE = 0.01
# The pull toward the starting weights, counted in articles: a few pairs move the weights little.
_PRIOR_ARTICLES = 3.0
_FRESH_PRIOR_ARTICLES = 0.3


@dataclass(frozen=True, slots=True)
class Example:
    features: Floats
    offset: Floats  # The log of `word2vec-lda`'s score.
    target: Floats  # Each pair's part in a ROUGE-2 score.

    @classmethod
    def of(
        cls, article: Article, reference: str, method: Word2VecLda, seed: int
    ) -> "Example | None":
        """None if the article and its summary share nothing to learn from."""
        found = article.pairs
        if not len(found.offset):
            return None
        _, hit = found.found_in(article.language.fold(reference))
        kept = np.random.default_rng(seed).permutation(found.is_new.nonzero()[0])[:_PAIRS_KEPT]
        if not hit[kept].any():
            return None
        base = method.score(method.factors(article))[found.sentence[kept]]
        target = hit[kept] * (found.is_new.sum() / len(kept) / (len(tokens(reference)) + 30))
        return cls(
            features(article)[:, kept].astype(np.float16),
            np.log(base + 1e-3).astype(np.float32),
            target.astype(np.float32),
        )


def fit_correction(examples: Sequence[Example], start: Correction | None, seed: int) -> Correction:
    """By Adam, on standardized features."""
    generator = np.random.default_rng(seed)
    sample = np.hstack([examples[i].features for i in generator.permutation(len(examples))[:2000]])
    mean = sample.mean(axis=1, dtype=np.float64).astype(np.float32)
    spread = np.maximum(sample.std(axis=1, dtype=np.float64), 0.2).astype(np.float32)
    if start:
        weights = np.column_stack(
            [start.hidden * spread, start.bias + start.hidden @ mean, start.output]
        )
    else:
        weights = generator.normal(0, 0.15, (HIDDEN_UNITS, len(FEATURES) + 2)).astype(np.float32)
    anchor = weights.copy() if start else 0
    batches = max(len(examples) // _BATCH, 1)
    epochs = max(_EPOCHS, _FEWEST_STEPS // batches)
    pull = (_PRIOR_ARTICLES if start else _FRESH_PRIOR_ARTICLES) / len(examples)

    step, first_moment, second_moment = 0, np.zeros_like(weights), np.zeros_like(weights)
    for _ in range(epochs):
        for batch in np.array_split(generator.permutation(len(examples)), batches):
            gradient = loss_gradient(weights, [examples[i] for i in batch], mean, spread)
            gradient += pull * (weights - anchor)
            step += 1
            first_moment += 0.1 * (gradient - first_moment)
            second_moment += 0.001 * (gradient**2 - second_moment)
            rate = _LEARNING_RATE * (1 - (step - 1) / (epochs * batches)) / (1 - 0.9**step)
            weights -= rate * first_moment / (np.sqrt(second_moment / (1 - 0.999**step)) + 1e-8)

    hidden = weights[:, :-2] / spread
    unscaled = Correction(hidden, weights[:, -2] - hidden @ mean, weights[:, -1], 0.0)
    typical = unscaled(sample.astype(np.float32)).mean()  # Scaled to 1, for those who read it.
    return Correction(hidden, unscaled.bias, unscaled.output, -float(np.log(typical)))


def loss_gradient(
    weights: Floats, batch: Sequence[Example], mean: Floats, spread: Floats
) -> Floats:
    """`weights` has a row for each hidden unit: its feature weights, its bias and its output."""
    inputs = (np.hstack([example.features for example in batch]) - mean[:, None]) / spread[:, None]
    network = Correction(weights[:, :-2], weights[:, -2], weights[:, -1], 0.0)
    units = network.activations(inputs)
    odds = np.exp(network.output @ units + np.hstack([example.offset for example in batch]))
    target = np.hstack([example.target for example in batch])
    sizes = [len(example.target) for example in batch]
    starts = np.cumsum([0, *sizes[:-1]])
    expected = odds * (np.add.reduceat(target, starts) / np.add.reduceat(odds, starts)).repeat(
        sizes
    )
    error = (expected - target) / target.sum()
    back = (1 - units**2) * error * network.output[:, None]
    return np.column_stack([back @ inputs.T, back.sum(axis=1), units @ error])
