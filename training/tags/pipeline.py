"""Learn a site's own tags: read, score on articles held out, fit on all, save."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from summarizer._util.arrays import Floats
from summarizer._util.decoding import WordList
from summarizer._util.progress import progress_bar
from summarizer.errors import InvalidValue, check_count
from summarizer.evaluation import read_pairs
from summarizer.evaluation.table import format_table
from summarizer.model import check_destination, save_model
from summarizer.model.site_tags import SiteTags
from summarizer.options import KeywordOptions
from summarizer.readers import Reading
from summarizer.records import Failure
from training.inputs import Inputs, training_records
from training.references import Folder, starting_summarizer
from training.report import listed
from training.tags.examples import FEWEST_EXAMPLES, Example, Examples, read_tag_list

_FOLDS = 5
_ENOUGH_HELD_OUT = 1000
_CUTOFFS = np.linspace(0.5, -0.8, 14)
_NAMED = 20

Marks = NDArray[np.bool_]  # Articles by tags.


@dataclass(frozen=True)
class TagsReport:
    """The tags that `train_tags` learned, and how well it finds each."""

    output: str
    fingerprint: str
    fitted_on: int
    held_out: int
    failures: list[str]
    examples: dict[str, int]  # Of each tag that was learned.
    too_rare: list[str]
    accuracy: float  # The percentage of articles held out whose best tag is one of theirs.
    scores: dict[str, list[float]]  # Each tag's precision, recall and F1 on them.

    def __str__(self) -> str:
        rows = [
            [tag, f"{count:,}", *(f"{score:.1f}" for score in self.scores[tag])]
            for tag, count in self.examples.items()
        ]
        rare = f"Left out, with under {FEWEST_EXAMPLES} examples: {_some(self.too_rare)}."
        lines = [
            f"Learned {len(rows):,} tags from {self.fitted_on:,} articles; "
            f"{len(self.failures):,} records failed.",
            *listed(self.failures),
            *[rare] * bool(self.too_rare),
            "",
            f"On {self.held_out:,} articles held out, the best tag is right "
            f"for {self.accuracy:.1f}%.",
            format_table([["Tag", "Examples", "Precision", "Recall", "F1"], *rows]),
            "",
            f"Saved model {self.fingerprint} in {self.output}.",
        ]
        return "\n".join(lines)


def train_tags(
    tagged: Inputs,
    output: Folder,
    *,
    model: Folder | None = None,
    tags: WordList | None = None,
    seed: int = 0,
    language: str | None = None,
    markup: str = "auto",
    reading: Reading | None = None,
    overwrite: bool = False,
    progress: bool = False,
) -> TagsReport:
    """Learn the tags in the records' `keywords`, and save a model that has them for `site`.

    `model` defaults to the one in `output`, or else the bundled one. `tags` is the site's list, or
    a file of it; a record with any other tag then fails.
    """
    from training.tags.fitting import fit_linear  # scipy is slow to import.

    check_count("seed", seed, least=0)
    KeywordOptions(language=language, markup=markup)
    check_destination(output, overwrite=overwrite)
    failures: list[Failure] = []
    read = Examples(read_tag_list(tags), failures)
    pairs = read_pairs(
        starting_summarizer(model, output),
        training_records(tagged, reading),
        failures.append,
        role="keywords",
        columns=(reading or Reading()).columns,
        language=language,
        markup=markup,
    )
    for pair in progress_bar("Reading", "articles", progress, pairs):
        read.add(pair)
    counts, examples = read.counts(), read.all()
    learned = [tag for tag, count in counts.items() if count >= FEWEST_EXAMPLES]
    too_rare = [read.spelling(tag) for tag, count in counts.items() if count < FEWEST_EXAMPLES]
    if read.model is None or len(learned) < 2 or (too_rare and tags is not None):
        raise InvalidValue(_too_few(len(examples), too_rare, failures))

    with threadpool_limits(1), progress_bar("Fitting", "tags", progress) as bar:
        margins, truth = _held_out(examples, learned, seed, bar.update)
        linear = fit_linear(examples, learned, bar.update)
    cutoff = max(_CUTOFFS, key=lambda at: _scores(_assigned(margins, at), truth, None)[2])
    names, terms, size = list(map(read.spelling, learned)), list(read.terms), len(linear.terms)
    site = SiteTags(
        names,
        [terms[number] for number in linear.terms.tolist()],
        read.model.embedding,
        linear.idf.astype(np.float32),
        linear.weights[:size].astype(np.float16),
        linear.weights[size:-1],
        linear.weights[-1] - np.float32(cutoff),
    )
    return TagsReport(
        os.fspath(output),
        save_model(replace(read.model, site_tags=site), output, overwrite=overwrite),
        fitted_on=len(examples),
        held_out=len(truth),
        failures=[failure.error for failure in failures],
        examples=dict(zip(names, map(counts.__getitem__, learned), strict=True)),
        too_rare=too_rare,
        accuracy=100 * float(truth[np.arange(len(truth)), margins.argmax(axis=1)].mean()),
        scores=dict(
            zip(names, _scores(_assigned(margins, cutoff), truth, 0).T.tolist(), strict=True)
        ),
    )


def _held_out(
    examples: Sequence[Example], tags: list[str], seed: int, tick: Callable[[], Any]
) -> tuple[Floats, Marks]:
    """Margins and true tags, from as many folds of a cross-validation as give a steady score."""
    from training.tags.fitting import fit_linear

    shuffled = [examples[n] for n in np.random.default_rng(seed).permutation(len(examples))]
    ordered = sorted(shuffled, key=lambda example: sorted(example.tags))  # Folds share each tag.
    margins, held = [], []
    for fold in range(min(_FOLDS, len(ordered))):
        rest = [example for n, example in enumerate(ordered) if n % _FOLDS != fold]
        margins.append(fit_linear(rest, tags, tick).margins(ordered[fold::_FOLDS]))
        held += ordered[fold::_FOLDS]
        if len(held) >= _ENOUGH_HELD_OUT:
            break
    return np.concatenate(margins), np.array([[tag in e.tags for tag in tags] for e in held])


def _assigned(margins: Floats, cutoff: float) -> Marks:
    return np.asarray((margins >= cutoff) | (margins == margins.max(axis=1, keepdims=True)))


def _scores(given: Marks, truth: Marks, axis: int | None) -> Floats:
    """Precision, recall and F1."""
    hits, found, wanted = (given & truth).sum(axis), given.sum(axis), truth.sum(axis)
    return np.asarray(100 * hits / np.maximum([found, wanted, (found + wanted) / 2], 1))


def _too_few(articles: int, too_rare: list[str], failures: list[Failure]) -> str:
    message = (
        f"too few examples: found {articles} tagged articles, and at least two tags "
        f"need {FEWEST_EXAMPLES} each (ten are better)"
    )
    if too_rare:
        message += f"; these have fewer: {_some(too_rare)}"
    if failures:
        message += f"; {len(failures)} records failed, first {failures[0].error}"
    return message


def _some(tags: list[str]) -> str:
    more = f" and {len(tags) - _NAMED:,} more" if len(tags) > _NAMED else ""
    return ", ".join(tags[:_NAMED]) + more
