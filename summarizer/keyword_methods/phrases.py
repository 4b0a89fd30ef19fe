"""The phrases that could be keywords, and the features that `default` judges them by."""

import math
from typing import NamedTuple

import numpy as np

from summarizer._util.arrays import Floats, Ints
from summarizer.keyword_methods.passage import Passage, Runs
from summarizer.text.language import Pos

FEATURES = (
    "count",
    "count_alone",
    "never_alone",
    "always_extended_left",
    "always_extended_right",
    "first_use",
    "first_line",
    "spread",
    "in_title",
    "title_share",
    "word_count",
    "rarest_word_count",
    "mean_idf",
    "least_idf",
    "last_idf",
    "first_idf",
    "one_word",
    "two_words",
    "three_words",
    "characters",
    "shortest_word",
    "names",
    "verbs",
    "ends_in_verb",
    "ends_in_verbal",
    "starts_with_adjective",
    "starts_with_verb",
    "document_words",
)
LONGEST = 4

_RECURRING_PAST = 3000  # Words. In a longer text, a phrase must recur or come early.
_EARLY = 500


class Phrases(NamedTuple):
    runs: Runs  # The first use of each.
    last: Ints  # Where its last use starts.
    uses: Ints
    left: Floats  # Uses that start a noun phrase,
    right: Floats  # that end one,
    alone: Floats  # and that do both.


def find_phrases(passage: Passage) -> Phrases:
    """Every run of up to four content words that could be a noun phrase."""
    pos = np.append(passage.pos, Pos.OTHER)
    is_content, is_verb = pos != Pos.OTHER, pos == Pos.VERB
    goes_on = np.append(passage.joined, False) & is_content
    goes_on[1:] &= is_content[:-1]
    stretch = (~goes_on).cumsum()
    first = is_content.nonzero()[0]
    lasts = np.minimum(first[:, None] + np.arange(LONGEST), passage.size)
    fits = (stretch.take(lasts) == stretch.take(first)[:, None]) & (
        pos.take(lasts) != Pos.ADJECTIVE
    )
    fits[:, 0] &= (passage.end - passage.start).take(first) > 1
    start, stop = runs = Runs(first.take(fits.nonzero()[0]), lasts[fits] + 1)
    left = ~goes_on[start] | is_verb[start - 1]
    right = ~goes_on[stop] | is_verb[stop]

    numbers, firsts = passage.phrases(runs)
    last, uses = np.zeros(len(firsts), np.intp), np.bincount(numbers)
    np.maximum.at(last, numbers, start)
    start, stop = runs = runs.take(firsts)
    # A term can hold a verb (质量控制), but used once it is more likely a scrap of prose.
    verbs = is_verb.cumsum() - is_verb
    may_be_a_clause = (stop - start > 1) & (verbs[stop] > verbs[start])
    early = last < (_EARLY if passage.size > _RECURRING_PAST else passage.size)
    kept = ((uses > 1) | (early & ~may_be_a_clause)).nonzero()[0]
    edges = [np.bincount(numbers, side).take(kept) for side in (left, right, left & right)]
    return Phrases(runs.take(kept), last[kept], uses[kept], *edges)


def phrase_features(passage: Passage, phrases: Phrases) -> Floats:
    """A row for each of `FEATURES`, a column for each phrase."""
    (start, stop), last, count, left, right, alone = phrases
    pos, lines = passage.pos, passage.line
    size = stop - start
    # Padded with the last word.
    members = np.minimum(start + np.arange(LONGEST)[:, None], stop - 1)

    shares = (np.arange(LONGEST)[:, None] < size) / size

    def mean(values: Floats | Ints) -> Floats:
        means: Floats = (values.take(members) * shares).sum(axis=0)
        return means

    word_count = np.log(np.bincount(passage.first).take(passage.first))
    content = pos.nonzero()[0]
    idf = np.zeros(passage.size)
    idf[content] = passage.idf(content) / passage.most_idf
    length = passage.end - passage.start
    first_line = np.maximum(lines[start], 1)
    features = {
        "count": np.log(count),
        "count_alone": np.log1p(alone),
        "never_alone": alone == 0,
        "always_extended_left": left == 0,
        "always_extended_right": right == 0,
        "first_use": np.log1p(start / 10),
        "first_line": 1 / first_line,
        "spread": (last - start) / passage.size,
        "in_title": lines[start] == 0,
        "title_share": mean(lines.take(passage.first) == 0),
        "word_count": mean(word_count),
        "rarest_word_count": word_count[members].min(axis=0),
        "mean_idf": mean(idf),
        "least_idf": idf[members].min(axis=0),
        "last_idf": idf[stop - 1],
        "first_idf": idf[start],
        "one_word": size == 1,
        "two_words": size == 2,
        "three_words": size == 3,
        "characters": np.log(mean(length) * size),
        "shortest_word": 1 / length[members].min(axis=0),
        "names": mean(pos == Pos.NAME),
        "verbs": mean(pos == Pos.VERB),
        "ends_in_verb": pos[stop - 1] == Pos.VERB,
        "ends_in_verbal": pos[stop - 1] == Pos.VERBAL,
        "starts_with_adjective": pos[start] == Pos.ADJECTIVE,
        "starts_with_verb": (pos[start] == Pos.VERB) | (pos[start] == Pos.VERBAL),
        "document_words": np.full(len(start), math.log(min(passage.size, 10_000))),
    }
    return np.array([features[name] for name in FEATURES], dtype=np.float32)
