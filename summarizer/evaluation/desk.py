"""The desk score: the share of summaries in which an editor's labels show no fault.

It cannot see a changed meaning, or a later sentence that dangles; only reading does.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Any

from summarizer.evaluation.labels import Labels
from summarizer.evaluation.references import Pair
from summarizer.evaluation.rouge import tokens
from summarizer.evaluation.table import format_table
from summarizer.options import SummaryOptions
from summarizer.selection import Budget
from summarizer.selection.base import LINE, TEASER
from summarizer.text.document import Span

FAULTS = ("news", "denial", "junk", "opening", "cut", "torn")
SLOTS = {"line": LINE, "teaser": TEASER}

# A rough test, kept apart from the selector's own list so that the score does not move with it.
_DENIAL = re.compile(
    "[辟闢][谣謠]|[谣謠]言|造[谣謠]|[不失][实實]|不[属屬][实實]|[纯純][属屬]|否[认認]|澄清|假消息|假的"
    "|[虚虛]假|[误誤][读讀传傳]|[并並][未非]|未[发發]生"
)
_COMMA, _STOP = re.compile(r"[，；,;：:]\s*$"), re.compile(r"[。！？!?.\n]")
_KEPT = "\0"
_CONNECTIVE = "但是?|不过|然而|而且?|另外|此外|But|And|하지만|그러나|한편"
_MAY_GO = re.compile(rf"[（(][^{_KEPT}]*[）)]|^\W*(?:{_CONNECTIVE}) ?(?={_KEPT})")


def faults(text: str, labels: Labels, spans: Sequence[Span]) -> set[str]:
    """Those of a summary made of these spans of the text."""
    parts = [text[start:end] for start, end in spans]
    kept = {place for span in spans for place in range(*span)}
    if not (letters := sorted(place for place in kept if text[place].isalnum())):
        return {"news"}
    junk = {place for span in labels.junk for place in range(*span)}
    ends, judged = labels.pieces, labels.judged
    prose = [place for place in letters if place not in junk]
    opening = bisect_right(ends, (prose or letters)[0])

    def is_cut(last: int, following: int | None) -> bool:
        piece = bisect_right(ends, last)
        end = ends[piece]
        stops = following is None or (following >= end and _STOP.search(text, last, following))
        at_comma = end < len(text) and end - 1 not in junk and _COMMA.search(text, last, end)
        return bool(stops and at_comma) and piece < judged and piece not in labels.ends

    def is_torn(piece: int) -> bool:
        places = range(ends[piece - 1] if piece else 0, ends[piece])
        lost = "".join([_KEPT if at in kept or at in junk else text[at] for at in places])
        return any(map(str.isalnum, _MAY_GO.sub("", lost)))

    found = {
        "news": _misses_news(" ".join(parts), labels.news),
        "denial": _DENIAL.search(labels.news) and not any(map(_DENIAL.search, parts)),
        "junk": len(prose) < len(letters),
        "opening": opening < judged and opening not in labels.openings,
        "cut": any(
            is_cut(*pair)
            for pair in zip(letters, [*letters[1:], None], strict=True)
            if pair[0] not in junk
        ),
        "torn": any(map(is_torn, {bisect_right(ends, place) for place in prose})),
    }
    return {name for name in FAULTS if found[name]}


def _misses_news(summary: str, news: str) -> bool:
    """It has under half of the bigrams of the news, or under 30% where it has little else."""
    ours, theirs = (Counter(pairwise(tokens(text))) for text in (summary, news))
    shared = (ours & theirs).total()
    return not shared or shared / theirs.total() < (0.3 if shared / ours.total() >= 0.8 else 0.5)


def evaluate_desk(pairs: Iterable[Pair], methods: Mapping[str, SummaryOptions]) -> dict[str, Any]:
    """Percentages, for each method and each of `SLOTS`; empty if no pair has the labels."""
    rows: dict[tuple[str, str], list[tuple[set[str], bool]]] = {}
    for pair in pairs:
        if not (pair.labels and pair.labels.pieces):
            continue
        article = pair.article
        for name, options in methods.items():
            for slot, size in SLOTS.items():
                budget = Budget(max_chars=round(size * article.language.stretch))
                (draft,) = options.method_for(article.model).summarize([article], budget)
                spans = [span for sentence in draft.sentences() for span in sentence.spans]
                wrong = faults(article.document.text.source, pair.labels, spans)
                rows.setdefault((name, slot), []).append((wrong, not draft.review()))
    report: dict[str, Any] = {}
    for (name, slot), found in rows.items():
        shares = {
            "sound": [not wrong for wrong, _ in found],
            **{fault: [fault in wrong for wrong, _ in found] for fault in FAULTS},
            "unflagged": [passed for _, passed in found],
            "sound_if_unflagged": [not wrong for wrong, passed in found if passed] or [False],
        }
        report.setdefault(name, {})[slot] = {
            key: round(100 * fmean(values), 1) for key, values in shares.items()
        }
    return report


def format_desk(reports: Mapping[str, Mapping[str, Any]]) -> str:
    """`reports` has one of `evaluate_desk` for each set."""
    header = ["Desk score, %", "sound", *FAULTS, "unflagged", "of those, sound"]
    rows = [
        [f"{label} {name} {slot}", *(f"{share:.1f}" for share in shares.values())]
        for label, report in reports.items()
        for name, slots in report.items()
        for slot, shares in slots.items()
    ]
    return format_table([header, *rows])
