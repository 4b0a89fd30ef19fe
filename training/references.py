"""Articles with their summaries, read and split for fitting."""

import os
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from summarizer._util.progress import progress_bar
from summarizer.engine import Summarizer
from summarizer.errors import InvalidValue
from summarizer.evaluation import Pair, read_pairs
from summarizer.model import Model
from summarizer.model.storage import MANIFEST
from summarizer.readers import Reading
from summarizer.records import Failure
from training.inputs import Inputs, sampled, training_records

FEWEST_PAIRS = 30

Folder = str | os.PathLike[str]


@dataclass(frozen=True)
class TrainingPairs:
    model: Model
    pairs: list[Pair]
    failures: list[str]


def starting_summarizer(model: Folder | None, output: Folder) -> Summarizer:
    """`model` defaults to the one in `output`, or else the bundled one."""
    return Summarizer(model or (output if Path(output, MANIFEST).exists() else None))


def read_training_pairs(
    inputs: Inputs,
    model: Folder | None,
    output: Folder,
    *,
    most: int,
    seed: int,
    language: str | None,
    markup: str,
    reading: Reading | None,
    progress: bool,
) -> TrainingPairs:
    summarizer = starting_summarizer(model, output)
    failures: list[Failure] = []
    records = sampled(training_records(inputs, reading), most, seed)
    columns = (reading or Reading()).columns
    found = read_pairs(
        summarizer, records, failures.append, columns=columns, language=language, markup=markup
    )
    pairs = list(progress_bar("Reading", "pairs", progress, found))
    if len(pairs) < FEWEST_PAIRS:
        cause = f"; {len(failures)} records failed, first {failures[0].error}" if failures else ""
        raise InvalidValue(
            f"found {len(pairs)} articles with a summary; {FEWEST_PAIRS} are needed{cause}"
        )
    if len({pair.article.model for pair in pairs}) > 1:
        raise InvalidValue(
            "the pairs are in several languages; choose one with --model or --language"
        )
    return TrainingPairs(pairs[0].article.model, pairs, [failure.error for failure in failures])


def split_pairs(pairs: Sequence[Pair], holdout: float, seed: int) -> tuple[list[Pair], list[Pair]]:
    """Shuffled by a hash of the text. Copies count once, so none is on both sides."""
    by_hash = {zlib.crc32(pair.article.document.text.folded.encode(), seed): pair for pair in pairs}
    ordered = [by_hash[key] for key in sorted(by_hash)]
    if len(ordered) < FEWEST_PAIRS:
        raise InvalidValue(
            f"only {len(ordered)} of the articles differ; at least {FEWEST_PAIRS} must"
        )
    held = max(round(holdout * len(ordered)), 1)
    return ordered[held:], ordered[:held]
