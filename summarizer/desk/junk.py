"""From each unit's odds of junk to whole stretches of it. Judged alone, units tear words apart."""

import numpy as np

from summarizer._util.arrays import Floats, Ints

# What it costs to change between junk and prose, in log odds.
_AT_PIECE, _AT_GAP, _IN_WORDS = 0.5, 2.0, 5.0
_SUREST = 6


def junk_units(log_odds: Floats, piece_starts: Ints, after_gap: Ints) -> Ints:
    """True for each unit of junk, by Viterbi over the stretches in which the odds keep a sign."""
    is_junk = log_odds > 0
    changes = is_junk[1:] != is_junk[:-1]
    if not changes.any():
        return is_junk
    costs = np.where(after_gap, _AT_GAP, _IN_WORDS)
    costs[piece_starts] = _AT_PIECE
    is_start = np.append(True, changes)
    is_start[piece_starts] = True
    is_start |= after_gap & (np.abs(log_odds) < _AT_GAP)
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
