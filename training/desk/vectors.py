"""Word2Vec over units and bigrams: what the reader knows of a language before any label."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from summarizer._util.arrays import Flags, Floats, Ints
from summarizer.desk.lexicon import Lexicon, keys_of
from summarizer.text.units import Units

DIMENSIONS = 48

_MOST_ROWS = 54_000
_UNIT_FAVOUR = 5  # A unit says more than a bigram that is as common.
_FEWEST_USES = 5
_TOKENS_SEEN = 170_000_000
_LONGEST = 10_000  # Word2Vec reads no more of a sentence.


class Vectors(NamedTuple):
    lexicon: Lexicon
    table: Floats  # A row for each entry, the commonest first. The last column is an IDF.
    is_unit: Flags  # Of each row; the others are bigrams.


def unit_vectors(folded: Sequence[str], seed: int) -> Vectors:
    from gensim.models import Word2Vec

    texts = [keys_of(Units.of(text).grams)[:, :_LONGEST].astype(np.int32) for text in folded]
    keys = np.hstack(texts)
    as_unit, as_bigram = (np.bincount(row, minlength=keys.max() + 1) for row in keys)
    counts = as_unit * _UNIT_FAVOUR + as_bigram
    kept = np.argsort(-counts, kind="stable")[:_MOST_ROWS]
    lexicon = Lexicon(kept[(as_unit + as_bigram)[kept] >= _FEWEST_USES])
    row_of = np.zeros(len(counts), dtype=np.int32)
    row_of[lexicon.keys] = np.arange(1, len(lexicon.keys) + 1)
    rows = [row_of.take(text) for text in texts]

    size = len(lexicon.keys) + 1
    uses = np.bincount(np.hstack(rows).ravel(), minlength=size) + 1
    model = Word2Vec(vector_size=DIMENSIONS - 1, window=3, min_count=1, seed=seed, workers=1)
    model.build_vocab_from_freq(dict(enumerate(uses.tolist())))
    epochs = int(np.clip(_TOKENS_SEEN // uses.sum(), 1, 10))
    model.train(_Streams(rows), total_examples=3 * len(rows), epochs=epochs)

    vectors = model.wv[list(range(size))]
    vectors -= vectors.mean(axis=0)
    vectors *= 3 / np.linalg.norm(vectors, axis=1, keepdims=True)
    holders = np.bincount(np.hstack([np.unique(text) for text in rows]), minlength=size)
    table = np.column_stack([vectors, np.log(len(rows) / (holders + 1)) / 6]).astype(np.float32)
    table[0] = 0
    return Vectors(lexicon, table, np.append(False, (as_unit > as_bigram)[lexicon.keys]))


class _Streams:
    """Alternate bigrams, since one that overlaps its neighbours would be no riddle."""

    def __init__(self, rows: Sequence[Ints]) -> None:
        self._rows = rows

    def __iter__(self) -> Iterator[list[int]]:
        for units, bigrams in self._rows:
            yield from (units.tolist(), bigrams[::2].tolist(), bigrams[1::2].tolist())
