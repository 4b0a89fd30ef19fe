"""The `summarizer-train` command."""

import signal
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from summarizer.cli import arguments
from summarizer.cli.runner import OK, SOME_FAILED, add_command, run, say
from summarizer.languages import LANGUAGES
from summarizer.readers import Reading, expand, read_records
from training import (
    HybridSettings,
    ReaderSettings,
    TrainingSettings,
    export,
    fit_weights,
    train,
    train_hybrid,
    train_readers,
    train_tags,
)


def main(given: Sequence[str] | None = None) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that work files are removed.
    return run("summarizer-train", "Train a model for summarizer.", [sys.modules[__name__]], given)


def add_commands(commands: Any) -> None:
    corpus = _add(commands, "corpus", "train Word2Vec and LDA on articles", _corpus, "INPUT")
    corpus.add_argument(
        "--from",
        dest="base",
        metavar="OLD",
        help="keep this model's weights, dictionary and settings",
    )
    corpus.add_argument(
        "--update",
        action="store_true",
        help="add the articles to OLD, the model in --output, or else the bundled one",
    )
    corpus.add_argument(
        "--fresh", action="store_true", help="keep nothing of the model that is replaced"
    )
    corpus.add_argument("--vectors", metavar="FILE", help="word vectors, in word2vec's format")
    corpus.add_argument(
        "--sample", type=int, metavar="N", help="train on N articles, drawn at random"
    )
    corpus.add_argument("--work-dir", metavar="FOLDER", help="for the tokenized corpus")
    arguments.add_workers(corpus)
    arguments.add_reading(corpus)
    group = corpus.add_argument_group("model")
    arguments.add_tokenizing(group)
    _add_settings(group, TrainingSettings)

    weights = _add(
        commands,
        "weights",
        "fit a model's weights on articles and their summaries",
        _weights,
        "PAIRS",
    )
    weights.add_argument(
        "--max-chars", type=int, metavar="N", help="default: each reference's length"
    )
    weights.add_argument(
        "--holdout", type=float, default=0.2, metavar="SHARE", help="for scoring (%(default)s)"
    )
    weights.add_argument(
        "--no-grid", dest="grid", action="store_false", help="fit only the correction"
    )
    weights.add_argument("--fresh", action="store_true", help="ignore the weights that it has")
    weights.add_argument("--seed", type=int, default=0, metavar="N")

    hybrid = _add(commands, "hybrid", "train the network of the hybrid method", _hybrid, "PAIRS")
    hybrid.add_argument("--resume", action="store_true", help="go on with a run that was stopped")
    _add_settings(hybrid, HybridSettings)

    tags = _add(commands, "tags", "learn a site's own tags from tagged articles", _tags, "TAGGED")
    tags.add_argument("--tags", metavar="FILE", help="the list, one on each line; default: all")
    tags.add_argument("--seed", type=int, default=0, metavar="N")
    for parser, role in ((weights, "summary"), (hybrid, "summary"), (tags, "keywords")):
        parser.add_argument(
            "--model",
            "--from",
            metavar="FOLDER",
            help="default: the one in --output, or the bundled one",
        )
        arguments.add_reading(parser, [role])

    out = add_command(commands, "export", "write files for gensim and pyLDAvis", _export)
    out.add_argument("model", nargs="?", metavar="MODEL", help="default: the bundled model")
    out.add_argument("--language", choices=LANGUAGES, help="of the bundled model")
    arguments.add_output(out, "FOLDER", "for vectors.txt and pyldavis.npz")

    reader = _add(commands, "reader", "train the readers that are bundled", _reader, "LABELLED")
    reader.add_argument("--corpus", nargs="+", default=[], metavar="INPUT", help="plain articles")
    reader.add_argument("--papers", nargs="+", default=[], metavar="INPUT", help="what is not news")
    _add_settings(reader, ReaderSettings)


def _add_settings(group: Any, settings: Any) -> None:
    for setting in fields(settings):
        kind: Any = (
            {"action": BooleanOptionalAction}
            if setting.default is False
            else {"type": type(setting.default or 0), "metavar": "N"}
        )
        default = "by the corpus's size" if setting.default is None else setting.default
        group.add_argument(
            f"--{setting.name.replace('_', '-')}",
            help=f"{setting.metadata['help']} ({default})",
            **kind,
        )


def _add(commands: Any, name: str, about: str, function: Any, metavar: str) -> ArgumentParser:
    parser = add_command(commands, name, about, function)
    parser.add_argument("inputs", nargs="+", metavar=metavar, help="files, folders or globs")
    arguments.add_output(parser, "MODEL", "the model's folder")
    parser.add_argument("--quiet", action="store_true", help="show no progress")
    return parser


def _call(function: Any, options: Namespace, *names: str) -> Any:
    given = {name: getattr(options, name) for name in (*names, "language", "markup", "overwrite")}
    reading = arguments.reading_many(options)
    report = function(
        read_records(expand(options.inputs, reading.notify), reading),
        options.output,
        reading=reading,
        progress=not options.quiet,
        **{name: value for name, value in given.items() if value is not None},
    )
    print(report)
    return report


def _corpus(options: Namespace) -> int:
    names = [
        "base",
        "update",
        "fresh",
        "vectors",
        "sample",
        "work_dir",
        "workers",
        "scheduler",
        "user_dict",
        "stopwords",
        "segmenter",
    ]
    report = _call(train, options, *names, *(setting.name for setting in fields(TrainingSettings)))
    return SOME_FAILED if report.intake.failed else OK


def _weights(options: Namespace) -> int:
    report = _call(fit_weights, options, "model", "max_chars", "holdout", "grid", "fresh", "seed")
    return SOME_FAILED if report.failures else OK


def _hybrid(options: Namespace) -> int:
    names = (setting.name for setting in fields(HybridSettings))
    return SOME_FAILED if _call(train_hybrid, options, "model", "resume", *names).failures else OK


def _tags(options: Namespace) -> int:
    return SOME_FAILED if _call(train_tags, options, "model", "tags", "seed").failures else OK


def _export(options: Namespace) -> int:
    how = {"language": options.language, "overwrite": options.overwrite}
    print(export(options.model, options.output, **how))
    return OK


def _reader(options: Namespace) -> int:
    names = ["overwrite", *(setting.name for setting in fields(ReaderSettings))]
    given = {name: value for name in names if (value := getattr(options, name)) is not None}
    labelled, corpus, papers = (
        read_records(expand(inputs, say), Reading(notify=say))
        for inputs in (options.inputs, options.corpus, options.papers)
    )
    given |= {"corpus": corpus, "papers": papers, "progress": not options.quiet}
    print(train_readers(labelled, options.output, **given))
    return OK
