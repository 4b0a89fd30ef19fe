"""Group equal hashes. Arrays do this several times faster than a dict or `np.unique`."""

from dataclasses import dataclass

import numpy as np

from summarizer.document import Ints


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


class HashIndex:
    """Finds many hashes at once among a fixed set."""

    def __init__(self, hashes: Ints) -> None:
        order = hashes.argsort()
        self._sorted = np.append(hashes[order], np.iinfo(np.int64).max)
        self._places = np.append(order, -1)

    def find(self, hashes: Ints) -> Ints:
        """The place of each in the set, or -1."""
        slots = self._sorted.searchsorted(hashes)
        slots[self._sorted.take(slots) != hashes] = -1
        return self._places.take(slots)
