"""The one path from a string to a `Document`, in training and in inference alike."""

import re
import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse
from typing import Any

import numpy as np

from summarizer._util.groups import first_places
from summarizer.desk.cleaning import cleaned
from summarizer.desk.reader import bundled_reader
from summarizer.errors import check_choice
from summarizer.languages import load_language
from summarizer.text.dictionary import find_words, folded_words
from summarizer.text.document import Document, Tokens
from summarizer.text.language import Language, Pos, Tagged
from summarizer.text.wrapping import unwrap

_LONGEST_TITLE = 1000
_has_letter = re.compile(r"[^\W\d_]").search


@dataclass(frozen=True)
class Tokenizer:
    """Plain data, so that it can be saved in a model and sent to a worker."""

    language_code: str
    segmenter: str
    stopwords: frozenset[str]
    user_dict: frozenset[str]

    @classmethod
    def default(cls, language_code: str) -> "Tokenizer":
        language = load_language(language_code)
        return cls(language_code, next(iter(language.segmenters)), language.stopwords, frozenset())

    def customized(
        self,
        segmenter: str | None,
        stopwords: Iterable[str] | None,
        user_dict: Iterable[str] | None,
    ) -> "Tokenizer":
        """Stop words replace this tokenizer's; dictionary entries add to its own."""
        if segmenter is None and stopwords is None and user_dict is None:
            return self
        if segmenter is not None:
            check_choice("segmenter", segmenter, self.language.segmenters)
        return Tokenizer(
            self.language_code,
            segmenter or self.segmenter,
            self.stopwords if stopwords is None else folded_words(stopwords, self.language),
            self.user_dict | folded_words(user_dict or (), self.language),
        )

    @cached_property
    def language(self) -> Language:
        return load_language(self.language_code)

    def read(self, article: str, title: str | None = None) -> Document:
        language = self.language
        text = unwrap(article, language)
        title = " ".join(title[:_LONGEST_TITLE].split()) if title else ""
        return cleaned(text, title, language, bundled_reader(self.language_code))

    def cut(self, folded: str) -> list[str]:
        """Pieces whose lengths add up to the text's. A dictionary entry is always one piece."""
        segment = self.language.segmenters[self.segmenter]()
        if not self.user_dict:
            return segment(folded)
        pieces: list[str] = []
        for start, end, is_entry in self._around_entries(folded):
            pieces += [folded[start:end]] if is_entry else segment(folded[start:end])
        return pieces

    def tag(self, plain: str, folded: str) -> Tagged:
        """Words with their parts of speech. A dictionary entry is always one name."""
        words: list[str] = []
        keys: list[str] = []
        arrays = []
        for offset, stop, is_entry in self._around_entries(folded):
            text = folded[offset:stop]
            part = (
                Tagged.of([text], [Pos.NAME])
                if is_entry
                else self.language.tag(plain[offset:stop], text)
            )
            stops = map(self.stopwords.__contains__, () if is_entry else part.words)
            part.pos[np.fromiter(stops, bool).nonzero()] = Pos.OTHER
            arrays.append((part.start + offset, part.end + offset, part.pos))
            words += part.words
            keys += part.keys
        start, end, pos = map(np.concatenate, zip(*arrays, strict=True))
        return Tagged(start, end, pos, words, keys)

    def tokens(self, document: Document) -> Tokens:
        pieces = self.cut(document.body)
        firsts, first_use = first_places(pieces)
        entries = self.user_dict
        words = [
            piece
            for piece in filterfalse(self._skipped.__contains__, first_use)
            if piece.isalpha() or _has_letter(piece) or piece in entries
        ]
        numbers = np.zeros(len(pieces), dtype=np.intp)  # From 1; 0 is for what is not a word.
        places = np.fromiter(map(first_use.get, words), np.intp, len(words))
        numbers[places] = np.arange(1, len(words) + 1)
        word = numbers.take(firsts)
        kept = word.nonzero()[0]
        length = np.fromiter(map(len, pieces), np.intp, len(pieces))
        end = length.cumsum().take(kept)
        start = end - length.take(kept)
        return Tokens(words, word.take(kept) - 1, document.starts[1:].searchsorted(end), start, end)

    def _around_entries(self, folded: str) -> Iterator[tuple[int, int, bool]]:
        """The text in stretches, each either a dictionary entry or what lies between two."""
        position = 0
        for start, end in find_words(self.user_dict, folded):
            yield from [(position, start, False), (start, end, True)]
            position = end
        yield position, len(folded), False

    @cached_property
    def _skipped(self) -> frozenset[str]:
        """A set is the quickest way to turn down the commonest pieces that are not words."""
        return (
            self.stopwords
            | {*string.punctuation, *"\n 。、“”《》", *map(str, range(100))} - self.user_dict
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Tokenizer, (self.language_code, self.segmenter, self.stopwords, self.user_dict)
