"""`summarizer evaluate`."""

import json
from argparse import Namespace
from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

from summarizer.cli import arguments
from summarizer.cli.runner import OK, SOME_FAILED, add_command, say
from summarizer.errors import InvalidValue, check_choice
from summarizer.keyword_methods import KEYWORD_METHODS
from summarizer.methods import METHODS
from summarizer.options import KeywordOptions
from summarizer.readers import expand, read_records
from summarizer.records import Failure

_TABLES: dict[str, Mapping[str, Any]] = {"summary": METHODS, "keywords": KEYWORD_METHODS}
_FAILURES_SHOWN = 20


def add_commands(commands: Any) -> None:
    parser = add_command(
        commands, "evaluate", "score summaries, beside the opening, and keywords", _evaluate
    )
    parser.add_argument(
        "inputs", nargs="+", metavar="PAIRS", help="each is a set, and sets count equally"
    )
    parser.add_argument("--json", action="store_true", help="print JSON, not tables")
    parser.add_argument("--top", type=int, default=10, metavar="N", help="keywords to score (10)")
    arguments.add_summary(
        parser, {**KEYWORD_METHODS, **METHODS}, action="append", help="repeat it to compare several"
    )
    arguments.add_reading(parser, _TABLES)
    arguments.add_model(parser)


def _evaluate(options: Namespace) -> int:
    from summarizer import evaluation

    summarizer, reading = arguments.summarizer(options), arguments.reading(options)
    records = {
        name: list(read_records(expand([name], reading.notify), reading)) for name in options.inputs
    }
    failures: list[Failure] = []

    def sets(role: str) -> dict[str, Iterator[evaluation.Pair]]:
        how = {"columns": reading.columns, "language": options.language, "markup": options.markup}
        return {
            name: evaluation.read_pairs(summarizer, part, failures.append, role=role, **how)
            for name, part in records.items()
            if role in roles[name]
        }

    roles = {
        name: {
            role
            for role in _TABLES
            for record in part
            if record.fields and reading.columns.has(role, record.fields)
        }
        or {"summary"}
        for name, part in records.items()
    }
    chosen = _methods(options, set().union(*roles.values()))
    report: dict[str, Any] = {}
    tables = []
    try:
        if methods := chosen.get("summary"):
            wanted = {
                name: arguments.summary_options(options, method=name, settings=given)
                for name, given in methods.items()
            }
            pairs = {name: list(part) for name, part in sets("summary").items()}
            report = evaluation.evaluate_summaries(pairs, wanted)
            tables.append(evaluation.format_summaries(report))
            scored = {name: evaluation.evaluate_desk(part, wanted) for name, part in pairs.items()}
            if desk := {name: scores for name, scores in scored.items() if scores}:
                report["desk"] = desk
                tables.append(evaluation.format_desk(desk))
        if methods := chosen.get("keywords"):
            keywords = {
                name: KeywordOptions(options.top, name, given) for name, given in methods.items()
            }
            report["keywords"] = evaluation.evaluate_keywords(sets("keywords"), keywords)
            tables.append(evaluation.format_keywords(report["keywords"]))
    finally:
        for failure in failures[:_FAILURES_SHOWN]:
            say(failure.error)
        if failures:
            say(f"{len(failures):,} records were left out.")
    print(json.dumps(report, ensure_ascii=False) if options.json else "\n\n".join(tables))
    return SOME_FAILED if failures else OK


def _methods(options: Namespace, roles: set[str]) -> dict[str, dict[str, dict[str, Any]]]:
    """For each kind of reference, the methods that apply, each with the settings that it has."""
    chosen: dict[str, dict[str, dict[str, Any]]] = {role: {} for role in roles}
    given, known = dict(options.set), set()
    for method in options.method or ["default"]:
        if not (fitting := [role for role in roles if method in _TABLES[role]]):
            raise InvalidValue(f"the records have no references of the kind that {method} gives")
        for role in fitting:
            names = {item.name for item in fields(_TABLES[role][method])}
            chosen[role][method] = {name: given[name] for name in names & given.keys()}
            known |= names
    for name in given:
        check_choice("setting", name, sorted(known))
    return chosen
