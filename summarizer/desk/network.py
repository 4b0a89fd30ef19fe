"""The reader's network, written once: inference runs it on numpy, and training on PyTorch."""

from typing import Any, Protocol

# What it says of each unit, and of each piece. All are log odds. At a switch, junk starts or stops.
MARKS = ("junk", "tag_start", "tag_end", "tag_inside", "switch")
RATINGS = (
    "news",  # It is part of the main news.
    "summary",  # It belongs in a summary.
    "echo",  # Its wording is that of the main news, wherever that stands.
    "opening",  # A summary may open with it.
    "ending",  # A sentence may stop after it.
    "follows_gap",  # Were it in a summary, the piece before it would not be.
    "before_gap",  # Were it and a later piece of its sentence in a summary, the next would not be.
    "after_gap",  # The same, looking back.
    "overturned",  # The article denies, corrects or updates it.
    "runs_on",  # It has no closing mark, and its sentence goes on.
    "paper",  # The text is a paper or its abstract, not news.
)
UNIT_DILATIONS = (1, 2, 4)
LONGEST_TAG = 16  # Units.


class Layers(Protocol):
    """The steps that differ between the two libraries. Every array has a row for each thing."""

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

    def before(self, rows: Any) -> Any:
        """For each piece, the log of one plus the sum over those before it."""

    def around(self, rows: Any) -> Any:
        """For each piece, the greatest values up to it, and from it on."""


def forward(layers: Layers, units: Any, origin: Any, last: Any, pieces: Any) -> tuple[Any, ...]:
    """From embedded units to their first guess of junk, their `MARKS`, and the pieces' `RATINGS`.

    `last` has each piece's last unit, and `pieces` its features.
    """
    for dilation in UNIT_DILATIONS:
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
        layers.before(size / 20),
        pieces,
    )
    pieces = layers.rectify(layers.linear("pieces", pieces))
    for stage in "12":
        pieces = layers.convolve(f"near{stage}", pieces, 1)
        context = layers.around(layers.rectify(layers.linear(f"signal{stage}", pieces)))
        pieces = pieces + layers.linear(f"context{stage}", context)
        pieces = layers.convolve(f"far{stage}", pieces, int(stage))

    hidden = layers.linear("own", units) + layers.spread(layers.linear("shared", pieces))
    return guess, layers.linear("marks", layers.rectify(hidden)), layers.linear("ratings", pieces)
