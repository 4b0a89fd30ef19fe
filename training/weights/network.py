"""Fit a `Network` so that, within each article, its scores fall on the things that are wanted.

The loss is the cross-entropy of a softmax over the article, with a fixed offset for each thing.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.ranking.network import Network

HIDDEN_UNITS = 24

_BATCH = 32  # Articles.
_EPOCHS = 12
_FEWEST_STEPS = 300
_LEARNING_RATE = 0.01


@dataclass(frozen=True, slots=True)
class Example:
    features: Floats  # A row for each feature.
    offset: Floats
    target: Floats  # How much each column is wanted.


def fit_network(
    examples: Sequence[Example], start: Network | None, seed: int, prior: float
) -> Network:
    """By Adam. `prior` pulls toward `start`, or else zero, as hard as that many examples would."""
    generator = np.random.default_rng(seed)
    sample = np.hstack([examples[i].features for i in generator.permutation(len(examples))[:2000]])
    mean = sample.mean(axis=1, dtype=np.float64).astype(np.float32)
    spread = np.maximum(sample.std(axis=1, dtype=np.float64), 0.2).astype(np.float32)
    if start:
        weights = np.column_stack(
            [start.hidden * spread, start.bias + start.hidden @ mean, start.output]
        )
    else:
        weights = generator.normal(0, 0.15, (HIDDEN_UNITS, len(mean) + 2)).astype(np.float32)
    anchor = weights.copy() if start else 0
    batches = max(len(examples) // _BATCH, 1)
    epochs = max(_EPOCHS, _FEWEST_STEPS // batches)
    pull = prior / len(examples)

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
    unscaled = Network(hidden, weights[:, -2] - hidden @ mean, weights[:, -1])
    typical = unscaled(sample.astype(np.float32)).mean()  # Scaled to 1, for those who read it.
    return Network(hidden, unscaled.bias, unscaled.output, -float(np.log(typical)))


def loss_gradient(
    weights: Floats, batch: Sequence[Example], mean: Floats, spread: Floats
) -> Floats:
    """`weights` has a row for each hidden unit: its feature weights, its bias and its output."""
    inputs = (np.hstack([example.features for example in batch]) - mean[:, None]) / spread[:, None]
    network = Network(weights[:, :-2], weights[:, -2], weights[:, -1])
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
