"""A network with one hidden layer, from named features to a positive multiplier."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.errors import ModelError

_BIAS, _OUTPUT, _SCALE = "(bias)", "(output)", "(log scale)"
_MOST_LOG = 85  # Past this, a multiplier would overflow.


@dataclass(frozen=True)
class Network:
    hidden: Floats  # A row for each hidden unit, a column for each feature.
    bias: Floats
    output: Floats
    log_scale: float = 0.0

    @classmethod
    def from_weights(cls, weights: Mapping[str, Any], features: Sequence[str]) -> "Network":
        """A feature that has no weights plays no part."""
        if unknown := set(weights) - {*features, _BIAS, _OUTPUT, _SCALE}:
            raise ModelError(
                f"the model's manifest has weights for {', '.join(sorted(unknown))}, which this "
                "release does not know; upgrade topic-summarizer"
            )
        output = np.array(weights.get(_OUTPUT, [0]), dtype=np.float32, ndmin=1)
        rows = [weights.get(name, np.zeros(len(output))) for name in (*features, _BIAS)]
        if any(np.shape(row) != output.shape for row in rows):
            raise ModelError("the model's manifest is damaged: its weights differ in length")
        scale = weights.get(_SCALE, 0.0)
        if np.ndim(scale) or np.abs(output).sum() + abs(scale) > _MOST_LOG:
            raise ModelError("the model's manifest is damaged: its weights are out of range")
        table = np.array(rows, dtype=np.float32)
        return cls(table[:-1].T.copy(), table[-1], output, scale)

    def to_weights(self, features: Sequence[str]) -> dict[str, Any]:
        rows = {
            **dict(zip(features, self.hidden.T, strict=True)),
            _BIAS: self.bias,
            _OUTPUT: self.output,
        }
        weights = {name: row.astype(np.float64).round(5).tolist() for name, row in rows.items()}
        return {**weights, _SCALE: round(self.log_scale, 5)}

    def activations(self, features: Floats) -> Floats:
        units: Floats = self.hidden.dot(features)
        units += self.bias[:, None]
        return np.tanh(units, out=units)

    def __call__(self, features: Floats) -> Floats:
        """`features` has a row for each feature, and a column for each thing to rate."""
        multipliers: Floats = np.exp(self.output.dot(self.activations(features)) + self.log_scale)
        return multipliers
