"""What an article is about: its vector, and its topics."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.article import Article
from summarizer.tokenizer import Tokenizer

_LEAST_SHARE = 0.05
_STEPS = 30  # Of inference. A summary does with fewer, but here the shares are the result.
_TOP_WORDS = 10


@dataclass(frozen=True, slots=True)
class Topic:
    """One of the model's LDA topics, with its share of an article."""

    id: int  # From 1, as in the report of training. `corpus --update` keeps it.
    share: float
    words: tuple[str, ...]  # The topic's likeliest, whether or not the article uses them.


def words_in(folded: str, tokenizer: Tokenizer) -> list[str]:
    pieces = tokenizer.cut(folded) if folded else []
    return [p for p in pieces if any(map(str.isalpha, p)) and p not in tokenizer.stopwords]


def word_counts(article: Article) -> Counter[str]:
    """Of its title and its prose, without stop words."""
    counts = Counter(words_in(article.document.title, article.tokenizer))
    if article.size:
        counts.update(dict(zip(article.tokens.words, article.frequency.tolist(), strict=True)))
    return counts


def vector_of(article: Article) -> Floats:
    return article.model.embedding.text_vector(word_counts(article))


def rounded(vector: Floats) -> list[float]:
    """For JSON, without the digits that are only noise."""
    numbers: list[float] = vector.astype(float).round(6).tolist()
    return numbers


def topics_of(article: Article, top: int) -> list[Topic]:
    """The largest first. Beyond that one, a topic with under a twentieth is left out."""
    model, counts = article.model, word_counts(article)
    rows = model.rows(list(counts))
    if not (rows >= 0).any():
        return []
    mixture = model.topics.mixture(rows, np.fromiter(counts.values(), np.intp), _STEPS)
    shares = mixture.astype(float).round(4)
    spell, plain = article.language.spell_like, article.document.text.plain[:2000]
    return [
        Topic(
            topic + 1,
            shares.item(topic),
            tuple(spell(model.words[r], plain) for r in model.topics.top_words(topic, _TOP_WORDS)),
        )
        for rank, topic in enumerate((-shares).argsort(kind="stable")[:top].tolist())
        if not rank or shares[topic] >= _LEAST_SHARE
    ]
