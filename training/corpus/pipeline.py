"""Train a model on a corpus: read, tokenize to disk, fit, save, report."""

import os
import tempfile
import time
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from summarizer._util.decoding import WordList, read_words
from summarizer._util.progress import progress_bar
from summarizer.errors import InvalidValue, SummarizerError, check_choice
from summarizer.languages import DEFAULT_LANGUAGE, LANGUAGES
from summarizer.model import Model, bundled_model, check_destination, save_model
from summarizer.parallel import map_records, worker_count
from summarizer.readers import Reading
from summarizer.records import Record
from summarizer.text.detection import detect
from summarizer.text.markup import MARKUPS, to_plain
from summarizer.tokenizer import Tokenizer
from training.corpus.building import fitted
from training.corpus.comparing import BUNDLED, OLDER, words_known
from training.corpus.exchange import read_vectors
from training.corpus.extending import updated
from training.corpus.inheriting import FRESH, older_models, parts_of, with_parts_of
from training.corpus.tokenized import (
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
    update: bool = False,
    fresh: bool = False,
    vectors: str | os.PathLike[str] | None = None,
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
    dimensions: int | None = None,
    skip_gram: bool | None = None,
    window: int | None = None,
    epochs: int | None = None,
    topics: int | None = None,
    passes: int | None = None,
    min_count: int | None = None,
    max_words: int | None = None,
    seed: int | None = None,
) -> TrainingReport:
    """Train Word2Vec and LDA, and save them as a model in the folder `output`.

    `corpus` is a path, a list of paths, or an iterable of articles. The dictionary, stop words,
    settings and fitted parts of the older model `base` carry over, and so do those of a model in
    `output`, unless `fresh` is set. `TrainingSettings` explains `dimensions` and those after it;
    one left at None takes the older model's value, or else its default.

    `update` adds the articles to `base`, or the model in `output`, or else the bundled one.
    `vectors` is a file in word2vec's format to take the word vectors from.
    """
    started = time.monotonic()
    settings = _given(
        dimensions=dimensions,
        skip_gram=skip_gram,
        window=window,
        epochs=epochs,
        topics=topics,
        passes=passes,
        min_count=min_count,
        max_words=max_words,
        seed=seed,
    )
    check_choice("markup", markup, MARKUPS)
    workers = worker_count(workers)
    if update and (fresh or vectors):
        raise InvalidValue("--update keeps a model's vectors, so it takes no --fresh or --vectors")
    overwrite = overwrite or (update and not base)
    check_destination(output, overwrite=overwrite)
    old, replaced = older_models(base, output, fresh)
    requested = TrainingSettings(**{**(old.settings["requested"] if old else {}), **settings})

    intake = Intake()
    records = without_reprints(training_records(corpus, reading), intake)
    if sample is not None:
        records = sampled(records, sample, requested.seed)
    first = list(islice(records, 50))
    tokenizer = _tokenizer(old, language, first, markup).customized(
        segmenter, read_words("stopwords", stopwords), read_words("user_dict", user_dict)
    )
    bundled = bundled_model(tokenizer.language_code)
    start = (old or bundled) if update else None
    given = read_vectors(vectors, tokenizer, requested.max_words) if vectors else None
    if start:
        _check_fixed(settings, dimensions=start.vectors.shape[1], topics=len(start.topic_prior))
    elif given:
        _check_fixed(settings, dimensions=given[1].shape[1])
        requested = replace(requested, dimensions=given[1].shape[1])

    if work_dir:
        Path(work_dir).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="summarizer-train-", dir=work_dir) as folder:
        task = Tokenize(tokenizer, markup, detect=language is None)
        results = map_records(task, chain(first, records), workers if workers > 1 else 0, scheduler)
        with progress_bar("Tokenizing", "articles", progress, (line for _, line in results)) as bar:
            tokenized = TokenizedCorpus(bar, Path(folder), intake, requested.seed)
        used = requested.sized_for(max(len(tokenized), 1))
        recurring = len(tokenized.vocabulary(used.min_count or 1, used.max_words))
        if len(tokenized) < FEWEST_ARTICLES or recurring < FEWEST_WORDS:
            hint = f" The folder's model sets the language; {FRESH}." if replaced else ""
            message = _too_small(len(tokenized), recurring, intake)
            raise SummarizerError(message + hint * bool(intake.failed and not update))
        if start:
            model = replace(updated(start, tokenized, used, progress), tokenizer=tokenizer)
        else:
            model = fitted(tokenized, tokenizer, requested, given, workers, progress)
            model = with_parts_of(model, old) if old else model
        others = {BUNDLED: bundled.words} | ({OLDER: old.words} if old else {})
        kept = start.words if start else given[0] if given else []
        known = words_known(tokenized, kept, model.words, used, others)

    top_words, replacing = topic_words(model), replaced.fingerprint if replaced else None
    return TrainingReport(
        output=os.fspath(output),
        fingerprint=save_model(model, output, overwrite=overwrite, replacing=replacing),
        articles=len(tokenized),
        tokens=tokenized.tokens,
        vocabulary=len(model.words),
        coverage=tokenized.coverage(model.words),
        intake=intake,
        seconds=time.monotonic() - started,
        topics=top_words,
        neighbours=nearest_neighbours(model, list(dict.fromkeys(top[0] for top in top_words))[:12]),
        words_known=known,
        words_added=len(model.words) - len(kept) if kept else None,
        words_lost=len(set(old.words) - set(model.words)) if old else 0,
        kept=parts_of(old) if old else [],
    )


def _given(**settings: int | None) -> dict[str, int]:
    return {name: value for name, value in settings.items() if value is not None}


def _tokenizer(
    old: Model | None, language: str | None, first: list[Record], markup: str
) -> Tokenizer:
    if old and language not in (None, code := old.tokenizer.language_code):
        raise InvalidValue(f"the older model is for {code!r}, not {language!r}; {FRESH}")
    if old:
        return old.tokenizer
    sample = " ".join(to_plain(record.text[:5000], markup) for record in first)
    detected = detect(sample)
    return Tokenizer.default(language or (detected if detected in LANGUAGES else DEFAULT_LANGUAGE))


def _check_fixed(settings: Mapping[str, int], **fixed: int) -> None:
    for name, value in fixed.items():
        if settings.get(name) not in (None, value):
            raise InvalidValue(
                f"{name} is {settings[name]}, but what training starts from has {value}"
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
