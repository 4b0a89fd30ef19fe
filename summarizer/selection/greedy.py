"""Take sentences one at a time, best first, by MMR (Carbonell and Goldstein, 1998)."""

import math
from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush

import numpy as np

from summarizer.selection import coherence
from summarizer.selection.base import Budget, Ranking
from summarizer.selection.packing import most_compact
from summarizer.selection.pieces import Cutter, Piece

_MOST_MISFITS = 50
_LONGEST_CHAIN = 3
_MMR_PICKS = 200  # Each costs a pass over the article; later picks keep the order reached by then.
_TIE = 1e-9
_SUSPECT_LIKENESS = 0.6


def pick(
    cutter: Cutter, ranking: Ranking, budget: Budget, taken: Sequence[Piece] = ()
) -> list[Piece]:
    """`taken`, and what else fits."""
    return _Picker(cutter, ranking, budget).run(taken)


class _Picker:
    def __init__(self, cutter: Cutter, ranking: Ranking, budget: Budget) -> None:
        self._cutter, self._ranking, self._compress = cutter, ranking, budget.compress
        self._count = budget.count(len(cutter.spans))
        self._room = budget.max_chars + cutter.joiner if budget.max_chars else math.inf
        self._may_cut = True
        self._chosen: dict[int, Piece] = {}
        self._said: set[str] = set()
        self._likeness = np.zeros(len(cutter.spans))  # To the most alike of the chosen,
        self._alike = np.zeros(len(cutter.spans), dtype=np.intp)  # which is this one.

    def run(self, taken: Sequence[Piece]) -> list[Piece]:
        self._take(taken)
        misfits = 0
        for sentence in self._candidates() if len(taken) < self._count else ():
            if sentence in self._chosen or self._repeats(sentence):
                continue
            if pieces := self._group(sentence):
                self._take(pieces)
            elif self._room < math.inf:
                misfits += 1
                if misfits > _MOST_MISFITS or (self._ranking.contiguous and self._chosen):
                    break
            if len(self._chosen) >= self._count or (self._ranking.contiguous and not self._may_cut):
                break
        return list(self._chosen.values())

    def _candidates(self) -> Iterator[int]:
        ranking = self._ranking
        if ranking.likeness is None:
            yield from ranking.order()
            return
        scores = ranking.scores.tolist()
        weight = ranking.relevance / (max(scores) or 1)
        # Likeness only grows, so a sentence that stays the best after an update is the best of all.
        queue = [(-score * weight, sentence) for sentence, score in enumerate(scores)]
        heapify(queue)
        while queue:
            old, sentence = heappop(queue)
            penalty = (1 - ranking.relevance) * self._likeness.item(sentence)
            if (new := penalty - scores[sentence] * weight) > old + _TIE:
                heappush(queue, (new, sentence))
            else:
                yield sentence

    def _repeats(self, sentence: int) -> bool:
        if self._said and coherence.letters(self._cutter, sentence) in self._said:
            return True
        suspect = self._ranking.coherent and self._likeness[sentence] > _SUSPECT_LIKENESS
        return suspect and coherence.restates(self._cutter, sentence, int(self._alike[sentence]))

    def _group(self, sentence: int) -> list[Piece]:
        """The sentence, with the neighbours that it cannot do without, if they all fit."""
        piece = self._form(sentence)
        if piece is None or not self._ranking.coherent:
            return [piece] if piece else []
        cutter, group = self._cutter, [piece]
        most = min(self._count - len(self._chosen), _LONGEST_CHAIN)
        while len(group) <= most and coherence.needs_previous(cutter, group[0]):
            previous = group[0].sentence - 1
            if not cutter.keeps_start(group[0]):
                return []  # What it refers to is in its own dropped opening.
            if previous in self._chosen:
                if not cutter.keeps_end(self._chosen[previous]):
                    return []
                break
            group.insert(0, cutter.whole(previous))
        while len(group) <= most and coherence.leads_in(cutter, group[-1]):
            if (following := group[-1].sentence + 1) in self._chosen:
                break
            if following == len(cutter.spans):
                return []
            group.append(cutter.whole(following))
        fits = len(group) <= most and sum(member.cost for member in group) <= self._room
        repeats = len(group) > 1 and any(self._repeats(member.sentence) for member in group)
        return group if fits and not repeats else []

    def _form(self, sentence: int) -> Piece | None:
        whole = self._cutter.whole(sentence)
        if whole.cost <= self._room and not (self._compress and self._room == math.inf):
            return whole
        forms = self._cutter.forms(sentence, self._room) if self._may_cut else []
        if self._compress and forms:
            return most_compact(self._cutter, self._ranking, forms)
        return max(
            forms, key=lambda form: (self._cutter.keeps_start(form), form.cost), default=None
        )

    def _take(self, pieces: Sequence[Piece]) -> None:
        for piece in pieces:
            self._chosen[piece.sentence] = piece
            self._said.add(coherence.letters(self._cutter, piece.sentence))
            self._room -= piece.cost
            self._may_cut &= self._compress or not piece.shortened
            if self._ranking.likeness and len(self._chosen) < min(self._count, _MMR_PICKS):
                likeness = self._ranking.likeness(piece.sentence)
                self._alike[likeness > self._likeness] = piece.sentence
                np.maximum(self._likeness, likeness, out=self._likeness)
