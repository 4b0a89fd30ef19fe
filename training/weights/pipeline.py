"""Fit a model's weights on articles and their summaries."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np
from threadpoolctl import threadpool_limits

from summarizer._util.arrays import Floats
from summarizer._util.progress import progress_bar
from summarizer.article import Article
from summarizer.errors import check_count, check_number
from summarizer.evaluation import OPENING, Pair, score_method
from summarizer.evaluation.table import format_table
from summarizer.methods import Default, Word2VecLda
from summarizer.methods.default.correction import correction_of
from summarizer.methods.default.features import FEATURES
from summarizer.model import Model, check_destination, save_model
from summarizer.model.model import CORRECTION
from summarizer.options import SummaryOptions
from summarizer.readers import Reading
from summarizer.selection import Budget
from training.inputs import Inputs
from training.references import read_training_pairs, split_pairs
from training.report import pairs_read
from training.weights.correction import correction_examples
from training.weights.grid import search_grid
from training.weights.network import fit_network

MOST_PAIRS = 30_000

_PRIOR = 3.0  # A few pairs should move the weights only a little.
_GRID_PAIRS = 2000
_SHORTEST_BUDGET = 50

Kind = TypeVar("Kind", bound=Word2VecLda)


@dataclass(frozen=True)
class WeightsReport:
    """What `fit_weights` chose, with the scores before and after."""

    output: str
    fingerprint: str
    fitted_on: int
    held_out: int
    failures: list[str]
    weights: dict[str, float]  # The grid's choice; empty if it was not run.
    scores: dict[str, list[float]]  # ROUGE-1, -2 and -L on the pairs held out.
    adopted: bool  # If not, the model was saved with the weights that it had.

    def __str__(self) -> str:
        rows = [
            [name, *(f"{value:.1f}" for value in values)] for name, values in self.scores.items()
        ]
        lines = [
            *pairs_read(self.fitted_on, self.failures),
            "Grid search: " + (" ".join(f"{k}={v}" for k, v in self.weights.items()) or "not run"),
            "",
            format_table(
                [[f"On {self.held_out:,} pairs held out", "ROUGE-1", "ROUGE-2", "ROUGE-L"], *rows]
            ),
            "",
            *(
                []
                if self.adopted
                else ["The new weights do worse under `default`, so the old ones stay."]
            ),
            f"Saved model {self.fingerprint} in {self.output}.",
        ]
        return "\n".join(lines)


def fit_weights(
    pairs: Inputs,
    output: str | os.PathLike[str],
    *,
    model: str | os.PathLike[str] | None = None,
    max_chars: int | None = None,
    holdout: float = 0.2,
    grid: bool = True,
    fresh: bool = False,
    seed: int = 0,
    language: str | None = None,
    markup: str = "auto",
    reading: Reading | None = None,
    overwrite: bool = False,
    progress: bool = False,
) -> WeightsReport:
    """Run the grid search, fit the correction of `default`, and save the model with both.

    `model` defaults to the one in `output`, or else the bundled one. Summaries are scored at
    `max_chars`, or else each at the length of its reference. `fresh` forgets the weights that
    were fitted before.
    """
    check_number("holdout", holdout, 0.01, 0.9)
    check_count("seed", seed, least=0)
    SummaryOptions(max_chars=max_chars, language=language, markup=markup)
    check_destination(output, overwrite=overwrite)
    how: dict[str, Any] = {"language": language, "markup": markup, "reading": reading}
    read = read_training_pairs(
        pairs, model, output, most=MOST_PAIRS, seed=seed, progress=progress, **how
    )
    old = read.model
    fitting, held_out = split_pairs(read.pairs, holdout, seed)

    def budget(pair: Pair) -> Budget:
        return Budget(max_chars=max_chars or max(len(pair.reference), _SHORTEST_BUDGET))

    with threadpool_limits(1):
        refitted = (Word2VecLda.name, CORRECTION) if fresh else ()
        weights = {name: part for name, part in old.weights.items() if name not in refitted}
        found = {}
        if grid:
            start = _method(Word2VecLda, old)
            found = search_grid(
                [(_with_model(pair, old), budget(pair)) for pair in fitting[:_GRID_PAIRS]], start
            )
            weights[Word2VecLda.name] = found
        copies = (_with_model(p, old) for p in progress_bar("Features", "pairs", progress, fitting))
        examples = correction_examples(copies, _method(Default, replace(old, weights=weights)))
        known = correction_of(old) if CORRECTION in weights else None
        network = fit_network(examples, known, seed, _PRIOR)
        weights[CORRECTION] = network.to_weights(FEATURES)
        new = replace(old, weights=weights)
        scores = _compare([(pair, budget(pair)) for pair in held_out], old, new)
    # A few pairs held out are noisy, so only a loss beyond its standard error counts.
    gain = scores["default, after"][:, 1] - scores["default, before"][:, 1]
    adopted = bool(gain.mean() >= -gain.std() / len(gain) ** 0.5)
    means = {label: (100 * rouge.mean(axis=0)).tolist() for label, rouge in scores.items()}
    fingerprint = save_model(new if adopted else old, output, overwrite=overwrite)
    return WeightsReport(
        os.fspath(output),
        fingerprint,
        len(fitting),
        len(held_out),
        read.failures,
        found,
        means,
        adopted,
    )


def _method(kind: type[Kind], model: Model) -> Kind:
    method = SummaryOptions(method=kind.name).method_for(model)
    assert isinstance(method, kind)
    return method


def _with_model(pair: Pair, model: Model) -> Pair:
    """A fresh copy, which also lets the arrays that an article gathers be freed."""
    return replace(pair, article=Article(pair.article.document, model, pair.article.tokenizer))


def _compare(pairs: Sequence[tuple[Pair, Budget]], old: Model, new: Model) -> dict[str, Floats]:
    """For each row of the report, every pair's ROUGE scores."""
    rows: dict[str, tuple[Model, Word2VecLda | None]] = {OPENING: (old, None)}
    for kind in (Word2VecLda, Default):
        rows[f"{kind.name}, before"] = (old, _method(kind, old))
        rows[f"{kind.name}, after"] = (new, _method(kind, new))
    return {
        label: np.array([score_method(_with_model(p, model), method, b) for p, b in pairs])
        for label, (model, method) in rows.items()
    }
