"""What each endpoint answers to a checked request: a value for JSON, or a string of HTML."""

from dataclasses import asdict
from typing import Any

from summarizer.engine import Summarizer
from summarizer.errors import SummarizerError
from summarizer.related import rounded, topics_of, vector_of
from summarizer.service import schemas
from summarizer.service.replies import problem
from summarizer.summary import Summary
from summarizer.view import render


def summarize(summarizer: Summarizer, request: schemas.SummarizeRequest) -> dict[str, Any]:
    summary = summarizer.extract(request.text, **request.options())
    return _as_dict(summary, request.text)


def explain(summarizer: Summarizer, request: schemas.SummarizeRequest) -> str:
    summary = summarizer.extract(request.text, **request.options())
    marked_up = summary.source != request.text
    return render(
        "result.html", summary=summary, limit=request.max_chars, marked_up=marked_up, copy=True
    )


def keywords(summarizer: Summarizer, request: schemas.KeywordsRequest) -> dict[str, Any]:
    found = summarizer.extract_keywords(request.text, **request.options())
    return {"keywords": list(map(asdict, found))}


def batch(summarizer: Summarizer, request: schemas.BatchRequest) -> dict[str, Any]:
    options = request.options()
    results: list[dict[str, Any]] = []
    items: dict[int, schemas.Item] = {}
    for number, value in enumerate(request.items):
        given = value.get("id") if isinstance(value, dict) else None
        results.append({"id": given if isinstance(given, str | int) else number})
        try:
            items[number] = schemas.Item.checked(value)
        except SummarizerError as error:
            results[number] |= problem(error)
    records = [{"text": item.text, "title": item.title} for item in items.values()]
    summaries = summarizer.extract_many(records, workers=1, **options)
    for (number, item), summary in zip(items.items(), summaries, strict=True):
        try:
            if not isinstance(summary, Summary):  # A `Failure` has no code, and the error has.
                summary = summarizer.extract(item.text, title=item.title, **options)
            results[number] |= _as_dict(summary, item.text)
        except SummarizerError as error:
            results[number] |= problem(error)
    return {"results": results}


def digest(summarizer: Summarizer, request: schemas.DigestRequest) -> dict[str, Any]:
    reports = [item if isinstance(item, str) else vars(item) for item in request.reports]
    return summarizer.digest(
        reports, max_chars=request.max_chars, language=request.language, markup=request.markup
    ).to_dict()


def vector(summarizer: Summarizer, request: schemas.ArticleRequest) -> dict[str, Any]:
    article = summarizer.read(request.text, request.title, request.language, request.markup)
    return {"vector": rounded(vector_of(article)), "model": article.model.fingerprint}


def topics(summarizer: Summarizer, request: schemas.TopicsRequest) -> dict[str, Any]:
    article = summarizer.read(request.text, request.title, request.language, request.markup)
    found = topics_of(article, request.top)
    return {"topics": list(map(asdict, found)), "model": article.model.fingerprint}


def _as_dict(summary: Summary, text: str) -> dict[str, Any]:
    return summary.to_dict() | ({} if summary.source == text else {"source": summary.source})
