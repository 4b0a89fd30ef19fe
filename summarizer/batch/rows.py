"""The work that is spread over processes: records in, rows of JSON out."""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from summarizer._util.extras import MissingExtra
from summarizer.engine import Summarizer
from summarizer.options import KeywordOptions, SummaryOptions
from summarizer.records import Columns, Failure, Record
from summarizer.summary import Summary

FINDINGS = ("summary", "keywords", "review")  # They depend only on a record's text and title.
OWN_COLUMNS = ("id", *FINDINGS, "error")
ALL = "*"

_NO_TEXT = "there is no text to summarize: the body is empty, or holds only pictures or punctuation"


class Line(NamedTuple):
    json: bytes
    failed: bool


@dataclass(frozen=True)
class Rows:
    summarizer: Summarizer
    options: SummaryOptions
    keywords: KeywordOptions | None = None
    keep: tuple[str, ...] = ()  # Input columns to carry through; `ALL` is all but the text.
    columns: Columns = Columns()  # noqa: RUF009
    refusal: Callable[[dict[str, Any]], str | None] | None = None  # What the output cannot hold.

    def __call__(self, records: list[Record]) -> list[Line]:
        results = self.summarizer.extract_records(records, self.options, self.keywords)
        return [
            self.line(record, self._findings(record, result))
            for record, result in zip(records, results, strict=True)
        ]

    def line(self, record: Record, findings: dict[str, Any] | Failure) -> Line:
        row: dict[str, Any] = {"id": record.id}
        row |= {"error": findings.error} if isinstance(findings, Failure) else findings
        for name, value in self.carried(record).items():
            row[f"input_{name}" if name in OWN_COLUMNS else name] = value
        row = _as_json(row)
        if self.refusal and (cause := self.refusal(row)):
            row = {"id": record.where if self.refusal({"id": row["id"]}) else row["id"]}
            row["error"] = Failure.of(record, cause).error
        # A lone surrogate has no UTF-8; escaped with a backslash, it is valid JSON.
        line = json.dumps(row, ensure_ascii=False).encode("utf-8", "backslashreplace")
        return Line(line + b"\n", "error" in row)

    def carried(self, record: Record) -> dict[str, Any]:
        carried: dict[str, Any] = {}
        for wanted in self.keep:
            named = Columns(text=wanted)
            if wanted == ALL:
                id_name = None if record.error else self.columns.find("id", record.fields)
                carried |= {
                    name: value
                    for name, value in record.fields.items()
                    if name not in (id_name, "")
                }
            elif found := [name for name in record.fields if named.has("text", [name])]:
                carried[found[0]] = record.fields[found[0]]
            elif self.columns.has("text", [wanted]):
                carried[wanted] = record.text
        return carried

    def _findings(self, record: Record, result: Summary | Failure) -> dict[str, Any] | Failure:
        if isinstance(result, Failure):
            return result
        if not result.text:
            return Failure.of(record, _NO_TEXT)
        try:
            keywords = {"keywords": result.keywords} if self.keywords else {}
        except MissingExtra as error:
            return Failure.of(record, error)
        return {"summary": result.text, **keywords, "review": result.review}


def _as_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(name): _as_json(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_json(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return value if isinstance(value, str | int | float | None) else str(value)
