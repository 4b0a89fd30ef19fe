"""Fill a small character budget with the most valuable set of pieces.

This is MMR in value, not in rank: a piece is worth its pairs of characters, less those that a
piece already chosen has said. A knapsack over the best sentences finds the best set.
"""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from summarizer._util.arrays import Floats
from summarizer._util.groups import Groups
from summarizer.ranking.graphs import count_matrix, dense
from summarizer.selection import coherence
from summarizer.selection.base import DECIMALS, Budget, Ranking
from summarizer.selection.pieces import Cutter, Piece

_CANDIDATES = 8
_SHORTENED = 4  # Only this many of the best are worth the cost of analysing their clauses.
_LENGTH_CLASSES = 12
# A set's quality is worth / (length + this many budgets), the form of an F-score. A piece of
# filler lowers it, so a little room may stay unused.
_PATIENCE = 2.0
_COMPACT_LENGTH = 60
_SUSPECT_OVERLAP = 0.4


class _Plan(NamedTuple):
    quality: float
    worth: float
    cost: int
    may_cut: bool
    chosen: tuple[int, ...]


def pack(cutter: Cutter, ranking: Ranking, budget: Budget) -> list[Piece]:
    room = (budget.max_chars or 0) + cutter.joiner
    count = budget.count(len(cutter.spans))
    pieces, dependent = _candidates(cutter, ranking, room)
    if not pieces:
        return []
    overlap = _overlap(cutter, ranking, pieces)
    worth = overlap.diagonal().tolist()
    loss = _loss(cutter, pieces, overlap)
    plans = [_Plan(0, 0, 0, True, ())]
    for sentence, numbers in groupby(range(len(pieces)), lambda number: pieces[number].sentence):
        grown = []
        for number in numbers:
            piece, lost = pieces[number], loss[number]
            for _, total, cost, may_cut, chosen in plans:
                cost += piece.cost
                if cost > room or len(chosen) == count or (piece.shortened and not may_cut):
                    continue
                if dependent[number] and not (
                    chosen and _precedes(cutter, pieces[chosen[-1]], sentence)
                ):
                    continue
                total += worth[number] - sum([lost[other] for other in chosen])
                may_cut = may_cut and (budget.compress or not piece.shortened)
                quality = total / (cost + _PATIENCE * room)
                grown.append(_Plan(quality, total, cost, may_cut, (*chosen, number)))
        plans = _survivors(plans, room, count) + _survivors(grown, room, count)
    return [pieces[number] for number in max(plans, key=attrgetter("quality")).chosen]


def most_compact(cutter: Cutter, ranking: Ranking, forms: list[Piece]) -> Piece:
    """Of one sentence's forms, the one that says most for its length."""
    if ranking.values is None:
        return max(forms, key=lambda form: (len(form.spans), form.cost))
    worth = _overlap(cutter, ranking, forms).diagonal()
    return forms[(worth / [form.cost + _COMPACT_LENGTH for form in forms]).argmax()]


def _survivors(plans: list[_Plan], room: int, count: int) -> list[_Plan]:
    """Of plans with like prospects, only the best is worth growing."""
    count_binds = count < _CANDIDATES
    best: dict[tuple[int, bool, int], _Plan] = {}
    for plan in plans:
        length_class = plan.cost * _LENGTH_CLASSES // room
        kind = (length_class, plan.may_cut, len(plan.chosen) if count_binds else 0)
        if kind not in best or plan.quality > best[kind].quality:
            best[kind] = plan
    return list(best.values())


def _candidates(cutter: Cutter, ranking: Ranking, room: int) -> tuple[list[Piece], list[bool]]:
    """Pieces in document order, and for each whether it needs the sentence before."""
    best = ranking.order()[:_CANDIDATES]
    pieces = {piece for sentence in best[:_SHORTENED] for piece in cutter.forms(sentence, room)}
    pieces.update(piece for piece in map(cutter.whole, best[_SHORTENED:]) if piece.cost <= room)
    dependent = {}
    for piece in pieces:
        if not coherence.leads_in(cutter, piece):
            needs = coherence.needs_previous(cutter, piece)
            if not needs or cutter.keeps_start(piece):
                dependent[piece] = needs
    ordered = sorted(dependent)
    return ordered, [dependent[piece] for piece in ordered]


def _precedes(cutter: Cutter, piece: Piece, sentence: int) -> bool:
    return piece.sentence == sentence - 1 and cutter.keeps_end(piece)


def _overlap(cutter: Cutter, ranking: Ranking, pieces: list[Piece]) -> Floats:
    """[i, j] is the worth of what piece i says and piece j says too."""
    assert ranking.values is not None
    pairs = cutter.article.pairs
    shift = cutter.article.document.shift
    bounds = [
        end - shift(piece.sentence) for piece in pieces for span in piece.spans for end in span
    ]
    ranges = pairs.offset.searchsorted(bounds).reshape(-1, 2)
    sizes = ranges[:, 1] - ranges[:, 0]
    entries = np.arange(sizes.sum()) + (ranges[:, 1] - sizes.cumsum()).repeat(sizes)
    owner = np.arange(len(pieces)).repeat([len(piece.spans) for piece in pieces]).repeat(sizes)
    columns = Groups.of(pairs.pairs.id.take(entries) << 32)
    shape = (len(pieces), len(columns.size))
    worth = dense(count_matrix(owner, columns.id, shape, ranking.values.take(entries)))
    overlap: Floats = (worth @ (worth > 0).T).round(DECIMALS)
    return overlap


def _loss(cutter: Cutter, pieces: list[Piece], overlap: Floats) -> list[list[float]]:
    """[i][j] is what piece i loses beside piece j: all, and more, if one restates the other."""
    loss: list[list[float]] = overlap.tolist()
    shared = overlap >= _SUSPECT_OVERLAP * overlap.diagonal()[:, None]
    verdicts: dict[tuple[int, int], bool] = {}
    sentences = np.array([piece.sentence for piece in pieces])
    suspects = ((shared | shared.T) & (sentences[:, None] > sentences)).nonzero()
    for later, earlier in zip(*map(np.ndarray.tolist, suspects), strict=True):
        both = (pieces[earlier].sentence, pieces[later].sentence)
        if both not in verdicts:
            verdicts[both] = coherence.restates(cutter, *both)
        if verdicts[both]:
            loss[later][earlier] = np.inf
    return loss
