"""Fit the two small layers over the reader, on articles that it has not seen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from ahocorasick_rs import AhoCorasick
from scipy.optimize import minimize

from summarizer._util.arrays import Floats
from summarizer.article import Article
from summarizer.desk.cleaning import cleaned
from summarizer.desk.habits import TagHabits, checksums
from summarizer.desk.layers import chance
from summarizer.desk.reader import Reader
from summarizer.keyword_methods.spans import FEATURES, Spans
from summarizer.languages import load_language
from summarizer.methods import Default
from summarizer.methods.default.method import EVIDENCE, evidence
from summarizer.model import bundled_model
from summarizer.text.wrapping import unwrap
from training.desk.labelled import Label, Labelled
from training.weights.network import Example, fit_network

_TAGS_SHOWN = 5
_PRIOR = 0.5
_PULL = 5  # Of each language's weights toward those of all.
_RATED = (Label.NEWS, Label.SUMMARY)


def tune(articles: Sequence[Labelled], readers: dict[str, Reader], seed: int) -> dict[str, Any]:
    read = [(one, _read(one, readers[one.language])) for one in articles]
    read = [(labelled, article) for labelled, article in read if article.size]
    examples = [example for pair in read if (example := _tag_example(*pair))]
    shared = _evidence_weights(read, np.zeros((len(_RATED), len(EVIDENCE))))
    by_language = {
        code: _evidence_weights([pair for pair in read if pair[0].language == code], shared)
        for code in readers
    }
    return {
        "evidence": {
            code: dict(zip(EVIDENCE, weights.T.round(4).tolist(), strict=True))
            for code, weights in by_language.items()
        },
        "tags": fit_network(examples, None, seed, _PRIOR).to_weights(FEATURES),
    }


def tag_habits(articles: Iterable[Labelled]) -> TagHabits:
    """Of articles in one language."""
    distinct = {article.text: article for article in articles if article.keywords}
    fold = load_language(next(iter(distinct.values())).language).fold
    tagged = Counter(tag for one in distinct.values() for tag in set(map(fold, one.keywords)))
    phrases = sorted(tagged)
    search = AhoCorasick(phrases).find_matches_as_indexes
    used = Counter(
        phrase
        for text in distinct
        for phrase in {found for found, _, _ in search(fold(text), True)}
    )
    counts = np.array([[tagged[phrase], used[number]] for number, phrase in enumerate(phrases)])
    order = (keys := checksums(phrases)).argsort(kind="stable")
    return TagHabits(keys[order], counts[order].T.clip(max=2**16 - 1).astype(np.uint16))


def _read(labelled: Labelled, reader: Reader) -> Article:
    model = bundled_model(labelled.language)
    language = model.tokenizer.language
    document = cleaned(unwrap(labelled.text, language), labelled.title, language, reader)
    return Article(document, model, model.tokenizer)


def _tag_example(labelled: Labelled, article: Article) -> Example | None:
    spans = Spans(article)
    candidates = spans.candidates(_TAGS_SHOWN)
    wanted = set(map(article.language.fold, labelled.keywords))
    target = np.array([candidate.folded in wanted for candidate in candidates], dtype=np.float32)
    return Example(spans.features(candidates), 0 * target, target) if target.any() else None


def _evidence_weights(read: Sequence[tuple[Labelled, Article]], prior: Floats) -> Floats:
    """Logistic regression on top of the reader's own log odds, for each of `_RATED`."""
    if not read:
        return prior
    inputs = np.hstack([evidence(article, Default().factors(article)) for _, article in read])
    odds = np.hstack([article.document.clauses.ratings[:, : len(_RATED)].T for _, article in read])
    wanted = np.array(
        [
            [
                labelled.has(label)[slice(*article.document.text.in_source(span))].mean()
                for label in _RATED
            ]
            for labelled, article in read
            for span in zip(*article.document.clauses[:2], strict=True)
        ]
    ).T

    def loss(flat: Floats) -> tuple[float, Floats]:
        change = flat.reshape(prior.shape)
        total = odds + (prior + change) @ inputs
        surprise = (np.logaddexp(0, total) - wanted * total).sum() + _PULL * flat @ flat
        return surprise, ((chance(total) - wanted) @ inputs.T + 2 * _PULL * change).ravel()

    found: Floats = prior + minimize(loss, np.zeros(prior.size), jac=True).x.reshape(prior.shape)
    return found
