"""`summarizer explain`."""

from argparse import Namespace
from itertools import islice
from pathlib import Path
from typing import Any

from summarizer.cli import arguments, articles
from summarizer.cli.runner import OK, add_command
from summarizer.errors import InputError
from summarizer.readers import check_not_input, expand


def add_commands(commands: Any) -> None:
    parser = add_command(
        commands, "explain", "write a page that shows why each sentence was chosen", _explain
    )
    arguments.add_output(parser, "PAGE.html", "one file, with no outside assets")
    arguments.add_summary(parser)
    articles.add_article(parser)


def _explain(options: Namespace) -> int:
    from summarizer.view import render

    wanted, output = arguments.summary_options(options), Path(options.output)
    check_not_input(output, expand(options.inputs))
    if output.exists() and not options.overwrite:
        raise InputError(f"{output} exists; to replace it, use --overwrite")
    if len(records := list(islice(articles.articles(options), 2))) != 1:
        raise InputError(
            f"explain takes one article, and the input has {'several' if records else 'none'}"
        )
    article = arguments.summarizer(options).read_record(
        records[0], options.language, options.markup
    )
    page = render("file.html", summary=wanted.summaries([article])[0], title=records[0].title)
    output.write_text(page, encoding="utf-8")
    return OK
