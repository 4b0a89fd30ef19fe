"""How often editors made a tag of a phrase, when an article had it."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from summarizer._util.arrays import Ints


class TagHabits(NamedTuple):
    tag_keys: Ints  # Sorted checksums of folded phrases.
    tag_counts: Ints  # Two rows: the articles that were tagged with each, and those that had it.

    def counts(self, phrases: Sequence[str]) -> Ints:
        keys = checksums(phrases)
        places = self.tag_keys.searchsorted(keys)
        known = self.tag_keys.take(places, mode="clip") == keys
        found: Ints = self.tag_counts.take(places, axis=1, mode="clip") * known
        return found


def checksums(phrases: Sequence[str]) -> Ints:
    return np.array([zlib.crc32(phrase.encode()) for phrase in phrases], dtype=np.uint32)
