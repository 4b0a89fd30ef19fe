"""Open with the main news, then add whatever says most that is new."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import heappop, heappush

from summarizer.digesting.agreement import Bigram
from summarizer.digesting.candidates import Candidate
from summarizer.digesting.reports import Report
from summarizer.digesting.told import Told
from summarizer.selection.base import DECIMALS

Place = tuple[Report, int]  # Of a sentence.

_CORRECTION = 2.0  # For a denial or a figure that replaces what other reports say.
_PADDING = 0.006  # Of what the opening says.
_ECHOED, _ON_STORY = 0.55, 0.5  # Cosines.
_OWN_NEWS = 0.05  # A share of a report's worth.
_FRESH, _LEAST_FRESH = 7, 0.1  # A likely repeat is put last, and gets in only if room is left.
_MOST_REFUSED = 1000


class Chooser:
    def __init__(self, weights: Mapping[Bigram, float]) -> None:
        self._weights, self._told = weights, Told()

    def choose(
        self, openings: Sequence[Candidate], candidates: Sequence[Candidate], room: int
    ) -> list[Candidate]:
        """In the order in which to print them."""
        opening = max(openings, key=self._as_opening)
        least = _PADDING * self._as_sequel(opening)
        waiting = _by_antecedent(candidates, opening)
        queue: list[tuple[float, int]] = []
        chosen: list[Candidate] = []
        best: Candidate | None = opening
        refused = 0
        while best:
            chosen.append(best)
            self._told.add(best)
            room -= best.form.cost
            for key in (None, (best.statement.report, best.form.sentence)):
                for place in waiting.pop(key, ()):
                    heappush(queue, (-self._as_sequel(candidates[place]), place))
            best = None
            while queue and not best and refused < _MOST_REFUSED:
                bound, place = heappop(queue)
                candidate = candidates[place]
                if candidate.form.cost > room or (gain := self._as_sequel(candidate)) < least:
                    continue
                if gain < -bound:  # A gain can only fall, so only the head needs a fresh look.
                    heappush(queue, (-gain, place))
                elif self._told.rules_out(candidate):
                    refused += 1
                else:
                    best = candidate
        return _arranged(chosen)

    def _says(self, candidate: Candidate) -> float:
        """The agreed wording that it adds, for its length."""
        new = math.fsum([self._weights.get(b, 0) for b in candidate.bigrams - self._told.bigrams])
        boost = _CORRECTION if candidate.corrects() else 1
        return float(new * boost * candidate.form.safety / candidate.form.cost**0.8)

    def _as_opening(self, candidate: Candidate) -> float:
        fitness = candidate.news() ** 0.5 * candidate.opening * candidate.statement.support**0.3
        return round(self._says(candidate) * float(fitness), DECIMALS)

    def _as_sequel(self, candidate: Candidate) -> float:
        fitness = candidate.opening**0.3 * candidate.statement.worth**0.1
        if not candidate.corrects():
            fitness *= max(self._told.freshness(candidate) ** _FRESH, _LEAST_FRESH)
        return round(self._says(candidate) * float(fitness), DECIMALS)


def _by_antecedent(
    candidates: Sequence[Candidate], opening: Candidate
) -> dict[Place | None, list[int]]:
    """Those that belong in the digest, each under the sentence that it must follow, if any."""
    reports = {c.statement.report for c in candidates if c.statement.echo >= _ON_STORY}
    reports.add(opening.statement.report)
    waiting: defaultdict[Place | None, list[int]] = defaultdict(list)
    for number, candidate in enumerate(candidates):
        said = candidate.statement
        matters = said.echo >= _ECHOED or (said.worth > _OWN_NEWS and said.report in reports)
        # The opening will do for a lead that tells the same story.
        follows_lead = said.sentence == 1 and said.report in reports and said.follows_story
        if candidate.corrects():
            waiting[None].append(number)
        elif matters:
            is_free = follows_lead or (said.is_on_story and not candidate.follows)
            waiting[None if is_free else (said.report, said.sentence - 1)].append(number)
    return dict(waiting)


def _arranged(chosen: list[Candidate]) -> list[Candidate]:
    """The opening; then each report's sentences in its order, and first those that update it."""
    opening, *rest = chosen
    updates = [c for c in rest if c.corrects() and c.follows and not c.form.sentence]
    reports = list(dict.fromkeys(c.statement.report for c in [*updates, opening, *rest]))
    rest.sort(key=lambda c: (reports.index(c.statement.report), c.form.sentence))
    return [opening, *rest]
