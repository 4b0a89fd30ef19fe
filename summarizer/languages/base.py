"""What a language module provides."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from importlib.resources import files
from typing import NamedTuple

from summarizer.document import Span, Text
from summarizer.languages.clauses import Clauses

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
    start: int
    end: int
    pos: Pos
    key: str  # Equal for the forms of one word.


@dataclass(frozen=True)
class Language:
    """A bare `str` here is folded text, unless its comment says otherwise."""

    code: str
    joiner: str  # Between the sentences of a summary.
    full_stop: str
    cut_ending: str  # Closes a sentence that stops after one of its clauses.
    stopwords: frozenset[str]
    sample: str  # An invented article, to warm a service up and to try its page.
    segmenters: Mapping[str, Callable[[], Segmenter]]  # The first is the default.
    fold: Callable[[str], str]
    split: Callable[[Text], list[Span]]
    content: Callable[[Text, list[Span], str], list[Span]]  # (text, sentences, title)
    tag: Callable[[str, str], list[Tagged]]  # (plain, folded)
    clauses: Callable[[str, Span, bool], Clauses]  # (text, sentence, compress)
    needs_previous: Callable[[str, Span], bool]
    tells_apart: Callable[[str], bool]  # A plain word that makes a near copy a new statement.
    date: re.Pattern[str]  # Finds the mention of a day.
    stem: Callable[[str], str] = str  # For comparing keywords with references.
    spell_like: Callable[[str, str], str] = lambda word, article: word  # In the article's script.


def packaged(package: str, name: str) -> str:
    return (files(package) / name).read_text(encoding="utf-8")
