"""The forms of a sentence that can be read away from their report."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from summarizer._util.arrays import chance
from summarizer.digesting.agreement import Bigram, Statement, bigrams_of
from summarizer.digesting.figures import Figure
from summarizer.digesting.reports import Report
from summarizer.digesting.wording import (
    BACKGROUND,
    LEANING,
    RELATIVE_DAY,
    SUBORDINATE,
    WHEN,
)
from summarizer.selection import Form
from summarizer.selection.coherence import needs_next, needs_previous
from summarizer.selection.forms import STOPS
from summarizer.selection.shortening import shortenings

# Chances from the reader.
_SAFE_CUT, _MOST_JUNK, _DOUBTFUL = 0.75, 0.45, 0.1
_OPENS, _OPENS_WHEN_CUT, _SURELY_OPENS, _BELONGS = 0.35, 0.8, 0.85, 0.5
_LEAST_NEWS = 0.1  # An opening's share of the main news of its report.
_DENIED_WITHIN = 8  # Clauses.
_SHORTEST = 9  # Characters of Chinese.
_MOST_FORMS = 12


class Candidate(NamedTuple):
    statement: Statement
    form: Form
    text: str  # Folded.
    bigrams: frozenset[Bigram]
    opening: float  # The chance that it needs nothing before it.
    follows: bool  # It needs what the sentence before it says, though none of its words.

    def figures(self) -> list[Figure]:
        return [figure for figure in self.statement.figures if figure.clause in self.form.clauses]

    def news(self) -> float:
        """Its share of the main news of its report."""
        return float(self.statement.report.worth.news.take(self.form.clauses).sum())

    def can_open(self) -> bool:
        return not (self.follows or BACKGROUND.match(self.text)) and self.news() >= _LEAST_NEWS

    def corrects(self) -> bool:
        return not self.statement.report.corrections.isdisjoint(self.form.clauses)


def candidates_of(statement: Statement, room: int, today: date | None) -> Iterator[Candidate]:
    """`today` is the day of the latest report."""
    return islice(_candidates(statement, room, today), _MOST_FORMS)


def _candidates(statement: Statement, room: int, today: date | None) -> Iterator[Candidate]:
    report, cutter = statement.report, statement.report.cutter
    # In its own report, the next sentence may well take a rumour back.
    if not statement.denials and cutter.cues.hearsay.search(statement.text):
        return
    is_of_today = report.written is None or report.written.date() == today
    whole = cutter.whole(statement.sentence)
    for form in [whole] * (whole.cost <= room) + shortenings(cutter, statement.sentence, room):
        first = form.clauses[0]
        opening, keeps_start = cutter.chances["opening"][first], cutter.keeps_start(form)
        follows = opening < (_OPENS if keeps_start else _OPENS_WHEN_CUT)
        if follows and not (keeps_start and cutter.chances["summary"][first] > _BELONGS):
            continue
        text = cutter.text(form)
        if (
            _is_true(statement, form)
            and _is_whole(report, form, text)
            and not _dangles(report, form, text)
            and (is_of_today or not RELATIVE_DAY.search(text))
        ):
            yield Candidate(statement, form, text, bigrams_of(text), max(opening, _OPENS), follows)


def _is_true(statement: Statement, form: Form) -> bool:
    report, last = statement.report, form.clauses[-1]
    if not report.untrue.isdisjoint(form.clauses):
        return False
    if statement.denials:
        return statement.denials.issubset(form.clauses)
    # A summary can hold a doubtful claim beside its denial, but here it would stand alone.
    doubt = max(report.cutter.chances["overturned"][clause] for clause in form.clauses)
    return doubt < _DOUBTFUL or not any(
        last < denial <= last + _DENIED_WITHIN for denial in report.truth.denials
    )


def _is_whole(report: Report, form: Form, text: str) -> bool:
    """It is a sentence, and no scrap or junk, and it keeps its date."""
    article, cutter = report.article, report.cutter
    if cutter.keeps_end(form):
        is_cut_off = text.endswith(";") or (STOPS.isdisjoint(text[-3:]) and article.size > 1)
    else:
        is_cut_off = bool(SUBORDINATE.match(text))
    dropped = cutter.spans[form.sentence][0], cutter.start[form.clauses[0]]
    return bool(
        form.safety >= _SAFE_CUT
        and form.cost >= _SHORTEST * article.language.stretch
        and not is_cut_off
        and text.count("(") == text.count(")")
        and not WHEN.search(cutter.folded, *dropped)
        and chance(article.document.clauses.junk.take(form.clauses).max()) < _MOST_JUNK
    )


def _dangles(report: Report, form: Form, text: str) -> bool:
    cutter = report.cutter
    if needs_previous(cutter, form) or needs_next(cutter, form) or LEANING.match(text):
        return True
    is_lead = not form.clauses[0] and cutter.chances["opening"][0] > _SURELY_OPENS
    return not is_lead and cutter.cues.refers_back.match(text) is not None
