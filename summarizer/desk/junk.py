"""From each unit's odds of junk to whole stretches of it. Judged alone, units tear words apart."""

import re

import numpy as np

from summarizer._util.arrays import Floats, Ints
from summarizer.desk.reader import Marks
from summarizer.text.document import Text
from summarizer.text.folding import code_points
from summarizer.text.units import MARK

# What it costs to change between junk and prose, in log odds.
_AT_PIECE, _AT_GAP, _AT_SPACE, _IN_WORDS = 0.5, 2.0, 4.0, 5.0
_IN_BRACKET = 30.0
_BRACKET = re.compile(r"\([^()\n。]{1,40}\)|\[[^\[\]\n。]{1,40}\]")
_SUREST = 6
_CLOSES_CREDIT = np.zeros(0x80, dtype=bool)
_CLOSES_CREDIT[[*b")]>=|"]] = True


def switching_costs(text: Text, units: Marks, piece_starts: Ints, is_spaced: bool) -> Floats:
    """Before each unit. Junk most often starts and stops with a piece, or at a bracket."""
    is_mark = units.kind == MARK
    after_gap = is_mark.copy()
    after_gap[1:] |= is_mark[:-1] | (units.start[1:] > units.end[:-1])
    costs = np.where(after_gap, _AT_SPACE if is_spaced else _AT_GAP, _IN_WORDS)
    costs[piece_starts] = _AT_PIECE
    codes = code_points(text.plain).take(units.start)
    costs[1:][_CLOSES_CREDIT.take(codes[:-1], mode="clip")] = _AT_PIECE
    if is_spaced:  # No sentence starts with a small letter.
        costs[codes - ord("a") < 26] = 2 * _IN_WORDS
    if brackets := [found.span() for found in _BRACKET.finditer(text.folded)]:
        for first, stop in units.start.searchsorted(brackets).tolist():
            costs[first + 1 : stop] = _IN_BRACKET
    return costs


def junk_units(log_odds: Floats, costs: Floats) -> Ints:
    """True for each unit of junk, by Viterbi over the stretches in which the odds keep a sign."""
    is_junk = log_odds > 0
    changes = is_junk[1:] != is_junk[:-1]
    if not changes.any():
        return is_junk
    is_start = np.append(True, changes) | (costs <= _AT_PIECE)
    is_start |= (costs < _IN_WORDS) & (np.abs(log_odds) < _AT_GAP)
    starts = is_start.nonzero()[0]
    totals = np.add.reduceat(log_odds.clip(-_SUREST, _SUREST), starts).tolist()

    # Only the lead of the best path ending in junk, over the best ending in prose, matters.
    lead, limits, leads = 0.0, costs.take(starts).tolist(), []
    for total, limit in zip(totals, limits, strict=True):
        leads.append(lead)
        lead = (limit if lead > limit else -limit if lead < -limit else lead) + total
    state, states = lead > 0, []
    for lead, limit in zip(reversed(leads), reversed(limits), strict=True):
        states.append(state)
        if abs(lead) > limit:
            state = lead > 0
    return np.array(states[::-1]).take(is_start.cumsum() - 1)
