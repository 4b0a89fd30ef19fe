"""`summarizer evaluate`."""

import json
from argparse import Namespace
from dataclasses import fields
from typing import Any

from summarizer.cli import arguments
from summarizer.cli.runner import OK, SOME_FAILED, add_command, say
from summarizer.errors import check_choice
from summarizer.methods import METHODS
from summarizer.readers import expand, read_records
from summarizer.records import Failure


def add_commands(commands: Any) -> None:
    parser = add_command(
        commands, "evaluate", "score methods against references, beside Lead", _evaluate
    )
    parser.add_argument(
        "inputs", nargs="+", metavar="PAIRS", help="each is a set, and sets count equally"
    )
    parser.add_argument("--json", action="store_true", help="print JSON, not tables")
    arguments.add_summary(parser, action="append", help="repeat it to compare several")
    arguments.add_reading(parser, ["summary"])
    arguments.add_model(parser)


def _evaluate(options: Namespace) -> int:
    from summarizer.evaluation import evaluate_summaries, format_summaries, read_pairs

    summarizer, reading = arguments.summarizer(options), arguments.reading(options)
    failures: list[Failure] = []
    how = {"columns": reading.columns, "language": options.language, "markup": options.markup}
    sets = {
        name: read_pairs(summarizer, read_records(expand([name]), reading), failures.append, **how)
        for name in options.inputs
    }
    methods = {
        name: arguments.summary_options(options, method=name, settings=settings)
        for name, settings in _settings(options.method or ["default"], dict(options.set)).items()
    }
    try:
        report = evaluate_summaries(sets, methods)
    finally:
        for failure in failures[:20]:
            say(failure.error)
        if failures:
            say(f"{len(failures):,} records were left out.")
    print(json.dumps(report, ensure_ascii=False) if options.json else format_summaries(report))
    return SOME_FAILED if failures else OK


def _settings(methods: list[str], given: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Each method takes the settings that it has; some method must have each."""
    known = {method: [item.name for item in fields(METHODS[method])] for method in methods}
    for name in given:
        check_choice("setting", name, sorted({name for names in known.values() for name in names}))
    return {
        method: {name: given[name] for name in names if name in given}
        for method, names in known.items()
    }
