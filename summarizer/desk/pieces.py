"""Cut sentences into pieces at their commas: the things that the reader rates."""

import re
from typing import NamedTuple

import numpy as np

from summarizer._util.arrays import Ints
from summarizer.text.document import COMMAS, Span


class Pieces(NamedTuple):
    """A piece has its closing mark. Only spaces and marks lie between two."""

    start: Ints
    end: Ints
    opens: Ints  # True where it opens a sentence.

    @classmethod
    def of(cls, folded: str, sentences: list[Span], joints: re.Pattern[str]) -> "Pieces":
        """`joints` finds each comma and its like; its other branches skip what must stay whole."""
        found: list[int] = []
        for start, end in sentences:
            opens = 1
            for mark in joints.finditer(folded, start, end):
                before, after = mark.span()
                if folded[before] in COMMAS and start < before and after < end - 1:
                    found += start, before + len(mark[0].rstrip()), opens
                    start, opens = after, 0
            found += start, end, opens
        return cls(*np.array(found, dtype=np.intp).reshape(-1, 3).T)
