"""What a language module provides."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from summarizer._util.arrays import Ints
from summarizer.text.cues import Cues
from summarizer.text.document import Span, Text

# Gives pieces whose lengths add up to the text's. Those with a letter in them count as words.
Segmenter = Callable[[str], list[str]]


class Pos(IntEnum):
    OTHER = 0  # Stop words too.
    NOUN = 1
    NAME = 2
    VERBAL = 3  # A verb that can serve as a noun or modify one: 管理, learning, distributed.
    ADJECTIVE = 4
    VERB = 5


NOUNS = (Pos.NOUN, Pos.NAME, Pos.VERBAL)


class Tagged(NamedTuple):
    """Words and marks in reading order, as parallel arrays. Only spaces lie between them."""

    start: Ints
    end: Ints
    pos: Ints
    words: list[str]  # Folded.
    keys: list[str]  # Equal for the forms of one word.

    @classmethod
    def of(cls, pieces: list[str], parts: Sequence[int]) -> "Tagged":
        """From pieces that add up to a text, where a space is a piece of its own."""
        length = np.fromiter(map(len, pieces), np.intp, len(pieces))
        end, pos = length.cumsum(), np.fromiter(parts, np.intp, len(pieces))
        if " " in pieces:
            kept = [place for place, piece in enumerate(pieces) if piece != " "]
            pieces = list(map(pieces.__getitem__, kept))
            length, end, pos = np.array([length, end, pos]).take(kept, axis=1)
        return cls(end - length, end, pos, pieces, pieces)


@dataclass(frozen=True)
class Language:
    """A bare `str` here is folded text, unless its comment says otherwise."""

    code: str
    joiner: str  # Between the sentences of a summary.
    full_stop: str
    comma: str
    stretch: float  # Characters that it takes to say what one Chinese character does.
    weak_ending: str  # Closes a sentence that stops at one of `Cues.weak_joint`.
    stopwords: frozenset[str]
    sample: str  # An invented article, to warm a service up and to try its page.
    segmenters: Mapping[str, Callable[[], Segmenter]]  # The first is the default.
    fold: Callable[[str], str]
    split: Callable[[Text], list[Span]]
    tag: Callable[[str, str], Tagged]  # (plain, folded)
    cues: Cues
    stem: Callable[[str], str] = str  # For comparing keywords with references.
    # (text, offset). Only where words are not spaced, and so can be torn unseen.
    is_inside_word: Callable[[str, int], bool] = lambda text, offset: False
    spell_like: Callable[[str, str], str] = lambda word, article: word  # In the article's script.


def packaged(package: str, name: str) -> str:
    return (files(package) / name).read_text(encoding="utf-8")
