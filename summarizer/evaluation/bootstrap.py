"""Confidence intervals by resampling articles."""

from collections.abc import Sequence

import numpy as np

from summarizer._util.arrays import Floats

RESAMPLES = 1000
SEED = 0


def estimate(sets: Sequence[Floats]) -> dict[str, float]:
    """The mean of the sets' means, in percent, with a 95% interval.

    The seed is fixed, so every method is scored on the same resamples.
    """
    generator = np.random.default_rng(SEED)
    means = np.mean(
        [
            [
                scores[generator.integers(len(scores), size=len(scores))].mean()
                for _ in range(RESAMPLES)
            ]
            for scores in sets
        ],
        axis=0,
    )
    low, high = np.percentile(means, [2.5, 97.5])
    mean = np.mean([scores.mean() for scores in sets])
    found = {"mean": mean, "low": low, "high": high}
    return {name: round(100 * float(value), 2) for name, value in found.items()}
