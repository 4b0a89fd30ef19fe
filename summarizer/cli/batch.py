"""`summarizer batch`."""

import time
from argparse import Namespace
from typing import Any

from summarizer.cli import arguments
from summarizer.cli.runner import OK, SOME_FAILED, add_command, say
from summarizer.keyword_methods import KEYWORD_METHODS
from summarizer.options import KeywordOptions


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "batch", "summarize many articles into one file", _batch)
    parser.add_argument(
        "inputs", nargs="+", metavar="INPUT", help="files, folders, globs, URLs, or -"
    )
    arguments.add_output(parser, "OUT", "a .jsonl, .csv, .xlsx or .parquet file")
    parser.add_argument("--resume", action="store_true", help="go on with a run that was stopped")
    parser.add_argument(
        "--keywords", type=int, nargs="?", const=10, metavar="N", help="add N keywords (10)"
    )
    parser.add_argument("--keyword-method", choices=KEYWORD_METHODS, default="default")
    parser.add_argument(
        "--keep",
        action="append",
        default=[],
        metavar="COLUMN",
        help="carry a column through; '*' for all but the text",
    )
    parser.add_argument("--quiet", action="store_true", help="show no progress")
    arguments.add_workers(parser)
    arguments.add_summary(parser)
    arguments.add_reading(parser)
    arguments.add_model(parser)


def _batch(options: Namespace) -> int:
    from summarizer.batch import Rows, can_resume, run_batch

    started = time.monotonic()
    keywords = (
        None
        if options.keywords is None
        else KeywordOptions(options.keywords, options.keyword_method)
    )
    rows = Rows(
        arguments.summarizer(options),
        arguments.summary_options(options),
        keywords,
        tuple(options.keep),
    )
    try:
        counts = run_batch(
            options.inputs,
            options.output,
            rows,
            reading=arguments.reading_many(options),
            workers=options.workers,
            scheduler=options.scheduler,
            resume=options.resume,
            overwrite=options.overwrite,
            progress=not options.quiet,
        )
    except BaseException:
        if can_resume(options.output):
            say("The finished rows are kept. To go on, run the first command again with --resume.")
        raise
    seconds = time.monotonic() - started
    say(
        f"Wrote {counts.records:,} records to {options.output} in {seconds:.1f} s: "
        f"{counts.records - counts.failed:,} summarized, {counts.failed:,} failed"
        + (f" ({counts.resumed:,} from the earlier run)." if counts.resumed else ".")
    )
    return SOME_FAILED if counts.failed else OK
