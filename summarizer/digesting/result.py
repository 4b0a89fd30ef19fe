"""The way from reports to a digest, and the digest itself."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from summarizer.article import Article
from summarizer.digesting.agreement import bigram_weights, statements_of
from summarizer.digesting.candidates import candidates_of
from summarizer.digesting.choosing import Chooser
from summarizer.digesting.denials import mark_denied
from summarizer.digesting.figures import mark_stale
from summarizer.digesting.reports import Report, read_reports
from summarizer.records import Failure, Record
from summarizer.selection import Budget, Form, Ranking, select
from summarizer.text.document import Span

DEFAULT_CHARS = 300  # Of Chinese.

_OVERTURNED = 0.25  # Of the reports' news.


@dataclass(frozen=True, slots=True)
class DigestSentence:
    """The sentence from `start` to `end` in the report `id`, or in the text of its HTML."""

    id: Any  # The report's own, or else its number from 1.
    text: str
    start: int
    end: int
    kept: str  # What the digest prints: `text`, unless the sentence was shortened.
    spans: tuple[Span, ...]  # The pieces of the report that `kept` is made of.


@dataclass(frozen=True)
class Digest:
    """One summary of several reports, with the report that each sentence comes from."""

    text: str
    sentences: tuple[DigestSentence, ...]
    language: str
    model: str  # A fingerprint.
    failures: tuple[Failure, ...] = ()  # The reports that could not be read.

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON, if the reports' ids are."""
        return {
            "digest": self.text,
            "sentences": [asdict(s) | {"spans": list(map(list, s.spans))} for s in self.sentences],
            "language": self.language,
            "model": self.model,
            "failures": list(map(asdict, self.failures)),
        }

    def __str__(self) -> str:
        return self.text


def digest_of(
    records: Iterable[Record], read: Callable[[Record], Article], max_chars: int | None
) -> Digest:
    reports, failures, example = read_reports(records, read)
    language = example.language
    max_chars = max_chars or int(DEFAULT_CHARS * language.stretch)
    picked = _picked(reports, max_chars) if reports else []
    sentences = tuple(_sentence(*one, is_last=one is picked[-1]) for one in picked)
    text = language.joiner.join([sentence.kept for sentence in sentences])
    return Digest(text, sentences, language.code, example.model.fingerprint, tuple(failures))


def _picked(reports: list[Report], max_chars: int) -> list[tuple[Report, Form]]:
    statements = statements_of(reports)
    mark_denied(statements)
    mark_stale(figure for statement in statements for figure in statement.figures)
    latest = max(reports, key=lambda report: report.time)
    today = latest.written.date() if latest.written else None
    room = max_chars + reports[0].cutter.joiner
    candidates = [c for statement in statements for c in candidates_of(statement, room, today)]
    openings = [c for c in candidates if c.can_open()]
    if _is_overturned(reports):
        denials = [c for c in candidates if c.statement.denials and not c.follows]
        openings = [c for c in denials if c.corrects() or c.statement.report.denied]
    if not openings:
        return _own_summary(reports, max_chars)
    chosen = Chooser(bigram_weights(statements)).choose(openings, candidates, room)
    return [(candidate.statement.report, candidate.form) for candidate in chosen]


def _is_overturned(reports: list[Report]) -> bool:
    """Much of what the reports give as their news is denied, so the denial is the news."""
    denied = sum(report.worth.news[sorted(report.denied)].sum() for report in reports)
    return bool(denied > _OVERTURNED * len(reports))


def _own_summary(reports: list[Report], max_chars: int) -> list[tuple[Report, Form]]:
    """Where no sentence can open alone, the soundest report is summarized by itself."""
    report = max(
        reports,
        key=lambda r: (not r.untrue - r.truth.claims - r.truth.stale, bool(r.corrections), r.time),
    )
    scores = np.add.reduceat(sum(report.worth), report.article.clause_edges[:-1])
    ranking = Ranking(scores, worth=report.worth, coherent=True)
    report.cutter, forms = select(report.article, ranking, Budget(max_chars=max_chars))
    return [(report, form) for form in forms]


def _sentence(report: Report, form: Form, is_last: bool) -> DigestSentence:
    text = report.article.document.text
    whole = text.sentence(report.cutter.spans[form.sentence])
    kept, spans = report.cutter.printed(form, is_last)
    in_source = tuple(map(text.in_source, spans))
    return DigestSentence(report.id, whole.text, whole.start, whole.end, kept, in_source)
