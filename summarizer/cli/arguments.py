"""Groups of arguments that several commands share, and the objects that they make."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from summarizer.cli.runner import say
from summarizer.engine import MAX_LENGTH, Summarizer
from summarizer.languages import LANGUAGES
from summarizer.methods import METHODS
from summarizer.options import SummaryOptions
from summarizer.readers import FORMATS, STDIN, Reading
from summarizer.records import Columns
from summarizer.settings import Settings
from summarizer.text.markup import MARKUPS


def add_reading(parser: ArgumentParser, references: Iterable[str] = ()) -> None:
    group = parser.add_argument_group("input")
    group.add_argument("--format", choices=FORMATS, help="default: by each file's name")
    group.add_argument("--encoding", help="default: detected")
    for role in ("text", "title", "id", *references):
        group.add_argument(f"--{role}-field", metavar="NAME", help=f"the column with the {role}")
    group.add_argument("--markup", choices=MARKUPS, default="auto", help="default: detected")
    group.add_argument("--language", choices=LANGUAGES, help="default: the model's, or detected")


def reading(options: Namespace, default_format: str | None = None) -> Reading:
    columns = {item.name: getattr(options, f"{item.name}_field", None) for item in fields(Columns)}
    return Reading(options.format or default_format, options.encoding, Columns(**columns), say)


def reading_many(options: Namespace) -> Reading:
    """For a command that takes many articles, standard input is JSON Lines."""
    return reading(options, "jsonl" if options.inputs == [STDIN] else None)


def add_tokenizing(group: Any) -> None:
    group.add_argument("--user-dict", metavar="FILE", help="words to keep whole, one on each line")
    group.add_argument("--stopwords", metavar="FILE", help="replaces the stop list")
    group.add_argument("--segmenter", metavar="NAME", help="for Chinese: jieba-rs or jieba")


def add_model(parser: ArgumentParser, max_length: int = MAX_LENGTH) -> None:
    group = parser.add_argument_group("model")
    group.add_argument("--model", metavar="FOLDER", help="default: the bundled model")
    add_tokenizing(group)
    group.add_argument(
        "--max-length",
        type=int,
        default=max_length,
        metavar="N",
        help="refuse a longer article (%(default)s)",
    )


def model_arguments(options: Namespace) -> dict[str, Any]:
    names = ("model", "user_dict", "stopwords", "segmenter", "max_length")
    return {name: getattr(options, name) for name in names}


def summarizer(options: Namespace) -> Summarizer:
    return Summarizer(**model_arguments(options))


def add_method(parser: ArgumentParser, table: Mapping[str, type[Settings]], **how: Any) -> None:
    parser.add_argument("--method", choices=table, **(how or {"default": "default"}))
    names = dict.fromkeys(item.name for method in table.values() for item in fields(method))
    parser.add_argument(
        "--set",
        type=_assignment,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"a constant of the method: {', '.join(names)}",
    )


def add_summary(
    parser: ArgumentParser, table: Mapping[str, type[Settings]] = METHODS, **how: Any
) -> None:
    count = parser.add_mutually_exclusive_group()
    count.add_argument("--sentences", type=int, metavar="N", help="default: 3")
    count.add_argument("--ratio", type=float, metavar="R", help="a share of the sentences")
    parser.add_argument("--max-chars", type=int, metavar="N", help="alone: as much as fits")
    parser.add_argument("--compress", action="store_true", help="drop clauses to fit more facts")
    add_method(parser, table, **how)


def summary_options(options: Namespace, **overrides: Any) -> SummaryOptions:
    names = ("sentences", "ratio", "max_chars", "compress", "method", "language", "markup")
    given = {name: getattr(options, name) for name in names}
    return SummaryOptions(**{**given, "settings": dict(options.set) or None, **overrides})


def add_workers(parser: ArgumentParser) -> None:
    parser.add_argument("--workers", type=int, metavar="N", help="default: one for each core")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="use this Dask cluster's workers")


def add_output(parser: ArgumentParser, metavar: str, about: str) -> None:
    parser.add_argument("--output", "-o", required=True, metavar=metavar, help=about)
    parser.add_argument(
        "--overwrite", "--force", action="store_true", help="replace it if it exists"
    )


def _assignment(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"expected NAME=VALUE, not {text!r}")
    for parse in (json.loads, float, lambda word: json.loads(word.lower())):
        try:
            return name.replace("-", "_"), parse(value)
        except ValueError:
            continue
    return name.replace("-", "_"), value
