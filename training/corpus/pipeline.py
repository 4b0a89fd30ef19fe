"""Train a model on a corpus: read, tokenize to disk, fit, save, report."""

import os
import tempfile
import time
from dataclasses import asdict, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np

from summarizer._util.decoding import WordList, read_words
from summarizer._util.progress import progress_bar
from summarizer.errors import InvalidValue, SummarizerError, check_choice
from summarizer.languages import DEFAULT_LANGUAGE, LANGUAGES
from summarizer.model import Model, check_destination, load_model, save_model
from summarizer.parallel import map_records, worker_count
from summarizer.readers import Reading
from summarizer.records import Record
from summarizer.settings import check_names
from summarizer.text.detection import detect
from summarizer.text.markup import MARKUPS, to_plain
from summarizer.tokenizer import Tokenizer
from training.corpus.tokenized import (
    SPACE_IN_WORD,
    Intake,
    Tokenize,
    TokenizedCorpus,
    without_reprints,
)
from training.inputs import Inputs, sampled, training_records
from training.report import TrainingReport, nearest_neighbours, topic_words
from training.settings import TrainingSettings

FEWEST_ARTICLES = 20
FEWEST_WORDS = 30


def train(
    corpus: Inputs,
    output: str | os.PathLike[str],
    *,
    base: str | os.PathLike[str] | None = None,
    language: str | None = None,
    segmenter: str | None = None,
    stopwords: WordList | None = None,
    user_dict: WordList | None = None,
    markup: str = "auto",
    reading: Reading | None = None,
    sample: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    work_dir: str | os.PathLike[str] | None = None,
    overwrite: bool = False,
    progress: bool = False,
    **settings: Any,
) -> TrainingReport:
    """Train Word2Vec and LDA, and save them as a model in the folder `output`.

    `corpus` is a path, a list of paths, or an iterable of articles. `settings` are the fields of
    `TrainingSettings`. `base` is an older model whose dictionary, stop words, settings and fitted
    weights carry over.
    """
    started = time.monotonic()
    old = load_model(base) if base else None
    check_names("setting", settings, TrainingSettings)
    requested = TrainingSettings(**{**(old.settings["requested"] if old else {}), **settings})
    check_choice("markup", markup, MARKUPS)
    workers = worker_count(workers)
    check_destination(output, overwrite=overwrite)

    intake = Intake()
    records = without_reprints(training_records(corpus, reading), intake)
    if sample is not None:
        records = sampled(records, sample, requested.seed)
    first = list(islice(records, 50))
    tokenizer = _tokenizer(old, language, first, markup).customized(
        segmenter, read_words("stopwords", stopwords), read_words("user_dict", user_dict)
    )
    if work_dir:
        Path(work_dir).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="summarizer-train-", dir=work_dir) as folder:
        task = Tokenize(tokenizer, markup, detect=language is None)
        results = map_records(task, chain(first, records), workers if workers > 1 else 0, scheduler)
        with progress_bar("Tokenizing", "articles", progress, (line for _, line in results)) as bar:
            tokenized = TokenizedCorpus(bar, Path(folder), intake, requested.seed)
        weights = old.weights if old else {}
        model = _fit(tokenized, intake, tokenizer, requested, weights, workers, progress)
    model = replace(model, writer=old.writer if old else None)

    topics = topic_words(model)
    return TrainingReport(
        output=os.fspath(output),
        fingerprint=save_model(model, output, overwrite=overwrite),
        articles=len(tokenized),
        tokens=tokenized.tokens,
        vocabulary=len(model.words),
        coverage=model.corpus["coverage"],
        intake=intake,
        seconds=time.monotonic() - started,
        topics=topics,
        neighbours=nearest_neighbours(model, list(dict.fromkeys(top[0] for top in topics))[:12]),
    )


def _tokenizer(
    old: Model | None, language: str | None, first: list[Record], markup: str
) -> Tokenizer:
    if old and language not in (None, old.tokenizer.language_code):
        raise InvalidValue(
            f"the older model is for {old.tokenizer.language_code!r}, not {language!r}"
        )
    if old:
        return old.tokenizer
    sample = " ".join(to_plain(record.text[:5000], markup) for record in first)
    detected = detect(sample)
    return Tokenizer.default(language or (detected if detected in LANGUAGES else DEFAULT_LANGUAGE))


def _fit(
    corpus: TokenizedCorpus,
    intake: Intake,
    tokenizer: Tokenizer,
    requested: TrainingSettings,
    weights: Any,
    workers: int,
    progress: bool,
) -> Model:
    from training.corpus.fitting import export_topics, fit  # gensim takes a second to import.

    settings = requested.sized_for(max(len(corpus), 1))
    words = corpus.vocabulary(settings.min_count or 1, settings.max_words)
    if len(corpus) < FEWEST_ARTICLES or len(words) < FEWEST_WORDS:
        raise SummarizerError(_too_small(len(corpus), len(words), intake))
    vectors, lda = fit(corpus, words, settings, workers, progress)
    return Model(
        tokenizer,
        [word.replace(SPACE_IN_WORD, " ") for word in words],
        vectors,
        *export_topics(lda),
        document_frequency=np.array([corpus.article_counts[word] for word in words], np.int32),
        corpus={
            "articles": len(corpus),
            "tokens": corpus.tokens,
            "coverage": round(sum(corpus.counts[word] for word in words) / corpus.tokens, 4),
        },
        settings={"requested": asdict(requested), "used": asdict(settings)},
        weights=weights,
    )


def _too_small(articles: int, words: int, intake: Intake) -> str:
    message = (
        f"the corpus is too small: it has {articles} usable articles and {words} recurring words, "
        f"and training needs at least {FEWEST_ARTICLES} and {FEWEST_WORDS}; a hundred articles are "
        f"enough. Of {intake.records} records, {intake.reprints} were reprints, {intake.empty} "
        f"were empty and {intake.failed} failed."
    )
    if intake.failures:
        message += f" The first failure: {intake.failures[0]}"
    elif intake.records < FEWEST_ARTICLES:
        message += " If each line of a text file is an article, use --format lines."
    return message
