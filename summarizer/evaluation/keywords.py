"""Precision, recall and F1 of keyword methods."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from summarizer.errors import InvalidValue
from summarizer.evaluation.bootstrap import estimate
from summarizer.evaluation.references import Pair
from summarizer.evaluation.table import format_estimate, format_table
from summarizer.options import KeywordOptions
from summarizer.text.language import Language

METRICS = ("precision", "recall", "f1")

_SEPARATOR = re.compile(r"[;,；，、|\n]")


def normalized(phrase: str, language: Language) -> str:
    """Phrases match if these are equal: after folding, and in English, on Porter stems."""
    return " ".join(map(language.stem, language.fold(phrase).split()))


def references(pair: Pair) -> list[set[str]]:
    """Each reference keyword, as the forms that count as it."""
    stemmed = pair.record.fields.get("keywords_stemmed")
    if isinstance(stemmed, list) and all(isinstance(forms, list) for forms in stemmed):
        return [set(map(str, forms)) for forms in stemmed]
    listed = _SEPARATOR.split(pair.reference) if isinstance(pair.reference, str) else pair.reference
    phrases = {normalized(str(phrase), pair.article.language) for phrase in listed}
    return [{phrase} for phrase in sorted(phrases) if phrase]


def score_keywords(found: Sequence[str], pair: Pair) -> tuple[float, float, float]:
    ours, wanted = {normalized(phrase, pair.article.language) for phrase in found}, references(pair)
    hits = min(sum(bool(forms & ours) for forms in wanted), len(found))
    return (
        hits / max(len(found), 1),
        hits / max(len(wanted), 1),
        2 * hits / max(len(found) + len(wanted), 1),
    )


def evaluate_keywords(
    sets: Mapping[str, Iterable[Pair]], methods: Mapping[str, KeywordOptions]
) -> dict[str, Any]:
    scores = {}  # By set: articles, by methods, by metrics.
    for name, pairs in sets.items():
        rows = [
            [
                score_keywords(
                    [k.text for k in options.resolved.find(pair.article, options.top)], pair
                )
                for options in methods.values()
            ]
            for pair in pairs
        ]
        if not rows:
            raise InvalidValue(f"{name} has no record with both a text and keywords")
        scores[name] = np.array(rows)
    return {
        "sets": {name: len(part) for name, part in scores.items()},
        "top": next(iter(methods.values())).top,
        "methods": {
            name: {
                metric: estimate([part[:, i, m] for part in scores.values()])
                for m, metric in enumerate(METRICS)
            }
            for i, name in enumerate(methods)
        },
    }


def format_keywords(report: Mapping[str, Any]) -> str:
    rows = [
        [name, *(format_estimate(result[m]) for m in METRICS)]
        for name, result in report["methods"].items()
    ]
    table = format_table(
        [[f"Top {report['top']} keywords, 95% interval", "Precision", "Recall", "F1"], *rows]
    )
    return f"{table}\n\n{sum(report['sets'].values())} articles"
