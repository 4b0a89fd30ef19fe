"""A labelled article as the reader's inputs, and what it should say of them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from summarizer._util.arrays import Flags, Floats, Ints
from summarizer.desk.inputs import Inputs, inputs_of
from summarizer.desk.outputs import LONGEST_TAG, RATINGS
from summarizer.desk.pieces import Pieces
from summarizer.languages import load_language
from summarizer.text.units import MARK
from summarizer.text.wrapping import unwrap
from training.desk.labelled import Label, Labelled

UNKNOWN = -1

_LONGEST = {"en": 3500}
_LONGEST_OTHERWISE = 1400


class Lesson(NamedTuple):
    language: str
    inputs: Inputs
    junk: Floats  # For each unit.
    tags: Ints  # For each unit, and each length of a span that starts there.
    ratings: Floats  # For each piece, and each of `RATINGS`.


def lesson_of(article: Labelled) -> Lesson | None:
    language = load_language(article.language)
    text = unwrap(article.text[: _LONGEST.get(article.language, _LONGEST_OTHERWISE)], language)
    if not (sentences := language.split(text)):
        return None
    pieces = Pieces.of(text.folded, sentences, language.cues.joint)
    title = language.fold(article.title)
    inputs = inputs_of(title, text.plain, text.folded, pieces.start, pieces.opens)
    body = inputs.body
    offsets = inputs.units.start[body:] - inputs.shift
    if text.joints:
        offsets = np.array([text.in_source((start, start + 1))[0] for start in offsets.tolist()])
    labels = article.labels.take(offsets)
    junk = np.append(np.full(body, UNKNOWN), labels & Label.JUNK.value).astype(np.float32)
    if "junk" in article.unknown:
        junk[:] = UNKNOWN
    closing = [text.folded[end - 1] for end in pieces.end.tolist()]
    ratings = np.full((len(closing) + 1, len(RATINGS)), UNKNOWN, dtype=np.float32)
    for name, values in _ratings(article, inputs, labels, np.array(closing)).items():
        if name not in article.unknown:
            ratings[1:, RATINGS.index(name)] = values
    keywords = [language.fold(keyword) for keyword in article.keywords]
    return Lesson(article.language, inputs, junk, _tags(inputs, keywords), ratings)


def _ratings(
    article: Labelled, inputs: Inputs, labels: Ints, closing: NDArray[np.str_]
) -> dict[str, Floats]:
    body = inputs.body
    starts = inputs.edges[1:-1] - body
    words = (inputs.units.kind[body:] != MARK) & (labels & Label.JUNK.value == 0)
    size = np.add.reduceat(words, starts, dtype=np.float32)
    place = np.arange(len(words))
    first = labels.take(np.minimum.reduceat(np.where(words, place, place[-1]), starts))
    last = labels.take(np.maximum.reduceat(place * words, starts))

    def share(flags: Ints) -> Floats:
        shares: Floats = np.add.reduceat((flags > 0) & words, starts, dtype=np.float32) / size.clip(
            1
        )
        return shares

    def known(where: Flags | Floats | Ints, values: Flags | Floats | Ints) -> Floats:
        return np.where((where > 0) & (size > 0), values, UNKNOWN)

    news, summary = (share(labels & label.value) for label in (Label.NEWS, Label.SUMMARY))
    chosen = summary > 0.5
    ends = np.where(closing == ":", 0, last & Label.ENDING.value > 0)
    is_open = np.char.isalnum(closing)
    return {
        "news": news,
        "summary": summary,
        "opening": known(first & Label.JUDGED.value, first & Label.OPENING.value > 0),
        "ending": known((last & Label.JUDGED.value > 0) & np.isin(closing, [*",;:"]), ends),
        "follows_gap": known(chosen & (chosen.cumsum() > 1), ~np.roll(chosen, 1)),
        "overturned": known(size, share(labels & Label.OVERTURNED.value)),
        "runs_on": known(is_open, last & Label.RUNS_ON.value > 0),
        "paper": np.full(len(size), float(article.is_paper)),
    }


def _tags(inputs: Inputs, keywords: list[str]) -> Ints:
    units = inputs.units
    tags = np.full((len(units.start), LONGEST_TAG), 0 if keywords else UNKNOWN, dtype=np.int8)
    whole = units.codes.tobytes().decode("utf-32-le")
    spans = []
    for keyword in keywords:
        start = -1
        while (start := whole.find(keyword, start + 1)) >= 0:
            spans.append((start, start + len(keyword)))
    if spans:
        start, end = np.array(spans).T
        first = units.start.searchsorted(start).clip(max=len(tags) - 1)
        last = units.end.searchsorted(end).clip(max=len(tags) - 1)
        fits = (units.start[first] == start) & (units.end[last] == end)
        fits &= last - first < LONGEST_TAG
        tags[first[fits], (last - first)[fits]] = 1
    return tags
