"""Run the reader over a text."""

import io
import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from summarizer._util.arrays import Floats, Ints
from summarizer.desk.habits import TagHabits
from summarizer.desk.inputs import inputs_of
from summarizer.desk.lexicon import Lexicon
from summarizer.desk.pieces import Pieces
from summarizer.desk.runtime import session_of
from summarizer.text.document import Text

FITTED = "fitted.json"

_WINDOW = 6000  # Characters read at once, which keeps the arrays in the processor's cache.


class Marks(NamedTuple):
    """What the reader says of each unit of a text, with the unit's offsets and kind."""

    start: Ints
    end: Ints
    kind: Ints
    log_odds: Floats  # A column for each of `MARKS`.


class Reading(NamedTuple):
    title: Marks
    body: Marks
    ratings: Floats  # Log odds: a row for each piece, a column for each of `RATINGS`.
    habits: TagHabits


class Reader:
    def __init__(self, arrays: Mapping[str, Any]) -> None:
        self._network = session_of(arrays["network"].tobytes())
        self._lexicon = Lexicon(arrays["keys"])
        self.habits = TagHabits(*(arrays[name] for name in TagHabits._fields))

    def read(self, text: Text, title: str, pieces: Pieces) -> Reading:
        """Long texts go a window at a time. A piece is rated in the window where it starts."""
        if len(text.folded) <= _WINDOW:
            return self._window(text, title, pieces, 0, len(text.folded))
        parts = []
        for start, end in pairwise(_windows(pieces.start, len(text.folded))):
            first, last = pieces.start.searchsorted([start, end])
            own = Pieces(*(column[first:last] for column in pieces))
            if not text.folded[start:end].isspace():
                parts.append(self._window(text, title, own, start, end))
        body = Marks(*map(np.concatenate, zip(*(part.body for part in parts), strict=True)))
        return Reading(
            parts[0].title, body, np.concatenate([part.ratings for part in parts]), self.habits
        )

    def _window(self, text: Text, title: str, pieces: Pieces, start: int, end: int) -> Reading:
        plain, folded = text.plain[start:end], text.folded[start:end]
        inputs = inputs_of(title, plain, folded, pieces.start - start, pieces.opens, start)
        units, edges = inputs.units, inputs.edges
        rows = self._lexicon.rows(units.grams).astype(np.int32)
        given = {
            "unit_rows": rows[0],
            "bigram_rows": rows[1],
            "features": inputs.features,
            "origin": inputs.origin,
            "last": edges[1:] - 1,
            "piece": np.arange(len(edges) - 1).repeat(edges[1:] - edges[:-1]),
            "piece_features": inputs.piece_features,
        }
        marks, ratings = self._network.run(["marks", "ratings"], given)
        head, body, shift = slice(inputs.body - 1), slice(inputs.body, None), start - inputs.shift
        return Reading(
            Marks(units.start[head], units.end[head], units.kind[head], marks[head]),
            Marks(
                units.start[body] + shift, units.end[body] + shift, units.kind[body], marks[body]
            ),
            ratings[1:],
            self.habits,
        )


def _windows(starts: Ints, size: int) -> list[int]:
    """Their edges: at the start of a piece, unless a piece is longer than a window."""
    edges = [0]
    while (limit := edges[-1] + _WINDOW) < size:
        nearest = starts.item(max(int(starts.searchsorted(limit, "right")) - 1, 0))
        edges.append(nearest if edges[-1] < nearest <= limit else limit)
    return [*edges, size]


@cache
def bundled_reader(language: str) -> Reader:
    with np.load(io.BytesIO(_stored(f"{language}.npz"))) as arrays:
        return Reader(arrays)


@cache
def fitted() -> dict[str, Any]:
    """The small layers over every language's reader: `evidence` and `tags`, by feature name."""
    return dict(json.loads(_stored(FITTED)))


def _stored(name: str) -> bytes:
    return (files("summarizer_models") / "readers" / name).read_bytes()
