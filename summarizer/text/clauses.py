"""A sentence as clauses, and the ways through them that a language finds safe."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from summarizer.text.document import Span

_MOST_CLAUSES = 24  # The rest of an endless sentence counts as one.


@dataclass(slots=True)
class Clauses:
    """The safe ways to shorten one sentence: each path of steps from -1 to `len(spans)`."""

    spans: list[Span]  # Without the commas between them.
    steps: set[tuple[int, int]]  # (i, j): clause j may come straight after clause i.
    glosses: list[Span]  # Brackets and the like that can go without loss.
    qualified: bool  # Some clause denies, limits or attributes an earlier one.


def split_clauses(text: str, span: Span, breaks: re.Pattern[str], shortest: int = 1) -> list[Span]:
    """Split at the group `joint`. The pattern's other branches skip what must stay whole."""
    start, end = span
    spans = []
    for mark in breaks.finditer(text, start, end):
        if mark["joint"] and mark.start() - start >= shortest and mark.end() < end - 1:
            spans.append((start, mark.start()))
            start = mark.end()
            if len(spans) == _MOST_CLAUSES:
                break
    return [*spans, (start, end)]


def steps_ending_at(endings: Iterable[int], count: int) -> set[tuple[int, int]]:
    """The whole sentence, and each of its beginnings that stops after one of `endings`."""
    return {(i, i + 1) for i in range(-1, count)} | {(i, count) for i in endings}
