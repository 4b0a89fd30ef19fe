"""The safe ways to shorten a sentence. The reader proposes each cut, and written rules may veto."""

from collections.abc import Iterator
from itertools import islice

from summarizer.selection.forms import Cutter, Form
from summarizer.text.document import COMMAS
from summarizer.text.quotations import inside_quotation

_MOST_CLAUSES = 24  # Of an endless sentence, only these can stand without the rest.
_MOST_FORMS = 60
_SHORTEST = 8
_LEAST_OPENING, _LEAST_ENDING, _LEAST_GAP = 0.1, 0.2, 0.02
# The reader knows how often editors skip a clause, which is far less often than they could.
_GAP_POWER = 0.08
_SEARCHED, _LOOKED_BACK = 1000, 200  # Characters.


def shortenings(cutter: Cutter, sentence: int, room: float) -> list[Form]:
    """Runs of its clauses, with at most one gap, that fit and are not the whole."""
    count = cutter.edges[sentence + 1] - cutter.edges[sentence]
    forms = islice(_forms(cutter, sentence, room), _MOST_FORMS) if count > 1 else ()
    return [form for form in forms if _SHORTEST < form.cost <= room and len(form.clauses) < count]


def is_limited(cutter: Cutter, position: int, end: int) -> bool:
    """What stands there denies, limits or attributes what comes before it in the sentence."""
    rest = cutter.folded[position : min(end, position + _SEARCHED)]
    return bool(cutter.cues.denial.search(rest) or cutter.cues.limits_earlier.search(rest))


def _forms(cutter: Cutter, sentence: int, room: float) -> Iterator[Form]:
    first = cutter.edges[sentence]
    stop = min(cutter.edges[sentence + 1], first + _MOST_CLAUSES)
    sizes, opening = cutter.sizes, cutter.chances["opening"]
    before_gap, after_gap = cutter.chances["before_gap"], cutter.chances["after_gap"]
    endings: dict[int, float] = {}
    stack: list[tuple[tuple[int, ...], int, float]] = [
        ((clause,), 0, 1.0)
        for clause in range(stop - 1, first - 1, -1)
        if sizes[clause] <= room
        and (clause == first or (opening[clause] > _LEAST_OPENING and _may_open(cutter, clause)))
    ]
    while stack:
        path, cost, safety = stack.pop()
        last = path[-1]
        if last not in endings:
            endings[last] = _ending(cutter, last, sentence)
        if endings[last]:
            yield Form(sentence, path, cost + cutter.closing_size(last), safety * endings[last])
        cost += cutter.steps[last]
        if before_gap[last] > _LEAST_GAP and last - path[0] == len(path) - 1:
            for later in range(last + 2, stop):
                fits = cost + sizes[later] <= room
                if fits and after_gap[later] > _LEAST_GAP and _may_skip(cutter, last + 1, later):
                    gap = (before_gap[last] * after_gap[later]) ** _GAP_POWER
                    stack.append(((*path, later), cost, safety * gap))
        if last + 1 < stop and cost + sizes[last + 1] <= room:
            stack.append(((*path, last + 1), cost, safety))


def _ending(cutter: Cutter, clause: int, sentence: int) -> float:
    """The chance that the sentence can stop after this clause."""
    if clause + 1 == cutter.edges[sentence + 1]:
        return 1.0
    end, ending = cutter.end[clause], cutter.chances["ending"][clause]
    mark, start = cutter.folded[end - 1], max(cutter.spans[sentence][0], end - _LOOKED_BACK)
    if (
        ending < _LEAST_ENDING
        or mark == ":"
        or inside_quotation(cutter.folded, end - 1)
        or cutter.cues.unfinished.search(cutter.folded[start : end - 1])
        or is_limited(cutter, cutter.start[clause + 1], cutter.spans[sentence][1])
    ):
        return 0.0
    return ending if mark in COMMAS else min(ending, 0.5)  # The reader has seen few without one.


def _may_open(cutter: Cutter, clause: int) -> bool:
    """No condition, rumour or speaker is left behind, and it does not lean on what is."""
    folded, start = cutter.folded, cutter.start[clause]
    sentence_start = cutter.spans[cutter.sentence_of(clause)][0]
    return not (
        cutter.cues.limits_later.search(folded, sentence_start, start)
        or cutter.cues.leans_back.match(folded, start, cutter.end[clause])
        or inside_quotation(folded, start)
        or (cutter.joiner and cutter.article.document.text.plain[start].islower())
    )


def _may_skip(cutter: Cutter, first: int, stop: int) -> bool:
    cues, folded = cutter.cues, cutter.folded
    skipped = folded[cutter.start[first] : cutter.end[stop - 1]]
    return folded[cutter.end[first - 1] - 1] in COMMAS and not (
        cues.limits_later.search(skipped)
        or cues.denial.search(skipped)
        or cues.leans_back.match(folded, cutter.start[stop], cutter.end[stop])
        or any(mark in skipped for mark in ':“”"')
    )
