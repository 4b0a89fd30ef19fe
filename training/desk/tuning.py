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


def tune(articles: Sequence[Labelled], readers: dict[str, Reader], seed: int) -> dict[str, Any]:
    read = [(one, _read(one, readers[one.language])) for one in articles]
    read = [(labelled, article) for labelled, article in read if article.size]
    examples = [example for pair in read if (example := _tag_example(*pair))]
    weights = np.array(
        [_evidence_weights(read, n, label) for n, label in enumerate((Label.NEWS, Label.SUMMARY))]
    )
    return {
        "evidence": dict(zip(EVIDENCE, weights.T.round(4).tolist(), strict=True)),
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


def _evidence_weights(
    read: Sequence[tuple[Labelled, Article]], column: int, label: Label
) -> Floats:
    """Logistic regression, on top of the reader's own log odds."""
    inputs = np.hstack([evidence(article, Default().factors(article)) for _, article in read])
    odds = np.hstack([article.document.clauses.ratings[:, column] for _, article in read])
    wanted = np.array(
        [
            labelled.has(label)[slice(*article.document.text.in_source(span))].mean()
            for labelled, article in read
            for span in zip(*article.document.clauses[:2], strict=True)
        ]
    )

    def loss(weights: Floats) -> tuple[float, Floats]:
        total = odds + weights @ inputs
        surprise = (np.logaddexp(0, total) - wanted * total).sum()
        return surprise + weights @ weights, inputs @ (chance(total) - wanted) + 2 * weights

    found: Floats = minimize(loss, np.zeros(len(EVIDENCE)), jac=True).x
    return found
