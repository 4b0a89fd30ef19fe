"""Train the readers: vectors from a corpus, the network from labels, then its small layers."""

import io
import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from summarizer._util.extras import require
from summarizer.desk.reader import FITTED, Reader
from summarizer.errors import InputError, InvalidValue
from summarizer.evaluation.labels import Labels
from summarizer.languages import LANGUAGES, load_language
from summarizer.model.storage import write_whole
from summarizer.records import Record
from summarizer.text.detection import detect
from training.desk.labelled import Labelled
from training.inputs import Inputs, training_records
from training.references import Folder
from training.settings import ReaderSettings

_HELD_OUT = 6  # Percent.
_FEWEST_HELD_OUT = 5
_PAPERS_EVERY = 5  # The others stay unseen, so that they can be scored.


@dataclass(frozen=True)
class ReaderReport:
    """How many articles `train_readers` learned from, and where it saved the readers."""

    output: str
    articles: dict[str, int]  # By language.
    held_out: int

    def __str__(self) -> str:
        counts = ", ".join(f"{count:,} {code}" for code, count in self.articles.items())
        return (
            f"Trained on {counts} articles, "
            f"and fitted the small layers on {self.held_out:,} more.\n"
            f"Saved the readers in {self.output}."
        )


def train_readers(
    labelled: Inputs,
    output: Folder,
    *,
    corpus: Inputs = (),
    papers: Inputs = (),
    overwrite: bool = False,
    progress: bool = False,
    width: int = ReaderSettings.width,
    epochs: int = ReaderSettings.epochs,
    dropout: float = ReaderSettings.dropout,
    seed: int = ReaderSettings.seed,
) -> ReaderReport:
    """Save in `output` a reader for each language of the desk records in `labelled`.

    `corpus` gives the reader its vectors, and the text of any record that has only an `id`.
    `papers` shows it what is not news. `ReaderSettings` explains `width` and those after it.
    """
    chosen = ReaderSettings(width=width, epochs=epochs, dropout=dropout, seed=seed)
    folder = Path(output)
    if (folder / FITTED).exists() and not overwrite:
        raise InvalidValue(f"{folder} already holds readers; to replace them, use --overwrite")
    for module in ("torch", "onnx"):
        require(module, "neural")
    from training.desk.teaching import teach
    from training.desk.tuning import tag_habits, tune
    from training.desk.vectors import unit_vectors

    texts = list(_checked(training_records(corpus, None)))
    articles = list(
        _labelled(
            training_records(labelled, None), {(text.id, len(text.text)): text for text in texts}
        )
    )
    held_out = [a for a in articles if zlib.crc32(a.text.encode()) % 100 < _HELD_OUT]
    if len(held_out) < _FEWEST_HELD_OUT:
        raise InvalidValue(f"found {len(articles)} labelled articles; some hundreds are needed")
    unseen = {article.text for article in held_out}
    lessons = [article for article in articles if article.text not in unseen]
    codes = [code for code in LANGUAGES if any(a.language == code for a in articles)]
    if stale := [c for c in LANGUAGES if c not in codes and (folder / f"{c}.npz").exists()]:
        raise InvalidValue(
            f"{folder} has a reader for {stale[0]!r}, and the labels have no such article; "
            "the readers are trained together, so give labels in every language or another folder"
        )
    for record in list(_checked(training_records(papers, None)))[::_PAPERS_EVERY]:
        if (code := detect(record.text)) in codes:
            lessons.append(Labelled.paper(code, record.text, record.title))

    folded = defaultdict(list)
    for text in dict.fromkeys([*(r.text for r in texts), *(a.text for a in lessons)]):
        if (code := detect(text)) in codes:
            folded[code].append(load_language(code).fold(text))
    with threadpool_limits(1):
        vectors = {
            code: unit_vectors(Random(0).sample(folded[code], len(folded[code])), chosen.seed)
            for code in codes
        }
        student = teach(lessons, vectors, chosen, progress)
        arrays = {
            code: student.arrays(code)
            | tag_habits(a for a in lessons if a.language == code)._asdict()
            for code in codes
        }
        fitted = tune(held_out, {code: Reader(arrays[code]) for code in codes}, chosen.seed)

    folder.mkdir(parents=True, exist_ok=True)
    for code in codes:
        np.savez(buffer := io.BytesIO(), **arrays[code])
        write_whole(folder / f"{code}.npz", buffer.getvalue(), folder / ".partial")
    lines = json.dumps(fitted).replace('], "', '],\n"') + "\n"
    write_whole(folder / FITTED, lines.encode(), folder / ".partial")
    counts = {code: len({a.text for a in lessons if a.language == code}) for code in codes}
    return ReaderReport(str(folder), counts, len(unseen))


def _checked(records: Iterable[Record]) -> Iterator[Record]:
    for record in records:
        if record.error:
            raise InputError(f"{record.where}: {record.error}")
        yield record


def _joined(labels: Record, source: Record) -> Record:
    """Labels that hold no words of their article, with the article."""
    # A headline that a set keeps as its summary serves as the title.
    title = source.fields.get(labels.fields.get("title_from", ""), source.title)
    whole = f"{source.text}\n{title or ''}"
    keywords = [whole[start:end] for start, end in labels.fields.get("keyword_spans", ())]
    fields = {"keywords": keywords, **labels.fields}
    return replace(labels, text=source.text, title=title, fields=fields, error=None)


def _labelled(records: Iterable[Record], texts: dict[Any, Record]) -> Iterator[Labelled]:
    """Each as many times as its `weight` says."""
    for record in records:
        if record.error and (source := texts.get((record.id, record.fields.get("length")))):
            record = _joined(record, source)
        try:
            if record.error:
                raise InputError(
                    f"{record.error}, and the corpus has no article {record.id!r} of its length"
                )
            if not (labels := Labels.of(record.fields, len(record.text))) or not labels.pieces:
                raise InputError("it lacks the labels summary_spans and pieces")
            article = Labelled.of(record, labels)
        except (InputError, InvalidValue) as error:
            raise InputError(f"{record.where}: {error}") from error
        yield from [article] * int(record.fields.get("weight", 1))
