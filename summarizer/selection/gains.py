"""What a form adds to a summary: by its sentence's score, or by the worth of its clauses."""

import math
from typing import Protocol

import numpy as np

from summarizer._util.arrays import chance
from summarizer.article import Article
from summarizer.selection.base import TEASER, Budget, Ranking, Worth
from summarizer.selection.coherence import Said
from summarizer.selection.forms import Cutter, Form
from summarizer.selection.shortening import shortenings

_SAFE = 0.6
_MMR_PICKS = 200
# The weights of a summary's worth beside its news, and of each risk's log chance.
_SUMMARY, _OPENING, _CUT, _JUNK, _FOLLOWING = 0.7, 0.4, 0.6, 0.25, 0.15
_STRANGER = 0.07  # The same, for a sentence after a gap whose subject has not been named.
_FRESH, _STALE = 0.95, 0.35  # Shares of new bigrams, for all of a form's worth and for none.
_FILLER = 0.25  # In a teaser, a clause that is less likely than this to belong is padding.


def may_shorten(article: Article, budget: Budget) -> bool:
    """Under `max_chars`, an article that fits stays whole."""
    if budget.compress or not budget.max_chars:
        return budget.compress
    joiner = len(article.language.joiner)
    return (
        sum([end - start + joiner for start, end in article.document.spans])
        > budget.max_chars + joiner
    )


class Gains(Protocol):
    bounds: list[float]  # The most that each sentence can gain.
    least: float  # A form that gains no more is not taken.

    def bound(self, sentence: int, room: float) -> float:
        """The most that it can gain in this room. Cheaper than `forms`, it spares most calls."""

    def forms(self, sentence: int, room: float) -> list[tuple[float, Form]]:
        """With the gain of each, were it all new and well placed."""

    def link(self, previous: Form | None, form: Form) -> float:
        """What is lost, as 0 or less, where it comes after `previous` or opens the summary."""

    def beside(self, said: Said, form: Form, previous: Form | None) -> float | None:
        """What it loses, as 0 or less, for what has been said; None if it only repeats that."""

    def take(self, form: Form) -> None: ...


class ClauseGains:
    """About the log chance that a summary is sound, plus what it says."""

    def __init__(self, cutter: Cutter, worth: Worth, budget: Budget) -> None:
        self._cutter, self._may_cut = cutter, may_shorten(cutter.article, budget)
        clauses = cutter.article.document.clauses
        teaser = TEASER * cutter.article.language.stretch
        room = budget.max_chars or teaser
        # The more room there is, the less a clause needs to be worth.
        strictness = min(teaser / room, 1) ** 3
        costs = np.array(cutter.sizes) * (_SUMMARY * _FILLER / teaser)
        costs -= _JUNK * np.log(chance(-clauses.junk) + 1e-4)
        worths = worth.news + _SUMMARY * worth.summary
        values = worths - strictness * costs
        self._worths: list[float] = worths.tolist()
        self._values: list[float] = values.tolist()
        starts = cutter.article.clause_edges[:-1]
        bounds = np.add.reduceat(np.maximum(values, 0) if self._may_cut else values, starts)
        self.bounds: list[float] = bounds.tolist()
        self.least = 0.0 if budget.max_chars and self._may_cut and room < 3 * teaser else -math.inf
        self._rated: dict[int, tuple[float, list[tuple[float, Form]]]] = {}  # With their room.

    def bound(self, sentence: int, room: float) -> float:
        if not self._may_cut or room == math.inf:
            return self.bounds[sentence]
        clauses = slice(*self._cutter.edges[sentence : sentence + 2])
        total = density = 0.0
        for value, size in zip(self._values[clauses], self._cutter.sizes[clauses], strict=True):
            if value > 0 and size <= room:
                total, density = total + value, max(density, value / size)
        return min(total, density * room)

    def forms(self, sentence: int, room: float) -> list[tuple[float, Form]]:
        if (known := self._rated.get(sentence)) is None or known[0] < room:
            forms = [self._cutter.whole(sentence)]
            if self._may_cut:
                forms += shortenings(self._cutter, sentence, room)
            value = self._values.__getitem__
            rated = [(sum(map(value, f.clauses)) + _CUT * math.log(f.safety), f) for f in forms]
            known = self._rated[sentence] = room, rated
        return [pair for pair in known[1] if pair[1].cost <= room]

    def link(self, previous: Form | None, form: Form) -> float:
        chances, first = self._cutter.chances, form.clauses[0]
        if previous and previous.clauses[-1] + 1 == first:
            return 0.0
        opening = chances["opening"][first] + 1e-3
        if previous is None or not self._cutter.keeps_start(form):
            return _OPENING * math.log(min(opening, 1))
        return _FOLLOWING * math.log(min(opening + chances["follows_gap"][first], 1))

    def beside(self, said: Said, form: Form, previous: Form | None) -> float | None:
        if not (novelty := said.novelty(form)):
            return None
        first, worth = form.clauses[0], sum(map(self._worths.__getitem__, form.clauses))
        loss = min(max(_FRESH - novelty, 0) / (_FRESH - _STALE), 1) * worth
        if previous and previous.clauses[-1] + 1 < first and not said.knows_subject(form):
            loss -= _STRANGER * math.log(self._cutter.chances["opening"][first] + 1e-3)
        return -loss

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
        self._taken, self._has_cut = 0, False

    def bound(self, sentence: int, room: float) -> float:
        return self.bounds[sentence]

    def forms(self, sentence: int, room: float) -> list[tuple[float, Form]]:
        cutter = self._cutter
        if self._shorter:
            rated = [
                (g + self._shorter.link(None, f), f) for g, f in self._shorter.forms(sentence, room)
            ]
        elif (whole := cutter.whole(sentence)).cost <= room:
            rated = [(0, whole)]
        else:
            forms = () if self._has_cut else shortenings(cutter, sentence, room)
            rated = [(f.cost, f) for f in forms if cutter.keeps_start(f)]
        safe = [(gain, form) for gain, form in rated if form.safety > _SAFE]
        gain = self.bounds[sentence] - (1 - self._ranking.relevance) * self._likeness.item(sentence)
        return [(gain, max(safe)[1])] if safe else []

    def link(self, previous: Form | None, form: Form) -> float:
        return 0.0

    def beside(self, said: Said, form: Form, previous: Form | None) -> float | None:
        return 0.0 if said.novelty(form) else None

    def take(self, form: Form) -> None:
        self._has_cut |= not self._shorter and self._cutter.is_shortened(form)
        self._taken += 1
        # Each costs a pass over the article; later picks keep the order reached by then.
        if self._ranking.likeness and self._taken < _MMR_PICKS:
            np.maximum(self._likeness, self._ranking.likeness(form.sentence), out=self._likeness)
