"""`summarizer explain`."""

import os
from argparse import Namespace
from itertools import islice
from typing import Any

from summarizer._util.outputs import STDOUT, Output
from summarizer.cli import arguments, articles
from summarizer.cli.runner import OK, add_command
from summarizer.drafting import summarized
from summarizer.errors import InputError
from summarizer.readers import check_not_input, expand


def add_commands(commands: Any) -> None:
    parser = add_command(
        commands, "explain", "write a page that shows why each sentence was chosen", _explain
    )
    arguments.add_output(parser, "PAGE.html", "one file, with no outside assets; - prints it")
    arguments.add_summary(parser)
    articles.add_article(parser)


def _explain(options: Namespace) -> int:
    if options.output == STDOUT:
        print(_page(options), end="")
        return OK
    output = Output(options.output)
    check_not_input(output.path, expand(options.inputs))
    if not options.overwrite:
        output.check_absent()
    page = _page(options)
    with output.writing(), output.draft(f"draft-{os.getpid()}") as draft:
        draft.write_text(page, encoding="utf-8", errors="replace")
        output.publish(draft, replace=options.overwrite)
    return OK


def _page(options: Namespace) -> str:
    from summarizer.view import render

    wanted = arguments.summary_options(options)
    if len(records := list(islice(articles.articles(options), 2))) != 1:
        raise InputError(
            f"explain takes one article, and the input has {'several' if records else 'none'}"
        )
    article = arguments.summarizer(options).read_record(
        records[0], options.language, options.markup
    )
    return render("file.html", summary=summarized(article, wanted), title=records[0].title)
