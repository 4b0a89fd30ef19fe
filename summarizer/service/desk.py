"""An article for the desk: its line, teaser and tags, as a record that an editor can correct."""

import hashlib
from typing import Any

from summarizer.engine import Summarizer
from summarizer.languages import load_language
from summarizer.selection.base import LINE, TEASER
from summarizer.service.schemas import DeskRequest
from summarizer.summary import Summary

_LIMITS = {"news": LINE, "summary": TEASER}
_TAGS = 5


def desk(summarizer: Summarizer, request: DeskRequest) -> dict[str, Any]:
    text, options = request.text, request.options()
    # The limits depend on the language, which only a summary tells.
    opening = summarizer.extract(text, method="lead", **options)
    source, language = opening.source, load_language(opening.language)
    limits = {slot: round(limit * language.stretch) for slot, limit in _LIMITS.items()}
    summaries = {
        slot: summarizer.extract(text, max_chars=limit, **options) for slot, limit in limits.items()
    }
    clauses = summarizer.split_clauses(text, **options)
    record = {
        "id": hashlib.sha256(source.encode()).hexdigest()[:16],
        "title": request.title or None,
        "text": source,
        "lang": language.code,
        **{slot: summary.text for slot, summary in summaries.items()},
        **{f"{slot}_spans": _spans(summary) for slot, summary in summaries.items()},
        "junk": [(clause.start, clause.end, "o") for clause in clauses if clause.junk],
        "keywords": summarizer.keywords(text, top=_TAGS, **options),
    }
    return {
        "record": record,
        "clauses": [
            {"text": c.text, "start": c.start, "end": c.end, "sentence": c.sentence}
            for c in clauses
        ],
        "limits": limits,
        "review": {slot: summary.review for slot, summary in summaries.items()},
        "marked_up": source != text,
        "joiner": language.joiner,
        "full_stop": language.full_stop,
    }


def _spans(summary: Summary) -> list[tuple[int, int]]:
    return [span for sentence in summary.sentences for span in sentence.spans]
