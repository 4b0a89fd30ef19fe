"""The reader's network, written once. `student` runs it in PyTorch, and `graph` saves it."""

from typing import Any, Protocol

from summarizer.desk.inputs import PIECE_FEATURES
from summarizer.desk.outputs import MARKS, RATINGS

_DILATIONS = (1, 2, 4)
_SOURCE, _HIDDEN = 16, 32
STAGES = "12"


def layer_shapes(width: int) -> dict[str, tuple[int, int]]:
    """The inputs and outputs of each linear layer."""
    wide = width * 5 // 6 * 2
    return {
        **{f"units{dilation}": (3 * width, width) for dilation in _DILATIONS},
        "source": (width, _SOURCE),
        "origin": (_SOURCE, width),
        "guess": (width, 1),
        "pieces": (3 * width + 2 + PIECE_FEATURES, wide),
        **{f"near{stage}": (3 * wide, wide) for stage in STAGES},
        "own": (width, _HIDDEN),
        "shared": (wide, _HIDDEN),
        "marks": (_HIDDEN, len(MARKS)),
        "ratings": (wide, len(RATINGS)),
    }


class Layers(Protocol):
    """The steps that differ between the two. Every array has a row for each thing."""

    def linear(self, name: str, rows: Any) -> Any: ...

    def convolve(self, name: str, rows: Any, dilation: int) -> Any:
        """`rows`, plus a rectified linear function of each with its two neighbours."""

    def rectify(self, rows: Any) -> Any: ...

    def join(self, *columns: Any) -> Any: ...

    def take(self, rows: Any, places: Any) -> Any: ...

    def prose(self, junk: Any) -> Any:
        """One less the chance of junk, as a constant."""

    def sums(self, rows: Any, weights: Any = None) -> Any:
        """The weighted sum of each piece's units."""

    def spread(self, rows: Any) -> Any:
        """Each piece's row, for each of its units."""

    def onsets(self, prose: Any) -> Any:
        """How far each unit is its piece's first of prose."""

    def total(self, rows: Any) -> Any:
        """For each piece, the log of one plus the sum over those before it."""

    def recur(self, name: str, rows: Any) -> Any:
        """An LSTM over the pieces, in both directions."""


def forward(layers: Layers, units: Any, origin: Any, last: Any, pieces: Any) -> tuple[Any, ...]:
    """From embedded units to their first guess of junk, their `MARKS`, and the pieces' `RATINGS`.

    `last` has each piece's last unit, and `pieces` its features.
    """
    for dilation in _DILATIONS:
        units = layers.convolve(f"units{dilation}", units, dilation)
        if dilation == 2:  # Each unit learns what its words first stood in: a headline, the lead.
            units = units + layers.linear(
                "origin", layers.take(layers.linear("source", units), origin)
            )
    guess = layers.linear("guess", units)
    prose = layers.prose(guess)

    size = layers.sums(prose)
    pieces = layers.join(
        layers.sums(units, prose) / (size + 1) ** 0.75,
        layers.sums(units, layers.onsets(prose)),
        layers.take(units, last),
        size / (size + 5),
        layers.total(size / 20),
        pieces,
    )
    pieces = layers.rectify(layers.linear("pieces", pieces))
    for stage in STAGES:
        pieces = layers.convolve(f"near{stage}", pieces, 1)
        pieces = pieces + layers.recur(f"memory{stage}", pieces)

    hidden = layers.linear("own", units) + layers.spread(layers.linear("shared", pieces))
    return guess, layers.linear("marks", layers.rectify(hidden)), layers.linear("ratings", pieces)
