"""Figures that reports disagree on. The latest report's stand, and the others are stale."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from summarizer.digesting.reports import Report
from summarizer.related import words_in
from summarizer.selection.tolls import NUMERALS

# What a figure counts: its unit, and a word that stands beside it. 3人受伤 is ("", "受伤").
Measure = tuple[str, str]

_NUMERALS = {word: value for word, value in NUMERALS.items() if word != "one"}  # It seldom counts.
_SCALES = {"千": 1e3, "万": 1e4, "亿": 1e8, "만": 1e4, "억": 1e8, "million": 1e6, "billion": 1e9}
_FIGURE = re.compile(
    r"(?<![\d.:a-z第/-])(?P<number>\d{1,12}(?:,\d{3})*(?:\.\d+)?(?![\d:/a-z-])"
    r"|(?<![一二两三四五六七八九十百])[一二两三四五六七八九十](?=[人名死伤])"
    rf"|(?:{'|'.join(word for word in _NUMERALS if word.isascii())})\b)"
    rf"[多余]? ?(?P<scale>{'|'.join(_SCALES)})?[多余]?"
    r"(?:(?P<time>[年月日号时点分秒岁届年년월일시분세]|周[岁年]| ?(?:[ap]\.?m\b|years?\b))"
    r"|(?P<people>人(?!民币)|[名位]|명| ?people|(?=[死伤]))"
    r"|个?(?P<unit>%|小时|[美欧港日]?元|公[里斤顷]|平方\w|[\u3400-\u9fff\uac00-\ud7a3]))?"
)
_YEAR = re.compile(r"(?:19|20)\d\d")
_YEAR_OF_EVENT = re.compile(r"(?:19|20)\d\d(?=[年년])|(?<=in )(?:19|20)\d\d\b")
_RECALLED = re.compile(r"此前|早前|原先|曾|去年|earlier|previous|last year|당초|(?:[由从]|from )$")
_BREAK = re.compile(r"[、,;:。()]|\d| and |[和及与]")
_VAGUE = re.compile(
    r"人数|数量|人员|造成|导致|已[有经致]?|目前|截至|其中|共有?|累计|总[计数]|已?超过|已?接?近|至少|左右|以上|达到?"
    r"|上?[升增]加?[至到]?|扩大|确认|最新|number|total|least|people|ris(?:en|es)|rose|more|others?|now"
    r"|늘|증가|모두|현재"
)
_DEAD = re.compile(r"死亡?|遇难者?|罹难|丧生|身亡|dead|died|deaths?|kill\w+|toll|사망자?|숨\w*")
_HURT = re.compile(r"受?伤者?|injur\w+|wounded|hurt|부상자?|다[치쳤]\w*")
_REACH = 12  # Characters of Chinese.
_LONGEST_CLAUSE = 500
_ROUNDING = 0.03
_DEATHS: Measure = ("", "dead")


class Figure(NamedTuple):
    report: Report
    clause: int
    measure: Measure
    value: float

    def contradicts(self, other: "Figure") -> bool:
        """A report that gives two figures speaks of two things, and rounding is no change."""
        largest = max(self.value, other.value)
        return (
            self.measure == other.measure
            and self.report is not other.report
            and abs(self.value - other.value) > (largest >= 100) * _ROUNDING * largest
        )


def figures_of(report: Report, sentence: int) -> Iterator[Figure]:
    """Not those that it recalls, from an earlier count or from another year's event."""
    for clause in report.clauses_of(sentence):
        text = report.clause(clause)[:_LONGEST_CLAUSE]
        years = {int(year[0]) for year in _YEAR_OF_EVENT.finditer(text)}
        if (
            report.written
            and years
            and max(years) < report.written.year - (report.written.month == 1)
        ):
            return
        if any(not toll.lastindex for toll in report.cutter.cues.toll.finditer(text)):
            yield Figure(report, clause, _DEATHS, 0)
        for found in _FIGURE.finditer(text):
            number, unit = found["number"], found["unit"] or ""
            if found["time"] or (_YEAR.fullmatch(number) and number == found[0].strip()):
                continue
            if _RECALLED.search(text, 0, found.start()):
                continue
            value = _NUMERALS.get(number) or float(number.replace(",", ""))
            for word in _labels(report, text[: found.start()], text[found.end() :]):
                yield Figure(report, clause, (unit, word), value * _SCALES.get(found["scale"], 1))


def mark_stale(figures: Iterable[Figure]) -> None:
    """Adds to each report's `untrue`, and to its `corrections` the figures that replace those."""
    by_measure: defaultdict[Measure, list[Figure]] = defaultdict(list)
    for figure in figures:
        report = figure.report
        if figure.clause not in report.denied and figure.clause not in report.truth.stale:
            by_measure[figure.measure].append(figure)
    for told in by_measure.values():
        latest = max(map(_lateness, told))
        current = {f.value: f for f in told if _lateness(f) == latest}.values()
        stale = [f for f in told if _lateness(f) < latest and all(map(f.contradicts, current))]
        for figure in stale:
            figure.report.untrue.add(figure.clause)
        for figure in current if stale else ():
            figure.report.corrections.add(figure.clause)


def _lateness(figure: Figure) -> tuple[float, float]:
    """Between reports of one time, or of none, a higher death toll or "rose to" is the later."""
    report = figure.report
    if figure.measure == _DEATHS:
        return report.time, figure.value
    return report.time, bool(report.cutter.cues.update.search(report.clause(figure.clause)))


def _labels(report: Report, before: str, after: str) -> list[str]:
    """The nearest telling word after it, or else before it. A casualty count has only its kind."""
    reach = int(_REACH * report.article.language.stretch)
    sides = _BREAK.split(after[:reach])[0], _BREAK.split(before[-reach:])[-1]
    subject = _BREAK.split(before)[-1]
    if before.removesuffix(subject)[-1:].isdigit():  # These words belong to that number.
        subject = ""
    for side in (sides[0], subject):
        for kind, pattern in ((_DEATHS[1], _DEAD), ("hurt", _HURT)):
            if pattern.search(side):
                return [kind]
    following, preceding = (
        [w for w in words_in(side, report.article.tokenizer) if w[1:] and not _VAGUE.fullmatch(w)]
        for side in sides
    )
    return following[:1] or preceding[-1:]
