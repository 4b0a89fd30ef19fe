"""The last resort, when nothing that is worth printing fits: cut a sentence inside a clause."""

import re
from bisect import bisect_left
from itertools import accumulate

from summarizer.selection.forms import Cutter, Form
from summarizer.selection.shortening import is_limited

ELLIPSIS = "…"

_NUMERALS = "0123456789一二两三四五六七八九十百千万亿多余"
_QUOTED = re.compile(r"[“‘(《\[][^”’)》\]]*$")


def at_weak_joint(cutter: Cutter, sentence: int, max_chars: int) -> Form | None:
    """Its longest beginning that stops before a word such as "after", and is still a sentence."""
    ending = cutter.article.language.weak_ending
    start, end = cutter.spans[sentence]
    limit = _limit(cutter, sentence, max_chars - len(ending))
    stops = [
        joint.start()
        for joint in cutter.cues.weak_joint.finditer(cutter.folded, start, min(end, limit + 500))
        if not joint[0].strip()
        and start + max_chars // 3 <= joint.start() <= limit
        and cutter.folded[joint.start() - 1].isalnum()
        and not is_limited(cutter, joint.start(), end)
    ]
    return _cut(cutter, sentence, stops[-1], ending) if stops else None


def with_ellipsis(cutter: Cutter, sentence: int, max_chars: int) -> Form:
    """Stop at a clause, or else between words, and say so."""
    start, end = cutter.spans[sentence]
    if (whole := cutter.whole(sentence)).cost - cutter.joiner <= max_chars + 1 and (
        len(cutter.printed(whole, is_last=True)[0]) <= max_chars
    ):
        return whole
    limit = _limit(cutter, sentence, max_chars - len(ELLIPSIS))
    least = start + max_chars // 2
    stops = [cutter.end[c] - 1 for c in whole.clauses[:-1] if least < cutter.end[c] <= limit + 1]
    if not (stops := [stop for stop in stops if cutter.folded[stop] in ",;"]):
        words = cutter.article.tokenizer.cut(cutter.folded[start : min(end, limit + 20)])
        stops = [
            stop
            for stop in accumulate(map(len, words), initial=start)
            if max(start, limit - 200) < stop <= limit and _can_stop(cutter, start, stop)
        ]
    return _cut(cutter, sentence, max(stops, default=limit), ELLIPSIS)


def _limit(cutter: Cutter, sentence: int, size: int) -> int:
    """The offset at which the sentence has printed `size` characters, or has ended."""
    clauses = range(cutter.edges[sentence], cutter.edges[sentence + 1])
    for clause in clauses:
        if size < cutter.steps[clause] or clause == clauses[-1]:
            break
        size -= cutter.steps[clause]
    return min(cutter.start[clause] + size, cutter.end[clause] - 1)


def _cut(cutter: Cutter, sentence: int, stop: int, ending: str) -> Form:
    first = cutter.edges[sentence]
    clauses = tuple(range(first, max(bisect_left(cutter.start, stop), first + 1)))
    return Form(sentence, clauses, 0, forced=(min(stop, cutter.end[clauses[-1]]), ending))


def _can_stop(cutter: Cutter, start: int, stop: int) -> bool:
    """Not between a number and its unit, in a name, or in a quotation."""
    folded = cutter.folded
    last, following = folded[stop - 1], folded[stop]
    if cutter.joiner and following != " ":
        return False
    joined = (
        last in _NUMERALS
        or following in "·-%"
        or ((last + following).isascii() and following != " ")
    )
    return (
        last.isalpha() and not joined and not _QUOTED.search(folded, max(start, stop - 100), stop)
    )
