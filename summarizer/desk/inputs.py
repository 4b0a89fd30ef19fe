"""What the reader is shown of an article: its title and text as units, grouped in pieces."""

from typing import NamedTuple

import numpy as np

from summarizer._util.arrays import Floats, Ints
from summarizer._util.groups import Groups
from summarizer.text.folding import code_points
from summarizer.text.units import LATIN, LONGEST_GRAM, Units

UNIT_FEATURES = 4 * LONGEST_GRAM + 10
PIECE_FEATURES = 4

_LONGEST_TITLE = 150
# Logs level off, so that a huge article is no stranger to the reader than a long one.
_COUNT = (np.log(np.arange(40).clip(1)) / 2).astype(np.float32)
_DISTANCE = (np.log1p(np.arange(3000) / 10) / 3).astype(np.float32)
_GAP = np.array([0, 0.5, 1], dtype=np.float32)


class Inputs(NamedTuple):
    """Piece 0 is the title, which ends in a mark of its own."""

    units: Units
    shift: int  # From an offset in the text to one in `units`.
    body: int  # The text's first unit.
    features: Floats  # A row for each feature, a column for each unit.
    origin: Ints  # The unit where each one's bigram first stands.
    edges: Ints  # Piece i has the units from edges[i] up to edges[i + 1].
    piece_features: Floats  # A row for each piece.


def inputs_of(
    title: str, plain: str, folded: str, starts: Ints, opens: Ints, skipped: int = 0
) -> Inputs:
    """`starts` has each piece's offset, and `opens` is true where it opens a sentence.

    `skipped` counts the characters before these, when a long text is read a part at a time.
    """
    head = title[:_LONGEST_TITLE] + "¶\n"
    units = Units.of(head + folded)
    count = len(units.start)
    edges = np.empty(len(starts) + 2, dtype=np.intp)
    edges[0], edges[1:-1], edges[-1] = 0, units.start.searchsorted(starts + len(head)), count
    body = int(units.start.searchsorted(len(head)))
    edges[1:2][: len(starts)] = body

    groups = Groups.of(units.grams.ravel())
    first = (groups.first % count).take(groups.id).reshape(-1, count)
    place = np.arange(count)
    features = np.empty((UNIT_FEATURES, count), dtype=np.float32)
    repeats, in_title, is_first, since = features[: 4 * LONGEST_GRAM].reshape(4, -1, count)
    repeats[:] = _COUNT.take(groups.size, mode="clip").take(groups.id).reshape(-1, count)
    in_title[:] = first < body
    is_first[:] = first == place
    since[:] = _DISTANCE.take(first - body, mode="clip")

    rest = features[4 * LONGEST_GRAM :]
    codes, start, end = units.codes, units.start, units.end
    opening = codes.take(start)
    rest[0] = _DISTANCE.take(place + (skipped - body), mode="clip")
    rest[1] = _DISTANCE.take(place[::-1], mode="clip")
    rest[2] = place < body
    rest[3] = bool(title)
    rest[4, :-1], rest[4, -1] = _GAP.take(start[1:] - end[:-1], mode="clip"), 0
    rest[5], rest[5, -1] = np.logical_or.reduceat(codes == ord("\n"), start), True
    rest[6] = units.kind == LATIN
    rest[7] = opening - ord("0") < 10  # Unsigned, so what is below 0 wraps around.
    rest[8] = _COUNT.take(end - start, mode="clip")
    rest[9] = code_points(head + plain).take(start) - ord("A") < 26

    pieces = np.ones((len(edges) - 1, PIECE_FEATURES), dtype=np.float32)
    pieces[1:, 0], pieces[1:-1, 1] = opens, opens[1:]
    pieces[:, 2] = _DISTANCE.take(edges[1:] - edges[:-1], mode="clip") * 2
    pieces[:, 3] = _DISTANCE.take(np.arange(len(pieces)) * 10 + skipped, mode="clip")
    return Inputs(units, len(head), body, features, first[1], edges, pieces)
