"""An article as overlapping pairs of words, where each Han character or Hangul syllable is one.

Bigrams catch the names, figures and phrases that segmentation cuts up or drops, and they are what
two statements of one fact have in common.
"""

import re
from dataclasses import dataclass

import numpy as np

from summarizer._util.arrays import Ints
from summarizer._util.groups import Groups, is_among
from summarizer.text.document import Document
from summarizer.text.units import MARK, Units, bigram_hashes

words_of = re.compile(r"[a-z0-9]+|[\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7a3]").findall


@dataclass(slots=True)
class Bigrams:
    """One entry for each word of the article's sentences, paired with the word before it."""

    offset: Ints  # In `Document.body`.
    sentence: Ints
    clause: Ints
    sizes: Ints  # Of each sentence.
    edges: Ints  # Sentence i has the entries from edges[i] up to edges[i + 1].
    hashes: Ints  # Of the words.
    groups: Groups
    is_new: Ints  # False where the same sentence has had this bigram already.

    @classmethod
    def of(cls, document: Document) -> "Bigrams":
        hashes, offset = _hashes(document.body)
        edges = offset.searchsorted(document.starts)
        sizes = edges[1:] - edges[:-1]
        sentence = np.arange(len(sizes)).repeat(sizes)
        shifts = np.array([start for start, _ in document.spans]) - document.starts[:-1]
        clause = document.clauses.start.searchsorted(offset + shifts.take(sentence), "right") - 1
        groups = Groups.of(bigram_hashes(hashes))
        return cls(
            offset, sentence, clause, sizes, edges, hashes, groups, groups.first_with(sentence)
        )

    def found_in(self, folded: str) -> tuple[Ints, Ints]:
        """For each entry, 1 if another text has its word; and 1 if it has its bigram."""
        others, _ = _hashes(folded)
        has_bigram = is_among(bigram_hashes(self.hashes), bigram_hashes(others))
        return is_among(self.hashes, others).view(np.int8), has_bigram.view(np.int8)


def _hashes(folded: str) -> tuple[Ints, Ints]:
    units = Units.of(folded + "\n.")
    is_word = units.kind != MARK
    return units.grams[0, is_word], units.start[is_word]
