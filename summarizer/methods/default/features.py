"""What the correction of `default` sees of each bigram.

No feature depends on a model's vectors or topics, so fitted weights carry over between models.
Models store weights by these names: a feature whose meaning changes needs a new name.
"""

import math

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.article import Article

FEATURE_GROUPS = {
    "repetition": ("pair_count", "word_count", "sentence_introduces", "opening_introduces"),
    "position": ("pair_first_use", "sentence_offset", "sentence_number"),
    "title": ("pair_in_title", "units_in_title", "sentence_title_share"),
    "shape": ("in_word", "word_start", "sentence_length", "article_length"),
    "cues": ("sentence_has_date", "sentence_is_no_statement"),
    "reader": ("reader_news", "reader_summary"),
}
FEATURES = tuple(name for group in FEATURE_GROUPS.values() for name in group)

_ROW = {name: row for row, name in enumerate(FEATURES)}
# Logs level off here, so that a huge article is no stranger to the weights than a long one.
_LONGEST = 5000
_LOG = np.log(np.maximum(np.arange(_LONGEST + 1), 1)).astype(np.float32)
_LOG_REPEATS, _LOG_LENGTH = _LOG[:41], _LOG[:201]


def features(article: Article) -> Floats:
    """A row for each of `FEATURES`, a column for each entry of `article.bigrams`."""
    found, text, spans = article.bigrams, article.document.text.folded, article.document.spans
    repeats = _LOG_REPEATS.take(found.groups.size, mode="clip")
    first = found.groups.first
    introduces = np.minimum(
        np.log1p(np.bincount(found.sentence.take(first), repeats, article.size)), 5
    )
    dates = [date.start() for date in article.language.cues.date.finditer(article.document.body)]

    by_sentence = np.zeros((len(FEATURES), article.size), dtype=np.float32)
    by_sentence[_ROW["sentence_introduces"]] = introduces
    by_sentence[_ROW["opening_introduces"]] = introduces[0]
    by_sentence[_ROW["sentence_offset"]] = _LOG[50:].take(found.edges[:-1], mode="clip")
    by_sentence[_ROW["sentence_number"]] = 1 / np.arange(1.0, article.size + 1)
    by_sentence[_ROW["sentence_length"]] = _LOG_LENGTH.take(found.sizes, mode="clip")
    by_sentence[_ROW["article_length"]] = math.log(min(len(found.offset), _LONGEST))
    by_sentence[_ROW["sentence_has_date"]] = article.document.holding(dates)
    by_sentence[_ROW["sentence_is_no_statement"]] = [text[end - 1] not in "。." for _, end in spans]

    matrix = by_sentence.repeat(found.sizes, axis=1)
    matrix[_ROW["pair_count"]] = repeats.take(found.groups.id)
    matrix[_ROW["pair_first_use"]] = _LOG[20:].take(first, mode="clip").take(found.groups.id)
    rated = article.document.clauses.ratings[:, :2].clip(-8, 8).take(found.clause, axis=0)
    matrix[_ROW["reader_news"]], matrix[_ROW["reader_summary"]] = rated.T
    _add_words(article, matrix)
    if article.document.title:
        _add_title(article, matrix)
    return matrix


def _add_words(article: Article, matrix: Floats) -> None:
    tokens, offset = article.tokens, article.bigrams.offset
    marks = np.zeros(len(article.document.body) + 1, dtype=np.intp)
    counts = article.frequency.take(tokens.word)
    marks[tokens.start] = counts
    matrix[_ROW["word_start"]] = marks.take(offset) > 0
    marks[tokens.end] -= counts
    inside = marks.cumsum().take(offset)  # The count of the word that each bigram ends in, or 0.
    matrix[_ROW["in_word"]] = inside > 0
    matrix[_ROW["word_count"]] = _LOG_REPEATS.take(inside, mode="clip")


def _add_title(article: Article, matrix: Floats) -> None:
    found = article.bigrams
    shared, in_title = found.found_in(article.document.title)
    matrix[_ROW["pair_in_title"]] = in_title
    matrix[_ROW["units_in_title"], 1:] = shared[1:] + shared[:-1]
    share = np.bincount(found.sentence, in_title * found.is_new, article.size)
    matrix[_ROW["sentence_title_share"]] = (share / (share.max() + 1)).repeat(found.sizes)
