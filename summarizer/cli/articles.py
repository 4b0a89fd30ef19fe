"""`summarizer summarize` and `summarizer keywords`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from itertools import chain, islice
from typing import Any

from summarizer.article import Article
from summarizer.cli import arguments
from summarizer.cli.runner import OK, SOME_FAILED, add_command, say
from summarizer.drafting import summarized
from summarizer.errors import InputError, SummarizerError
from summarizer.keyword_methods import KEYWORD_METHODS
from summarizer.options import KeywordOptions
from summarizer.readers import STDIN, expand, read_records
from summarizer.records import Failure, Record


def add_commands(commands: Any) -> None:
    summarize = add_command(commands, "summarize", "print an article's summary", _summarize)
    arguments.add_summary(summarize)
    keywords = add_command(commands, "keywords", "print an article's keywords", _keywords)
    keywords.add_argument("--top", type=int, default=10, metavar="N", help="default: 10")
    keywords.add_argument(
        "--implied", action="store_true", help="also topic words that it never uses"
    )
    arguments.add_method(keywords, KEYWORD_METHODS)
    for parser in (summarize, keywords):
        parser.add_argument("--json", action="store_true", help="print the details too, as JSON")
        add_article(parser)


def add_article(parser: ArgumentParser) -> None:
    parser.add_argument(
        "inputs", nargs="*", metavar="FILE", help="or a URL; default: standard input"
    )
    parser.add_argument("--title", help="the article's headline")
    arguments.add_reading(parser)
    arguments.add_model(parser)


def articles(options: Namespace) -> Iterator[Record]:
    if not options.inputs and sys.stdin.isatty():
        raise InputError("give a file or a URL, or pipe an article in")
    for record in read_records(expand(options.inputs or [STDIN], say), arguments.reading(options)):
        yield replace(record, title=options.title) if options.title else record


def _summarize(options: Namespace) -> int:
    wanted = arguments.summary_options(options)

    def result(article: Article, alone: bool) -> Any:
        summary = summarized(article, wanted)
        return summary.to_dict() if options.json else summary.text

    return print_each(options, result)


def _keywords(options: Namespace) -> int:
    wanted = KeywordOptions(options.top, options.method, dict(options.set) or None, options.implied)

    def result(article: Article, alone: bool) -> Any:
        found = wanted.resolved.find(article, wanted.top)
        if options.json:
            return {"keywords": [asdict(keyword) for keyword in found]}
        return ("\n" if alone else "\t").join(keyword.text for keyword in found)

    return print_each(options, result)


def print_each(options: Namespace, result: Callable[[Article, bool], Any]) -> int:
    """Of several records, each gets one line, and one that fails does not stop the rest."""
    summarizer, records = arguments.summarizer(options), articles(options)
    first = list(islice(records, 2))
    alone, status = len(first) == 1, OK
    for record in chain(first, records):
        try:
            value = result(summarizer.read_record(record, options.language, options.markup), alone)
        except SummarizerError as error:
            message = Failure.of(record, error).error
            if alone:
                raise SummarizerError(message) from error
            say(message)
            value, status = {"error": message} if options.json else "", SOME_FAILED
        if options.json:
            value = json.dumps(
                value if alone else {"id": record.id, **value}, ensure_ascii=False, default=str
            )
        print(value)
    return status
