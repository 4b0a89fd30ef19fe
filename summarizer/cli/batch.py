"""`summarizer batch`."""

import sys
import time
from argparse import Namespace
from typing import Any

from summarizer._util.outputs import STDOUT
from summarizer.cli import arguments
from summarizer.cli.runner import OK, SOME_FAILED, add_command, say
from summarizer.keyword_methods import KEYWORD_METHODS
from summarizer.options import KeywordOptions


def add_commands(commands: Any) -> None:
    parser = add_command(commands, "batch", "summarize many articles into one file", _batch)
    parser.add_argument(
        "inputs", nargs="+", metavar="INPUT", help="files, folders, globs, URLs, or -"
    )
    arguments.add_output(
        parser, "OUT", "a .jsonl, .csv, .xlsx or .parquet file; - prints JSON Lines"
    )
    again = parser.add_mutually_exclusive_group()
    again.add_argument("--resume", action="store_true", help="go on with a run that was stopped")
    again.add_argument("--update", action="store_true", help="redo only new and changed records")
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
    from summarizer.batch import Batch, Rows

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
    piped = options.output == STDOUT
    batch = Batch(
        options.inputs,
        options.output,
        rows,
        reading=arguments.reading_many(options),
        workers=options.workers,
        scheduler=options.scheduler,
        resume=options.resume,
        update=options.update,
        overwrite=options.overwrite,
        # On a terminal, the bar would be drawn over the rows.
        progress=not options.quiet and not (piped and sys.stdout.isatty()),
    )
    try:
        counts = batch.run()
    except BaseException:
        if batch.resumable:
            how = "" if options.update or options.resume else " with --resume"
            say(f"The finished rows are kept. To go on, run the same command again{how}.")
        raise
    seconds = time.monotonic() - started
    where = "standard output" if piped else options.output
    say(
        f"Wrote {counts.records:,} records to {where} in {seconds:.1f} s: "
        f"{counts.records - counts.failed:,} summarized, {counts.failed:,} failed"
        + (f" ({counts.reused:,} from the earlier run)." if counts.reused else ".")
    )
    return SOME_FAILED if counts.failed else OK
