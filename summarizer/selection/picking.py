"""Build a summary one form at a time, always taking the one that adds most."""

import math
from bisect import bisect_left, insort
from collections.abc import Iterable, Sequence, Set
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from summarizer.selection import coherence
from summarizer.selection.base import Budget, Ranking
from summarizer.selection.forms import Cutter, Form
from summarizer.selection.gains import Gains

_MOST_MISFITS = 50
_LONGEST_CHAIN = 3
_FRESH_LOOKS = 6  # For this many picks, every sentence that was passed over is looked at again.
_FORMS_TRIED = 4
_TIE = 1e-9


class Offer(NamedTuple):
    gain: float
    forms: Sequence[Form]


class Picker:
    def __init__(
        self,
        cutter: Cutter,
        ranking: Ranking,
        gains: Gains,
        budget: Budget,
        banned: Set[int] = frozenset(),
    ) -> None:
        """No form holds one of the `banned` clauses."""
        self._cutter, self._ranking, self._gains, self._banned = cutter, ranking, gains, banned
        self._count = budget.count(len(cutter.spans))
        self._room = budget.max_chars + cutter.joiner if budget.max_chars else math.inf
        self._said = coherence.Said(cutter)
        self._taken: set[int] = set()
        self.chosen: list[Form] = []  # In the article's order.
        self.gain = 0.0

    def fill(self) -> "Picker":
        bounds = self._gains.bounds
        queue = [(-bound, sentence) for sentence, bound in enumerate(bounds)]
        heapify(queue)
        offers: dict[int, Offer | None] = {}  # Those made since the last pick.
        misfits = 0
        while queue and len(self.chosen) < self._count and self._room > self._cutter.joiner:
            key, sentence = heappop(queue)
            if self.chosen and -key <= self._gains.least:
                break
            if sentence in self._taken:
                continue
            if (bound := self._gains.bound(sentence, self._room)) < -key - _TIE:
                heappush(queue, (-bound, sentence))
                continue
            if sentence not in offers:
                offers[sentence] = self._offer(sentence)
            if (offer := offers[sentence]) is None:
                misfits += self._room < math.inf
                if misfits > _MOST_MISFITS or self._breaks_off(sentence):
                    break
            elif offer.gain < -key - _TIE:
                heappush(queue, (-offer.gain, sentence))
            else:
                self.take(offer)
                if self._ranking.contiguous and not self._cutter.keeps_end(offer.forms[-1]):
                    break
                # A pick can give another sentence its antecedent.
                after = offer.forms[-1].sentence + 1
                again = offers if len(self.chosen) < _FRESH_LOOKS else offers.keys() & {after}
                for passed in again if self._ranking.coherent else ():
                    heappush(queue, (-bounds[passed], passed))
                offers = {}
        return self

    def take(self, offer: Offer) -> "Picker":
        self.gain += offer.gain * (len(offer.forms) if self._room == math.inf else 1)
        for form in offer.forms:
            insort(self.chosen, form)
            self._taken.add(form.sentence)
            self._said.add(form)
            self._gains.take(form)
            self._room -= form.cost
        return self

    def openers(self, clause: int) -> list[Offer]:
        """Ways to start from a clause: its best form and its shortest, with neighbours or alone."""
        rated = [
            pair
            for pair in self._rated(self._cutter.sentence_of(clause))
            if clause in pair[1].clauses
        ]
        offers = []
        for gain, form in rated and {max(rated), min(rated, key=lambda pair: pair[1].cost)}:
            offers += [
                self._with_neighbours(gain, form),
                Offer(gain + self._placed([form]), [form]),
            ]
        return sorted(filter(None, offers))

    def _rated(self, sentence: int) -> list[tuple[float, Form]]:
        forms = self._gains.forms(sentence, self._room)
        banned = self._banned
        return [pair for pair in forms if banned.isdisjoint(pair[1].clauses)] if banned else forms

    def _placed(self, forms: Sequence[Form]) -> float:
        """The change in what is lost at the joins, were these neighbours added."""
        previous, following = self._neighbours(forms[0].sentence)
        link = self._gains.link
        change = link(previous, forms[0])
        return (
            change + link(forms[-1], following) - link(previous, following) if following else change
        )

    def _breaks_off(self, sentence: int) -> bool:
        contiguous = self._ranking.contiguous and bool(self.chosen)
        return contiguous and not self._said.has(self._cutter.whole(sentence))

    def _offer(self, sentence: int) -> Offer | None:
        least = (
            self._gains.least if self.chosen and sentence > self.chosen[0].sentence else -math.inf
        )
        rated = [pair for pair in self._rated(sentence) if pair[0] > least]
        placed = [(gain + self._placed([form]), gain, form) for gain, form in rated]
        offers = []
        for _, gain, form in sorted(placed, reverse=True)[:_FORMS_TRIED]:
            if offer := self._with_neighbours(gain, form):
                offers.append(offer)
                if len(offer.forms) == 1:
                    break
        return max(offers, default=None)

    def _with_neighbours(self, gain: float, form: Form) -> Offer | None:
        """The form with those that it cannot do without, if they fit and none is a repeat."""
        if not self._ranking.coherent:
            return None if self._said.has(form) else Offer(gain, [form])
        cutter, group = self._cutter, [(gain, form)]
        most = min(self._count - len(self.chosen), _LONGEST_CHAIN)
        previous, following = self._neighbours(form.sentence)
        while coherence.needs_previous(cutter, first := group[0][1]):
            if previous and previous.sentence + 1 == first.sentence:
                if not cutter.keeps_end(previous):
                    return None
                break
            if len(group) == most or not (found := self._best(first.sentence - 1, group, -1)):
                return None
            group.insert(0, found)
        while coherence.needs_next(cutter, last := group[-1][1]):
            if following and following.sentence - 1 == last.sentence:
                break
            if len(group) == most or not (found := self._best(last.sentence + 1, group, 0)):
                return None
            group.append(found)
        forms = [form for _, form in group]
        total = self._placed(forms)
        for (own, form), before in zip(group, [previous, *forms], strict=False):
            if (loss := self._gains.beside(self._said, form, before)) is None:
                return None
            total += own + loss
        if self._ranking.worth is None:
            return Offer(gain, forms)
        return Offer(total / (len(forms) if self._room == math.inf else 1), forms)

    def _best(
        self, sentence: int, group: Iterable[tuple[float, Form]], edge: int
    ) -> tuple[float, Form] | None:
        """A neighbour's best form that fits beside the group, and keeps its clause at `edge`."""
        if sentence == len(self._cutter.spans):
            return None
        room = self._room - sum([form.cost for _, form in group])
        keeps = self._cutter.keeps_end if edge else self._cutter.keeps_start
        found = [(g, f) for g, f in self._rated(sentence) if f.cost <= room and keeps(f)]
        link = self._gains.link
        return max(found, key=lambda pair: pair[0] + link(None, pair[1]) * bool(edge), default=None)

    def _neighbours(self, sentence: int) -> tuple[Form | None, Form | None]:
        chosen = self.chosen
        place = bisect_left(chosen, (sentence,))
        return chosen[place - 1] if place else None, chosen[place] if place < len(chosen) else None
