"""Cut sentences into pieces at their commas: the things that the reader rates."""

import re
from typing import NamedTuple

import numpy as np

from summarizer._util.arrays import Ints
from summarizer.text.document import Span


class Pieces(NamedTuple):
    """A piece has its closing mark. Only spaces and marks lie between two."""

    start: Ints
    end: Ints
    opens: Ints  # True where it opens a sentence.

    @classmethod
    def of(cls, folded: str, sentences: list[Span], joints: re.Pattern[str]) -> "Pieces":
        """`joints` finds the group `joint`; its other branches skip what must stay whole."""
        found: list[int] = []
        for start, end in sentences:
            opens = 1
            for mark in joints.finditer(folded, start, end):
                if mark.lastgroup and start < mark.start() and mark.end() < end - 1:
                    found += start, mark.end("joint"), opens
                    start, opens = mark.end(), 0
            found += start, end, opens
        return cls(*np.array(found, dtype=np.intp).reshape(-1, 3).T)
