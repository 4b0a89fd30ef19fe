"""The fitted correction: a network with one hidden layer, from features to a multiplier."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from summarizer.document import Floats
from summarizer.errors import ModelError
from summarizer.methods.features import FEATURES
from summarizer.model import Model

GROUP = "correction"  # Its key in a model's weights.

_BIAS, _OUTPUT, _SCALE = "(bias)", "(output)", "(log scale)"
_OF_MODEL: "WeakKeyDictionary[Model, Correction]" = WeakKeyDictionary()


@dataclass(frozen=True)
class Correction:
    hidden: Floats  # A row for each hidden unit, a column for each of `FEATURES`.
    bias: Floats
    output: Floats
    log_scale: float

    @classmethod
    def of(cls, model: Model) -> "Correction":
        if (correction := _OF_MODEL.get(model)) is None:
            correction = _OF_MODEL[model] = cls.from_weights(model.weights.get(GROUP, {}))
        return correction

    @classmethod
    def from_weights(cls, weights: Mapping[str, Any]) -> "Correction":
        """A feature that the model has no weights for plays no part."""
        if unknown := set(weights) - {*FEATURES, _BIAS, _OUTPUT, _SCALE}:
            raise ModelError(
                f"the model's manifest has weights for {', '.join(sorted(unknown))}, which this "
                "release does not know; upgrade topic-summarizer"
            )
        output = np.array(weights.get(_OUTPUT, [0]), dtype=np.float32, ndmin=1)
        rows = [weights.get(name, np.zeros(len(output))) for name in (*FEATURES, _BIAS)]
        if any(np.shape(row) != output.shape for row in rows):
            raise ModelError(
                "the model's manifest is damaged: its correction weights differ in length"
            )
        table = np.array(rows, dtype=np.float32)
        return cls(table[:-1].T.copy(), table[-1], output, weights.get(_SCALE, 0.0))

    def to_weights(self) -> dict[str, Any]:
        rows = {
            **dict(zip(FEATURES, self.hidden.T, strict=True)),
            _BIAS: self.bias,
            _OUTPUT: self.output,
        }
        weights = {name: row.astype(np.float64).round(5).tolist() for name, row in rows.items()}
        return {**weights, _SCALE: round(self.log_scale, 5)}

    def activations(self, features: Floats) -> Floats:
        units = self.hidden @ features
        units += self.bias[:, None]
        return np.tanh(units, out=units)

    def __call__(self, features: Floats) -> Floats:
        multipliers: Floats = np.exp(self.output @ self.activations(features) + self.log_scale)
        return multipliers
