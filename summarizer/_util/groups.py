"""Group equal values. At an article's size, these are several times as fast as `np.unique`."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

import numpy as np

from summarizer._util.arrays import Ints

Key = TypeVar("Key")


@dataclass(slots=True)
class Groups:
    id: Ints  # Of each position's group.
    first: Ints  # Each group's first position.
    size: Ints
    order: Ints  # The positions, group by group.

    @classmethod
    def of(cls, hashes: Ints) -> "Groups":
        # With its position in place of its lowest bits, one plain sort of a hash does it all.
        key_bits = -1 << len(hashes).bit_length()
        packed = hashes & key_bits
        packed |= np.arange(len(hashes))
        packed.sort()
        keys, order = packed & key_bits, packed & ~key_bits
        is_edge = np.empty(len(keys) + 1, dtype=bool)
        is_edge[0] = is_edge[-1] = True
        np.not_equal(keys[1:], keys[:-1], out=is_edge[1:-1])
        edges = is_edge.nonzero()[0]
        size = edges[1:] - edges[:-1]
        ids = np.empty_like(order)
        ids[order] = np.arange(len(size)).repeat(size)
        return cls(ids, order.take(edges[:-1]), size, order)

    def first_with(self, labels: Ints) -> Ints:
        """True at each position that is its group's first with its label. Labels never fall."""
        places = ((self.id << 32) + labels).take(self.order)
        is_first = np.empty(len(labels), dtype=bool)
        is_first[self.order[:1]] = True
        is_first[self.order[1:]] = places[1:] != places[:-1]
        return is_first


def first_places(keys: Sequence[Key]) -> tuple[Ints, dict[Key, int]]:
    """Where each key is first used: for each position, and for each distinct key."""
    first: dict[Key, int] = {}
    return np.fromiter(map(first.setdefault, keys, count()), np.intp, len(keys)), first


def is_among(hashes: Ints, few: Ints) -> Ints:
    """`np.isin`, without its set-up."""
    if not len(few):
        return np.zeros(len(hashes), dtype=bool)
    few = np.sort(few)
    found: Ints = few.take(few.searchsorted(hashes), mode="clip") == hashes
    return found
