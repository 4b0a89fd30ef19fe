"""In a live report, whose entries open with their time: find what a later entry replaces."""

import re
from bisect import bisect_right

from summarizer.selection.forms import Cutter

_FEWEST_ENTRIES = 3
_MINUTES = re.compile(r"[:时点]\d\d")
_STAMP = re.compile(
    r"(?:^|(?<=[\n。]))[\[【(]?(?:(\d{1,2})[月/](\d{1,2})日? ?)?(\d{1,2})[:时点](\d\d)(?!\d)"
    r"(?: ?([ap])\.?m\b)?"
)
_FIGURE = re.compile(
    r"(?<![\d.:第])(\d[\d.,]{0,12})[多余]?[万亿]?[多余]?"
    r"(?:([人名명]| people)|(?![年月日号时点分秒岁])(公[里顷]|[\u3400-\u9fff]|%| [a-z]{4,15}))"
)
_FATES = re.compile(
    "(伤|injur|hurt|wounded|부상|다[치쳤])|(救|rescu|구조)|(失[联踪]|下落不明|missing|실종)"
    "|(疏散|转移|evacuat|대피)"
)
# It holds only until the next entry.
_FOR_NOW = re.compile("[暂尚][无未不]|未卜|不详|仍在|初步|so far|not yet|unknown|no reports|아직")


def replaced_entries(cutter: Cutter) -> tuple[set[int], int | None]:
    """The clauses from each stale one to its sentence's end; and the newest figure's clause."""
    if len(_MINUTES.findall(cutter.folded)) < _FEWEST_ENTRIES:  # Much the quicker search.
        return set(), None
    stamps = list(_STAMP.finditer(cutter.folded))
    times, starts = list(map(_time, stamps)), [stamp.end() for stamp in stamps]
    if len(stamps) < _FEWEST_ENTRIES or sorted(times) not in (times, times[::-1]):
        return set(), None

    newest: dict[object, tuple[tuple[int, ...], str, int]] = {}  # By what is counted.
    figures, stale = [], set()
    for clause, (start, end) in enumerate(zip(cutter.start, cutter.end, strict=True)):
        if (entry := bisect_right(starts, end - 1) - 1) < 0:
            continue
        text, time = cutter.folded[max(start, starts[entry]) : end], times[entry]
        if time < max(times[0], times[-1]) and _FOR_NOW.search(text):
            stale.add(clause)
        for figure in () if cutter.cues.toll.search(text) else _FIGURE.finditer(text):
            fate = _FATES.search(text) if figure[2] else None
            counted = figure[3] or (fate and fate.lastindex)
            figures.append((counted, time, figure[1], clause))
            newest[counted] = max(newest.get(counted, figures[-1][1:]), figures[-1][1:])

    current = []
    for counted, time, number, clause in figures:
        if time < newest[counted][0] and number != newest[counted][1]:
            stale.add(clause)
            current.append(newest[counted])
    rest = {clause for first in stale for clause in cutter.rest_from(first)}
    return rest, max(current)[2] if current else None


def _time(stamp: re.Match[str]) -> tuple[int, ...]:
    month, day, hour, minute = (int(part or 0) for part in stamp.groups()[:4])
    return month, day, hour % 12 + 12 * (stamp[5] == "p") if stamp[5] else hour, minute
