"""What a language module provides."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from summarizer.document import Span

Segmenter = Callable[[str], list[str]]


@dataclass(slots=True)
class Clauses:
    """The safe ways to shorten one sentence: each path of steps from -1 to `len(spans)`."""

    spans: list[Span]  # Without the commas between them.
    steps: set[tuple[int, int]]  # (i, j): clause j may come straight after clause i.
    glosses: list[Span]  # Brackets that can go without loss.
    qualified: bool  # Some clause denies, limits or attributes an earlier one.


@dataclass(frozen=True)
class Language:
    """Apart from `fold` and `spell_like`, every function takes folded text."""

    code: str
    joiner: str  # Between the sentences of a summary.
    full_stop: str
    stopwords: frozenset[str]
    sample: str  # An invented article, to warm a service up and to try its page.
    segmenters: Mapping[str, Callable[[], Segmenter]]  # The first is the default.
    fold: Callable[[str], str]
    spell_like: Callable[[str, str], str]  # (word, article)
    split: Callable[[str], list[Span]]
    content: Callable[[str, list[Span], str], list[Span]]  # (text, sentences, title)
    clauses: Callable[[str, Span, bool], Clauses]  # (text, sentence, compress)
    needs_previous: Callable[[str, Span], bool]
    tells_apart: Callable[[str], bool]  # A word that makes a near copy a different statement.
    date: re.Pattern[str]  # Finds the mention of a day.
