"""The types of numpy arrays, and one function that numpy lacks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


def chance(log_odds: Floats) -> Floats:
    """The logistic function, in a form that cannot overflow."""
    chances: Floats = np.tanh(log_odds * 0.5) * 0.5 + 0.5
    return chances
