"""ROUGE for several methods side by side."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from summarizer._util.arrays import Floats
from summarizer.drafting import fingerprint
from summarizer.errors import InvalidValue
from summarizer.evaluation.bootstrap import RESAMPLES, SEED, estimate
from summarizer.evaluation.references import Pair, lead
from summarizer.evaluation.rouge import METRICS, rouge
from summarizer.evaluation.table import format_estimate, format_table
from summarizer.methods import Lead, Method
from summarizer.options import SummaryOptions
from summarizer.selection import Budget

OPENING = "opening"  # The baseline: the first characters, or else the method `lead`.

_LENGTHS = {"<500": 500, "500-999": 1000, "1000-1999": 2000, "2000+": np.inf}


def score_method(pair: Pair, method: Method | None, budget: Budget) -> tuple[float, float, float]:
    """ROUGE-1, -2 and -L. With no method, of the `OPENING` baseline."""
    if method is None and budget.max_chars:
        return rouge(lead(pair.article, budget.max_chars), pair.reference)
    return rouge((method or Lead()).summarize([pair.article], budget)[0].text, pair.reference)


def evaluate_summaries(
    sets: Mapping[str, Iterable[Pair]], methods: Mapping[str, SummaryOptions]
) -> dict[str, Any]:
    """Each set counts the same, whatever its size. The methods share one budget."""
    budget = next(iter(methods.values())).budget
    scores: dict[str, Floats] = {}  # By set: articles, by methods, by metrics.
    lengths: list[int] = []
    fingerprints: set[str] = set()
    for name, pairs in sets.items():
        rows = []
        for pair in pairs:
            model = pair.article.model
            chosen = [None, *(options.method_for(model) for options in methods.values())]
            rows.append([score_method(pair, method, budget) for method in chosen])
            lengths.append(len(pair.article.document.text.source))
            fingerprints.update(fingerprint(pair.article, options) for options in methods.values())
        if not rows:
            raise InvalidValue(f"{name} has no record with both a text and a summary")
        scores[name] = np.array(rows)

    pooled = np.concatenate(list(scores.values()))
    band = np.searchsorted(list(_LENGTHS.values()), lengths, side="right")
    bands = {
        label: pooled[band == number] for number, label in enumerate(_LENGTHS) if number in band
    }
    limits = {
        name: value
        for name in ("sentences", "ratio", "max_chars", "compress")
        if (value := getattr(budget, name))
    }
    return {
        "articles": len(pooled),
        "sets": {name: len(part) for name, part in scores.items()},
        "lengths": {label: len(part) for label, part in bands.items()},
        "signature": {
            **limits,
            "model": ",".join(sorted(fingerprints)),
            "resamples": RESAMPLES,
            "seed": SEED,
        },
        "methods": {
            name: {
                **{
                    metric: estimate([part[:, i, m] for part in scores.values()])
                    for m, metric in enumerate(METRICS)
                },
                "rouge2_gain": estimate(
                    [part[:, i, 1] - part[:, 0, 1] for part in scores.values()]
                ),
                "by_set": {label: _means(part[:, i]) for label, part in scores.items()},
                "by_length": {label: _means(part[:, i]) for label, part in bands.items()},
            }
            for i, name in enumerate([OPENING, *methods])
        },
    }


def format_summaries(report: Mapping[str, Any]) -> str:
    methods = report["methods"]
    overall = [["F1, 95% interval", "ROUGE-1", "ROUGE-2", "ROUGE-L", "ROUGE-2 gained"]]
    for name, result in methods.items():
        gain = "" if name == OPENING else format_estimate(result["rouge2_gain"], "+")
        overall.append([name, *(format_estimate(result[metric]) for metric in METRICS), gain])
    tables = [overall]
    for title, counts, key in (
        ("set", report["sets"], "by_set"),
        ("length", report["lengths"], "by_length"),
    ):
        if len(counts) > 1 or key == "by_length":
            table = [
                [f"ROUGE-1/2/L by {title}", *(f"{label} (n={n})" for label, n in counts.items())]
            ]
            for name, result in methods.items():
                table.append(
                    [
                        name,
                        *(
                            "/".join(f"{v:.1f}" for v in part.values())
                            for part in result[key].values()
                        ),
                    ]
                )
            tables.append(table)
    signature = " ".join(f"{name}={value}" for name, value in report["signature"].items())
    return "\n\n".join([*map(format_table, tables), f"{report['articles']} articles; {signature}"])


def _means(scores: Floats) -> dict[str, float]:
    return dict(zip(METRICS, (100 * scores.mean(axis=0)).round(2).tolist(), strict=True))
