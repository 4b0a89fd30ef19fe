"""An article for the desk: its line, teaser and tags, as a record that an editor can correct."""

import hashlib
from typing import Any

from summarizer.engine import Summarizer
from summarizer.languages import load_language
from summarizer.service.schemas import DeskRequest
from summarizer.summary import Summary

_LIMITS = {"news": 60, "summary": 120}  # The line and the teaser, in Chinese characters.
_LENGTHS = {"ko": 1.5, "en": 3}  # The characters that say as much as one of those.
_TAGS = 5


def desk(summarizer: Summarizer, request: DeskRequest) -> dict[str, Any]:
    text, options = request.text, request.options()
    # The limits depend on the language, which only a summary tells.
    opening = summarizer.extract(text, method="lead", **options)
    source, language = opening.source, load_language(opening.language)
    scale = _LENGTHS.get(language.code, 1)
    limits = {slot: round(limit * scale) for slot, limit in _LIMITS.items()}
    summaries = {
        slot: summarizer.extract(text, max_chars=limit, **options) for slot, limit in limits.items()
    }
    split = getattr(summarizer, "split_clauses", None)  # MERGE: call it directly.
    clauses = split(text, **options) if split else _clauses(summarizer, opening)  # MERGE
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
        # MERGE: summary.review
        "review": {slot: getattr(summary, "review", ()) for slot, summary in summaries.items()},
        "marked_up": source != text,
        "joiner": language.joiner,
        "full_stop": language.full_stop,
    }


def _spans(summary: Summary) -> list[tuple[int, int]]:
    return [span for sentence in summary.sentences for span in sentence.spans]


def _clauses(summarizer: Summarizer, summary: Summary) -> list[Any]:  # MERGE: delete this.
    import re
    from types import SimpleNamespace

    source, prose, found = summary.source, summary.candidates, []
    sentences = summarizer.split_sentences(source, language=summary.language, markup="text")
    for number, sentence in enumerate(sentences):
        cuts = {sentence.start, sentence.end}
        cuts |= {sentence.start + m.end() for m in re.finditer("，|, ", sentence.text)}
        cuts |= {e for s in prose for e in (s.start, s.end) if sentence.start < e < sentence.end}
        for start, end in zip(sorted(cuts), sorted(cuts)[1:], strict=False):
            if text := source[start:end].strip():
                start = source.index(text, start)
                junk = not any(s.start <= start < s.end for s in prose)
                place = {"start": start, "end": start + len(text), "sentence": number}
                found.append(SimpleNamespace(text=text, junk=junk, **place))
    return found
