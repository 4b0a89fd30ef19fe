"""The safe ways to shorten a sentence. The reader proposes each cut, and written rules may veto.

Only its ends are cut. A clause that is skipped in the middle too often takes the subject or the
speaker of the next one with it, and leaves a false sentence that reads well.
"""

from summarizer.selection.forms import Cutter, Form
from summarizer.text.document import COMMAS
from summarizer.text.quotations import inside_quotation

_MOST_CLAUSES = 24  # Of an endless sentence, only these can stand without the rest.
_SHORTEST = 8
_LEAST_OPENING, _LEAST_ENDING = 0.1, 0.2
_MOST_OVERTURNED = 0.3  # A claim that may be denied keeps the words that say who made it.
_SEARCHED, _LOOKED_BACK = 1000, 200  # Characters.


def shortenings(cutter: Cutter, sentence: int, room: float) -> list[Form]:
    """Runs of its clauses that fit, and are not the whole."""
    first, stop = cutter.edges[sentence : sentence + 2]
    clauses = range(first, min(stop, first + _MOST_CLAUSES))
    endings: dict[int, float] = {}
    forms = []
    for start in clauses:
        if cutter.sizes[start] > room or (start > first and not _may_open(cutter, start)):
            continue
        size = 0
        for last in range(start, clauses.stop):
            if (cost := size + cutter.closing_size(last)) > room:
                break
            size += cutter.steps[last]
            if last not in endings:
                endings[last] = _ending(cutter, last, sentence)
            if endings[last] and cost > _SHORTEST and (start, last + 1) != (first, stop):
                forms.append(Form(sentence, tuple(range(start, last + 1)), cost, endings[last]))
    return forms


def is_limited(cutter: Cutter, position: int, end: int) -> bool:
    """What stands there denies, limits or attributes what comes before it in the sentence."""
    rest = cutter.folded[position : min(end, position + _SEARCHED)]
    return bool(cutter.cues.denial.search(rest) or cutter.cues.limits_earlier.search(rest))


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
    chances = cutter.chances
    if chances["opening"][clause] <= _LEAST_OPENING:
        return False
    folded, start = cutter.folded, cutter.start[clause]
    sentence_start = cutter.spans[cutter.sentence_of(clause)][0]
    return not (
        chances["overturned"][clause] > _MOST_OVERTURNED
        or cutter.cues.limits_later.search(folded, sentence_start, start)
        or cutter.cues.leans_back.match(folded, start, cutter.end[clause])
        or inside_quotation(folded, start)
        or (cutter.joiner and cutter.article.document.text.plain[start].islower())
    )
