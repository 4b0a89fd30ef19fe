"""`summarizer digest`, `summarizer vector` and `summarizer topics`."""

import json
from argparse import Namespace
from dataclasses import asdict
from typing import Any

from summarizer.article import Article
from summarizer.cli import arguments
from summarizer.cli.articles import add_article, print_each
from summarizer.cli.runner import OK, SOME_FAILED, add_command, say
from summarizer.errors import check_count
from summarizer.readers import expand, read_records
from summarizer.related import rounded, topics_of, vector_of


def add_commands(commands: Any) -> None:
    digest = add_command(commands, "digest", "digest several reports on one story", _digest)
    digest.add_argument(
        "inputs", nargs="+", metavar="INPUT", help="files, folders, globs, URLs, or -"
    )
    digest.add_argument("--max-chars", type=int, metavar="N", help="default: 300 in Chinese")
    arguments.add_reading(digest)
    arguments.add_model(digest)
    vector = add_command(commands, "vector", "print an article's vector", _vector)
    topics = add_command(commands, "topics", "print an article's topics", _topics)
    topics.add_argument("--top", type=int, default=5, metavar="N", help="default: 5")
    for parser in (vector, topics):
        add_article(parser)
    for parser in (digest, vector, topics):
        parser.add_argument("--json", action="store_true", help="print the details too, as JSON")


def _digest(options: Namespace) -> int:
    reports = read_records(expand(options.inputs, say), arguments.reading_many(options))
    digest = arguments.summarizer(options).digest(
        reports, max_chars=options.max_chars, language=options.language, markup=options.markup
    )
    for failure in digest.failures:
        say(failure.error)
    print(json.dumps(digest.to_dict(), ensure_ascii=False, default=str) if options.json else digest)
    return SOME_FAILED if digest.failures else OK


def _vector(options: Namespace) -> int:
    def result(article: Article, alone: bool) -> Any:
        vector = rounded(vector_of(article))
        if options.json:
            return {"vector": vector, "model": article.model.fingerprint}
        return " ".join(map(str, vector))

    return print_each(options, result)


def _topics(options: Namespace) -> int:
    check_count("top", options.top)

    def result(article: Article, alone: bool) -> Any:
        found = topics_of(article, options.top)
        if options.json:
            return {"topics": list(map(asdict, found)), "model": article.model.fingerprint}
        lines = (f"{topic.id} {topic.share:.0%} {' '.join(topic.words)}" for topic in found)
        return ("\n" if alone else "\t").join(lines)

    return print_each(options, result)
