"""Vectors from and for gensim, and topics for pyLDAvis."""

import io
import os
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from summarizer._util.arrays import Floats
from summarizer._util.outputs import Output
from summarizer.errors import InputError, InvalidValue
from summarizer.languages import DEFAULT_LANGUAGE
from summarizer.model import Model, bundled_model, load_model
from summarizer.model.storage import MANIFEST
from summarizer.tokenizer import Tokenizer
from training.corpus.tokenized import in_corpus, in_model

VECTORS, TOPICS = "vectors.txt", "pyldavis.npz"

_LARGEST = float(np.finfo(np.float16).max)


@dataclass(frozen=True)
class ExportReport:
    """The files that `export` wrote."""

    vectors: Path
    topics: Path

    def __str__(self) -> str:
        return f"Wrote {self.vectors} and {self.topics}."


def export(
    model: str | os.PathLike[str] | None,
    output: str | os.PathLike[str],
    *,
    language: str | None = None,
    overwrite: bool = False,
) -> ExportReport:
    """Write a model's vectors in word2vec's text format, and the arguments of `pyLDAvis.prepare`.

    With no `model`, it is the bundled one of `language`.
    """
    source = load_model(model) if model else bundled_model(language or DEFAULT_LANGUAGE)
    if Path(output).is_file() or Path(output, MANIFEST).exists():
        raise InvalidValue(f"{output} is a file or a model; export to a folder of its own")
    report = ExportReport(Path(output, VECTORS), Path(output, TOPICS))
    writers = {Output(report.vectors): _write_vectors, Output(report.topics): _write_topics}
    for file in () if overwrite else writers:
        file.check_absent()
    for file, write in writers.items():
        with file.writing(), file.draft() as draft:
            with draft.open("wb") as stream:
                write(source, stream)
            file.publish(draft, overwrite)
    return report


def read_vectors(
    path: str | os.PathLike[str], tokenizer: Tokenizer, most: int
) -> tuple[list[str], Floats]:
    """The first `most` words, folded like the text. Of two that become one, the first stays."""
    from gensim.models import KeyedVectors

    file = Path(path).absolute()  # gensim would fetch a name that looks like an address.
    if not file.is_file():
        raise InputError(f"no such vectors file: {path}")
    try:
        loaded = KeyedVectors.load_word2vec_format(
            str(file), binary=".bin" in file.suffixes[-2:], limit=most, encoding="utf-8-sig"
        )
    except (ValueError, EOFError, OSError, MemoryError, zlib.error) as error:
        raise InputError(
            f"the vectors file {path} is damaged or not in word2vec's format: {str(error)[:200]}. "
            "It must be UTF-8, open with the numbers of words and dimensions, and end in .bin "
            "if it is binary"
        ) from error
    if not (np.abs(loaded.vectors) < _LARGEST).all():
        raise InputError(f"the vectors file {path} holds a number that is not finite, or too large")
    rows: dict[str, int] = {}
    for word, row in loaded.key_to_index.items():
        folded = tokenizer.language.fold(in_model(word))
        is_word = any(map(str.isalpha, folded)) and folded not in tokenizer.stopwords
        if (is_word or folded in tokenizer.user_dict) and loaded.vectors[row].any():
            rows.setdefault(folded, row)
    if not rows:
        raise InputError(f"the vectors file {path} holds no words")
    return list(rows), loaded.vectors[list(rows.values())].astype(np.float16)


def _write_vectors(model: Model, stream: io.BufferedWriter) -> None:
    count, size = model.vectors.shape
    stream.write(f"{count} {size}\n".encode())
    numbers = " %.5g" * size  # Five digits tell any two half-precision floats apart.
    for word, vector in zip(model.words, model.vectors, strict=True):
        stream.write(f"{in_corpus(word)}{numbers % tuple(vector.tolist())}\n".encode())


def _write_topics(model: Model, stream: io.BufferedWriter) -> None:
    """A model keeps no articles. pyLDAvis needs only each topic's size, so each is one document."""
    counts = np.exp(model.topic_log_counts.astype(np.float64)).T
    sizes = counts.sum(axis=1)
    np.savez_compressed(
        stream,
        topic_term_dists=counts / sizes[:, None],
        doc_topic_dists=np.eye(len(sizes)),
        doc_lengths=sizes,
        vocab=np.array(model.words),
        term_frequency=counts.sum(axis=0),
    )
