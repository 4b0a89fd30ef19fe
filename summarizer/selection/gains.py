"""What a form adds to a summary: by its sentence's score, or by the worth of its clauses."""

import math
from typing import Protocol

import numpy as np

from summarizer.desk.layers import chance
from summarizer.selection.base import TEASER, Budget, Ranking, Worth
from summarizer.selection.forms import Cutter, Form

_SAFE = 0.6
_MMR_PICKS = 200
# The weights of a summary's worth beside its news, and of each risk's log chance.
_SUMMARY, _OPENING, _CUT, _JUNK, _FOLLOWING = 0.5, 0.35, 0.4, 0.4, 0.03
_FILLER = 0.2  # In a teaser, a clause that is less likely than this to belong is padding.


class Gains(Protocol):
    bounds: list[float]  # The most that each sentence can gain.
    least: float  # A form that gains no more is not taken.

    def forms(self, sentence: int, room: float) -> list[tuple[float, Form]]:
        """With the gain of each, were it all new and well placed."""

    def link(self, previous: Form | None, form: Form) -> float:
        """What is lost, as 0 or less, where it comes after `previous` or opens the summary."""

    def repeated(self, gain: float, form: Form, novelty: float) -> float: ...

    def take(self, form: Form) -> None: ...


class ClauseGains:
    """About the log chance that a summary is sound, plus what it says."""

    def __init__(self, cutter: Cutter, worth: Worth, budget: Budget) -> None:
        self._cutter, self._may_cut = cutter, bool(budget.max_chars or budget.compress)
        clauses = cutter.article.document.clauses
        sizes = clauses.end - clauses.start
        teaser = TEASER * cutter.article.language.stretch
        room = budget.max_chars or teaser
        self._price = _SUMMARY * _FILLER / teaser * min(teaser / room, 1) ** 3
        self._worth = worth.news + _SUMMARY * worth.summary
        values = self._worth - sizes * self._price
        values += _JUNK * np.log(chance(-clauses.junk) + 1e-4) * min(teaser / room, 1) ** 3
        self._values: list[float] = values.tolist()
        starts = cutter.article.clause_edges[:-1]
        bounds = np.add.reduceat(np.maximum(values, 0) if self._may_cut else values, starts)
        self.bounds: list[float] = bounds.tolist()
        self._shortest: list[int] = np.maximum(np.minimum.reduceat(sizes, starts) // 2, 2).tolist()
        fits = sizes.sum() + len(sizes) * cutter.joiner <= room
        self.least = 0.0 if budget.max_chars and not fits and room < 3 * teaser else -math.inf
        self._whole_only = not self._may_cut or (fits and not budget.compress)

    def forms(self, sentence: int, room: float) -> list[tuple[float, Form]]:
        cutter, values = self._cutter, self._values
        if self._shortest[sentence] > room:
            return []
        forms = [cutter.whole(sentence)] if self._whole_only else cutter.forms(sentence, room)
        bonus = 1e-4 if room == math.inf else -1e-4  # Glosses go when asked, or to make room.
        return [
            (
                sum([values[clause] for clause in form.clauses])
                + _CUT * math.log(form.safety)
                + bonus * form.trimmed,
                form,
            )
            for form in forms
            if form.cost <= room
        ]

    def link(self, previous: Form | None, form: Form) -> float:
        chances, first = self._cutter.chances, form.clauses[0]
        if previous and previous.clauses[-1] + 1 == first:
            return 0.0
        opening = chances["opening"][first] + 1e-3
        if previous is None or not self._cutter.keeps_start(form):
            return _OPENING * math.log(min(opening, 1))
        return _FOLLOWING * math.log(min(opening + chances["follows_gap"][first], 1))

    def repeated(self, gain: float, form: Form, novelty: float) -> float:
        return gain - (1 - novelty) * sum([self._worth.item(clause) for clause in form.clauses])

    def take(self, form: Form) -> None:
        pass


class SentenceGains:
    """A method's own order, with MMR (Carbonell and Goldstein, 1998) if it has a likeness."""

    least = -math.inf

    def __init__(self, cutter: Cutter, ranking: Ranking, shorter: ClauseGains | None) -> None:
        """`shorter` chooses each sentence's form; without it, one sentence may lose its end."""
        self._cutter, self._ranking, self._shorter = cutter, ranking, shorter
        weight = ranking.relevance / (ranking.scores.max() or 1)
        self.bounds: list[float] = (ranking.scores * weight).tolist()
        self._likeness = np.zeros(len(self.bounds))
        self._taken, self.has_cut = 0, False

    def forms(self, sentence: int, room: float) -> list[tuple[float, Form]]:
        cutter = self._cutter
        if self._shorter:
            rated = [
                (g + self._shorter.link(None, f), f) for g, f in self._shorter.forms(sentence, room)
            ]
        elif (whole := cutter.whole(sentence)).cost <= room:
            rated = [(0, whole)]
        else:
            forms = () if self.has_cut else cutter.forms(sentence, room)
            rated = [(f.cost, f) for f in forms if cutter.keeps_start(f) and not f.trimmed]
        safe = [(gain, form) for gain, form in rated if form.safety > _SAFE]
        gain = self.bounds[sentence] - (1 - self._ranking.relevance) * self._likeness.item(sentence)
        return [(gain, max(safe)[1])] if safe else []

    def link(self, previous: Form | None, form: Form) -> float:
        return 0.0

    def repeated(self, gain: float, form: Form, novelty: float) -> float:
        return gain

    def take(self, form: Form) -> None:
        self.has_cut |= not self._shorter and self._cutter.is_shortened(form)
        self._taken += 1
        # Each costs a pass over the article; later picks keep the order reached by then.
        if self._ranking.likeness and self._taken < _MMR_PICKS:
            np.maximum(self._likeness, self._ranking.likeness(form.sentence), out=self._likeness)
