"""The reports of a story, read and dated."""

import math
import re
import reprlib
from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta, timezone
from typing import Any

from summarizer.article import Article
from summarizer.errors import InvalidValue, SummarizerError
from summarizer.records import Failure, Record
from summarizer.selection import Cutter, Worth
from summarizer.selection.truth import Truth
from summarizer.text.detection import NAMES

_DATE_NAMES = "date published 日期 发布时间 發布時間 發佈時間 날짜".split()
_EPOCH = datetime(1970, 1, 1)
_SECONDS = 1e9  # A number between this and ten times it counts seconds; above, milliseconds.
_DATE_MARK = re.compile(r"(?<=\d)(?:[年月년월] ?|\. (?=\d+\.))")
_TIME_MARK = re.compile(r"(?<=\d)[时時点點시] ?(?=\d)")
_LAST_MARK = re.compile(r"(?<=\d)[日일号號分분]")


class Report:
    def __init__(self, record: Record, article: Article, written: datetime | None) -> None:
        self.id, self.article, self.written = record.id, article, written
        self.cutter = Cutter(article, trims=True)
        self.truth = Truth(self.cutter)
        self.worth = Worth.of(article)
        # A report without a date is taken to be older than those with one.
        self.time = written.timestamp() if written else -math.inf
        # Clauses that are denied, all that must not be printed, and those that replace another
        # report's. Comparing the reports adds to all three.
        self.denied = set(self.truth.claims) if self.truth.denials else set()
        last = self.cutter.edges[-2]  # Nothing comes after the last sentence to update it.
        self.untrue = self.denied | self.truth.stale | {c for c in self.truth.claims if c < last}
        self.corrections: set[int] = set()

    def clause(self, number: int) -> str:
        return self.cutter.folded[self.cutter.start[number] : self.cutter.end[number]]

    def clauses_of(self, sentence: int) -> range:
        return range(self.cutter.edges[sentence], self.cutter.edges[sentence + 1])


def read_reports(
    records: Iterable[Record], read: Callable[[Record], Article]
) -> tuple[list[Report], list[Failure], Article]:
    """The reports that have a sentence, those that failed, and an article for the language."""
    reports: list[Report] = []
    failures: list[Failure] = []
    article = first_error = None
    for record in records:
        try:
            written = _written(record)
            article = read(record)
        except SummarizerError as error:
            failures.append(Failure.of(record, error))
            first_error = first_error or error
            continue
        if not article.size:
            continue
        if reports and (code := reports[0].article.language.code) != article.language.code:
            raise InvalidValue(
                f"the reports are in several languages: {record.where} is in "
                f"{NAMES[article.language.code]}, and those before it in {NAMES[code]}; "
                "make a digest for each, or set language"
            )
        reports.append(Report(record, article, written))
    if first_error and not reports:
        kind = type(first_error) if isinstance(first_error, InvalidValue) else InvalidValue
        message = f"no report can be used; the first: {failures[0].error}"
        raise kind(message, **first_error.details) from first_error
    if article is None:
        raise InvalidValue("the list of reports is empty; a digest needs at least one")
    with_prose = [report for report in reports if report.article.document.has_prose]
    return with_prose or reports, failures, reports[0].article if reports else article


def _written(record: Record) -> datetime | None:
    """A time without a zone is taken as UTC, so that no machine's zone decides an order."""
    fields = {name.strip().casefold(): value for name, value in record.fields.items()}
    value = next((fields[name] for name in _DATE_NAMES if name in fields), None)
    if value is None or value != value or not str(value).strip():
        return None
    try:
        found = _parsed(value)
        found = found if found.tzinfo else found.replace(tzinfo=timezone.utc)
        found.timestamp()  # It fails on an impossible zone.
    except (ValueError, ArithmeticError) as error:
        shown = reprlib.repr(value)
        raise InvalidValue(f"cannot read the date {shown}; write 2027-01-31 18:30") from error
    return found


def _parsed(value: Any) -> datetime:
    from dateutil.parser import parse

    if isinstance(value, date):
        return value if isinstance(value, datetime) else datetime(*value.timetuple()[:3])
    text = str(value).strip()[:100]
    if re.fullmatch(r"(?:\d{10}|\d{13})(?:\.\d*)?", text):
        seconds = float(text)
        return _EPOCH + timedelta(seconds=seconds if seconds < 10 * _SECONDS else seconds / 1000)
    text = _LAST_MARK.sub(" ", _TIME_MARK.sub(":", _DATE_MARK.sub("-", text)))
    found = parse(text, default=_EPOCH, tzinfos=_offset)
    if found.year == _EPOCH.year:
        raise ValueError("it has no year")
    return found


def _offset(name: str | None, seconds: int | None) -> int:
    """A zone's bare name, such as CST, could be any of several."""
    return seconds or 0
