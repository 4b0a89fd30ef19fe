"""Add a corpus's words and counts to what is already known, and move nothing that is there."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from summarizer._util.arrays import Floats, Ints
from summarizer._util.progress import progress_bar
from summarizer.model import Model
from summarizer.model.embedding import Embedding, unit
from summarizer.model.topics import Topics
from summarizer.model.vocabulary import Vocabulary
from training.corpus.tokenized import TokenizedCorpus, in_corpus, in_model
from training.settings import TrainingSettings

_PARTS = 0.5  # The weight of a new word's own pieces, beside its contexts.
_STEPS = 20


def updated(
    old: Model, corpus: TokenizedCorpus, settings: TrainingSettings, progress: bool
) -> Model:
    """Old words keep their rows and vectors, and topics their numbers."""
    added = new_words(old.words, corpus, settings)
    words = [*old.words, *added]
    frequency = document_frequency(words, corpus)
    frequency[: len(old.words)] += old.document_frequency
    with progress_bar("Topics", "articles", progress, corpus, len(corpus)) as articles:
        log_counts = _topics_after(old, words, articles)
    tokens = old.corpus.get("tokens", 0) + corpus.tokens
    return replace(
        old,
        words=words,
        vectors=extended_vectors(old.embedding, added, corpus, settings.window, progress),
        topic_log_counts=log_counts,
        document_frequency=frequency,
        corpus={
            **old.corpus,
            "articles": old.corpus["articles"] + len(corpus),
            "tokens": tokens,
            "anchors": old.embedding.anchors,
        },
    )


def new_words(known: list[str], corpus: TokenizedCorpus, settings: TrainingSettings) -> list[str]:
    """`max_words` limits what is added, so a full model can still learn."""
    words = map(in_model, corpus.vocabulary(settings.min_count or 1, len(corpus.counts)))
    old = set(known)
    return [word for word in words if word not in old][: settings.max_words]


def document_frequency(words: list[str], corpus: TokenizedCorpus) -> Ints:
    return np.array([corpus.article_counts[in_corpus(word)] for word in words], np.int32)


def extended_vectors(
    known: Embedding, added: list[str], corpus: TokenizedCorpus, window: int, progress: bool
) -> Floats:
    """The known vectors, then each added word at the mean of its contexts and its own pieces.

    A model keeps no output weights for Word2Vec to go on from. Relearning them beside locked
    vectors puts a word further from its true place than this does, and takes longer.
    """
    count, trained = len(known.words), known.vectors.astype(np.float32)
    centre = (directions := unit(trained)).mean(axis=0)
    directions -= centre
    radius = np.linalg.norm(directions, axis=1).mean()
    telling = unit(directions) * known.idf[:-1, None].astype(np.float32)
    contexts = np.zeros((len(added), trained.shape[1]), np.float32)
    with progress_bar("New words", "articles", progress, corpus, len(corpus)) as articles:
        for rows in _rows([*known.words, *added], articles):
            places = (rows >= count).nonzero()[0]
            for shift in range(-min(window, len(rows)), min(window, len(rows)) + 1):
                inside = places[(places + shift >= 0) & (places + shift < len(rows))]
                near = rows[inside + shift]
                is_known = (near >= 0) & (near < count)
                np.add.at(contexts, rows[inside[is_known]] - count, telling[near[is_known]])
    pieces = np.zeros_like(contexts)
    for place, word in enumerate(added):
        pieces[place] = trained[known.vocabulary.parts(word)].sum(axis=0)
    found = unit(unit(unit(contexts) * radius + centre) + _PARTS * unit(pieces))
    length = np.linalg.norm(trained[-1000:], axis=1).mean()  # That of a rare word.
    return np.concatenate([known.vectors, (found * length).astype(known.vectors.dtype)])


def with_unseen_words(log_counts: Floats, unseen: int) -> Floats:
    """More rows, which hold only gensim's prior for a word in a topic."""
    prior = -np.log(log_counts.shape[1])
    return np.pad(log_counts, ((0, unseen), (0, 0)), constant_values=prior)


def _topics_after(old: Model, words: list[str], articles: Iterable[list[str]]) -> Floats:
    """One step of streaming variational Bayes: the old counts are the prior of the new."""
    topics: Topics = old.topics
    log_counts = with_unseen_words(old.topic_log_counts, len(words) - len(old.words))
    counts = np.exp(log_counts.astype(np.float64))
    for rows in _rows(words, articles):
        if bag := Counter(rows[rows >= 0].tolist()):
            used, uses = np.array(list(bag.items())).T
            counts[used] += topics.assigned(np.where(used < len(old.words), used, -1), uses, _STEPS)
    updated_counts: Floats = np.log(counts).astype(log_counts.dtype)
    return updated_counts


def _rows(words: list[str], articles: Iterable[list[str]]) -> Iterator[Ints]:
    return map(Vocabulary(list(map(in_corpus, words))).rows, articles)
