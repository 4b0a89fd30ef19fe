"""What each endpoint answers to a checked request."""

import json
from collections.abc import Generator, Iterator
from dataclasses import asdict
from typing import Any

from fastapi import Response
from fastapi.responses import HTMLResponse
from pydantic import ValidationError

from summarizer.engine import Summarizer
from summarizer.options import KeywordOptions, SummaryOptions
from summarizer.records import Failure, Record
from summarizer.service import schemas
from summarizer.summary import Summary
from summarizer.view import render

Steps = Iterator[Response | None]  # None between the steps of the work, then the response.

_SUMMARY_CHOICES = tuple(schemas.SummaryChoices.model_fields)
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def json_response(value: Any, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    # An error may quote a lone surrogate; escaped with a backslash, it is valid JSON.
    return Response(
        _encode(value).encode("utf-8", "backslashreplace"), status, headers, "application/json"
    )


def problem(status: int, cause: object, headers: dict[str, str] | None = None) -> Response:
    return json_response({"error": str(cause)}, status, headers)


def describe(error: ValidationError) -> str:
    """The fields and their faults, without the input, which may be a whole article."""
    faults = error.errors(include_input=False, include_url=False)[:5]
    return "; ".join(f"{'.'.join(map(str, f['loc']))[:80] or 'body'}: {f['msg']}" for f in faults)


def summarize(summarizer: Summarizer, request: schemas.SummarizeRequest) -> Steps:
    summary = yield from _summary(summarizer, request)
    yield json_response(_as_dict(summary, request.text))


def explain(summarizer: Summarizer, request: schemas.SummarizeRequest) -> Steps:
    summary = yield from _summary(summarizer, request)
    yield HTMLResponse(render("result.html", summary=summary, copy=True))


def keywords(summarizer: Summarizer, request: schemas.KeywordsRequest) -> Steps:
    options = KeywordOptions(request.top, request.method, request.settings, request.implied)
    article = summarizer.read(request.text, request.title, request.language, request.markup)
    yield json_response({"keywords": [asdict(keyword) for keyword in options.find(article)]})


def batch(summarizer: Summarizer, request: schemas.BatchRequest) -> Steps:
    records = [_record(number, item) for number, item in enumerate(request.items)]
    results = []
    for record, result in zip(
        records, summarizer.extract_records(records, _options(request)), strict=True
    ):
        found = (
            {"error": result.error}
            if isinstance(result, Failure)
            else _as_dict(result, record.text)
        )
        results.append({"id": record.id, **found})
    yield json_response({"results": results})


def _options(request: schemas.SummaryChoices) -> SummaryOptions:
    return SummaryOptions(**{name: getattr(request, name) for name in _SUMMARY_CHOICES})


def _summary(
    summarizer: Summarizer, request: schemas.SummarizeRequest
) -> Generator[None, None, Summary]:
    options = _options(request)
    yield
    article = summarizer.read(request.text, request.title, options.language, options.markup)
    for array in options.resolved.uses if article.size else ():
        yield
        getattr(article, array)
    yield
    (summary,) = options.summaries([article])
    yield
    return summary


def _as_dict(summary: Summary, text: str) -> dict[str, Any]:
    return summary.to_dict() | ({} if summary.source == text else {"source": summary.source})


def _record(number: int, value: Any) -> Record:
    given = value.get("id") if isinstance(value, dict) else None
    where, identifier = f"item {number}", given if isinstance(given, str | int) else number
    try:
        item = schemas.Item.model_validate(value)
    except ValidationError as error:
        return Record(where, identifier, error=describe(error))
    return Record(where, identifier, item.text, item.title)
