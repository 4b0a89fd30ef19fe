"""The phrases that could be keywords, and the features that `default` judges them by."""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

from summarizer.document import Floats
from summarizer.keyword_methods.passage import Passage, Run
from summarizer.languages.base import Pos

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

_CONTENT = (Pos.NOUN, Pos.NAME, Pos.VERBAL, Pos.ADJECTIVE, Pos.VERB)
_RECURRING_PAST = 3000  # Words. In a longer text, a phrase must recur or come early.
_EARLY = 500


@dataclass(slots=True)
class Phrase:
    run: Run  # Its first use.
    last: int
    count: int = 0
    left: int = 0  # Uses that start a noun phrase,
    right: int = 0  # that end one,
    alone: int = 0  # and that do both.


def find_phrases(passage: Passage) -> list[Phrase]:
    """Every run of up to four content words that could be a noun phrase."""
    words, found = passage.words, dict[str, Phrase]()
    keys = [key.replace(" ", "") for key in passage.keys]
    for first, stop in passage.runs(passage.of_kind(*_CONTENT), longest=len(words)):
        for start in range(first, stop):
            left, key = start == first or words[start - 1].pos is Pos.VERB, ""
            for last in range(start, min(start + LONGEST, stop)):
                key += keys[last]
                if words[last].pos is Pos.ADJECTIVE or words[last].end - words[start].start < 2:
                    continue
                right = last + 1 == stop or words[last + 1].pos is Pos.VERB
                if (phrase := found.get(key)) is None:
                    phrase = found[key] = Phrase((start, last + 1), start)
                phrase.last = start
                phrase.count += 1
                phrase.left += left
                phrase.right += right
                phrase.alone += left and right
    short = len(words) <= _RECURRING_PAST
    return [
        phrase
        for phrase in found.values()
        if phrase.count > 1
        or ((short or phrase.last < _EARLY) and not _may_be_a_clause(passage, phrase))
    ]


def _may_be_a_clause(passage: Passage, phrase: Phrase) -> bool:
    """A term can hold a verb (质量控制), but used once it is more likely a scrap of prose."""
    start, stop = phrase.run
    return stop - start > 1 and any(word.pos is Pos.VERB for word in passage.words[start:stop])


def phrase_features(passage: Passage, phrases: list[Phrase]) -> Floats:
    """A row for each of `FEATURES`, a column for each phrase."""
    words, keys, lines = passage.words, passage.keys, np.array(passage.line)
    start, stop, last, count, left, right, alone = np.array(
        [(*p.run, p.last, p.count, p.left, p.right, p.alone) for p in phrases]
    ).T
    size = stop - start
    # Padded with the last word.
    members = np.minimum(start + np.arange(LONGEST)[:, None], stop - 1)

    def mean(values: Floats) -> Floats:
        total: Floats = values[members].sum(axis=0) - (LONGEST - size) * values[stop - 1]
        total /= size
        return total

    counts = Counter(keys)
    word_count = np.log([counts[key] for key in keys])
    titled = set(keys[: passage.line.count(0)])
    used = np.unique(members)
    idf = np.zeros(len(words))
    idf[used] = passage.idf(used.tolist())
    idf /= passage.most_idf
    pos = np.array([word.pos for word in words])
    length = np.array([word.end - word.start for word in words], dtype=float)
    first_line = np.maximum(lines[start], 1)
    features = {
        "count": np.log(count),
        "count_alone": np.log1p(alone),
        "never_alone": alone == 0,
        "always_extended_left": left == 0,
        "always_extended_right": right == 0,
        "first_use": np.log1p(start / 10),
        "first_line": 1 / first_line,
        "spread": (last - start) / len(words),
        "in_title": lines[start] == 0,
        "title_share": mean(np.array([key in titled for key in keys], dtype=float)),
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
        "names": mean((pos == Pos.NAME) * 1.0),
        "verbs": mean((pos == Pos.VERB) * 1.0),
        "ends_in_verb": pos[stop - 1] == Pos.VERB,
        "ends_in_verbal": pos[stop - 1] == Pos.VERBAL,
        "starts_with_adjective": pos[start] == Pos.ADJECTIVE,
        "starts_with_verb": np.isin(pos[start], (Pos.VERB, Pos.VERBAL)),
        "document_words": np.full(len(phrases), math.log(min(len(words), 10_000))),
    }
    return np.array([features[name] for name in FEATURES], dtype=np.float32)
