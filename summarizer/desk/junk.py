"""From each unit's odds of junk to whole stretches of it. Judged alone, units tear words apart."""

import re
from bisect import bisect_right

import numpy as np

from summarizer._util.arrays import Flags, Floats, Ints
from summarizer.desk.outputs import MARKS
from summarizer.desk.reader import Marks
from summarizer.text.cues import Cues
from summarizer.text.document import Span
from summarizer.text.language import Language

_JUNK, _SWITCH = MARKS.index("junk"), MARKS.index("switch")
# In log odds: what a switch between junk and prose costs, and the most that one unit counts for.
_SWITCH_WEIGHT, _AT_PIECE, _IN_PHRASE, _IN_WHOLE = 2.0, 4.0, 12.0, 60.0
_SUREST = 4
_STATEMENT = 2.5  # To lose news is worse than to keep junk, which the selector can still avoid.
_UNLIKELY = 8  # Where a switch costs more, it is tried only if the odds change sign.
_BRACKET = re.compile(r"\([^()\n。]{1,40}\)|\[[^\[\]\n。]{1,40}\]")


def junk_units(
    folded: str, units: Marks, piece_starts: Ints, sentences: list[Span], language: Language
) -> Flags:
    """True for each unit of junk. Debris is junk, and the reader's odds of it are overwritten."""
    cues = language.cues
    edges = units.start.searchsorted([*[start for start, _ in sentences], len(folded)])
    costs = _switch_costs(folded, units, piece_starts, edges, cues)
    odds = np.minimum(np.maximum(units.log_odds[:, _JUNK], -_SUREST), _SUREST)
    for doubted in (np.maximum.reduceat(odds, edges[:-1]) > 0).nonzero()[0].tolist():
        if cues.statement.fullmatch(folded, *sentences[doubted]):
            odds[edges[doubted] : edges[doubted + 1]] -= _STATEMENT
    for first, stop in _in_units(_debris(folded, sentences, cues), units):
        odds[first:stop], units.log_odds[first:stop, _JUNK] = _SUREST, 2 * _SUREST
        costs[first] = costs[stop : stop + 1] = 0
    is_junk = best_path(odds, costs)
    switches = ((is_junk[1:] != is_junk[:-1]).nonzero()[0] + 1).tolist()
    if torn := [at for at in switches if language.is_inside_word(folded, units.start.item(at))]:
        costs[torn] = _IN_WHOLE
        return best_path(odds, costs)
    return is_junk


def _switch_costs(
    folded: str, units: Marks, piece_starts: Ints, sentence_edges: Ints, cues: Cues
) -> Floats:
    costs: Floats = np.maximum(units.log_odds[:, _SWITCH] * -_SWITCH_WEIGHT, 0)
    costs[piece_starts] = np.minimum(costs.take(piece_starts), _AT_PIECE)
    if cues.junk_edge:
        marks = [found.span() for found in cues.junk_edge.finditer(folded)]
        is_inside = np.ones(len(costs) + 1, dtype=bool)
        is_inside[units.start.searchsorted(marks)] = is_inside[sentence_edges] = False
        costs += _IN_PHRASE * is_inside[:-1]
    for first, stop in _in_units([found.span() for found in _BRACKET.finditer(folded)], units):
        costs[first + 1 : stop] = _IN_WHOLE
    return costs


def best_path(odds: Floats, costs: Floats) -> Flags:
    """Viterbi, over stretches that no switch is likely to part. `costs` come before each unit."""
    is_junk = odds > 0
    is_start = costs < _UNLIKELY
    is_start[0] = True
    is_start[1:] |= is_junk[1:] != is_junk[:-1]
    starts = is_start.nonzero()[0]
    limits = costs.take(starts).tolist()

    # Only the lead of the best path ending in junk, over the best ending in prose, matters.
    lead, leads = 0.0, []
    for total, limit in zip(np.add.reduceat(odds, starts).tolist(), limits, strict=True):
        leads.append(lead)
        lead = (limit if lead > limit else -limit if lead < -limit else lead) + total
    state, states = lead > 0, []
    for lead, limit in zip(reversed(leads), reversed(limits), strict=True):
        states.append(state)
        if not -limit <= lead <= limit:
            state = lead > 0
    found: Flags = np.array(states[::-1]).take(is_start.cumsum() - 1)
    return found


def _debris(folded: str, sentences: list[Span], cues: Cues) -> list[Span]:
    return [
        sentences[bisect_right(sentences, (found.start() + 1,)) - 1]
        if found.lastgroup
        else found.span()
        for found in cues.debris.finditer(folded)
    ]


def _in_units(spans: list[Span], units: Marks) -> list[list[int]]:
    places: list[list[int]] = units.start.searchsorted(spans).tolist() if spans else []
    return places
