"""The forms in which a sentence can enter a summary: whole, or as some of its clauses."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from summarizer._util.lazy import lazy
from summarizer.article import Article
from summarizer.desk.layers import chance
from summarizer.desk.network import RATINGS
from summarizer.text.document import Span
from summarizer.text.quotations import inside_quotation

STOPS = frozenset("。!?…:;.")

_CLOSERS = "”’\"')]》 "
_COMMAS = ",;:"
_MOST_CLAUSES = 24  # Of an endless sentence, only these can stand without the rest.
_MOST_FORMS = 60
_SHORTEST = 8
_GAP_POWER = (
    0.2  # The reader rates how often editors skip, which is far less often than they could.
)
_LEAST_OPENING, _LEAST_ENDING, _LEAST_GAP = 0.1, 0.15, 0.1


class Form(NamedTuple):
    sentence: int
    clauses: tuple[int, ...]
    cost: int  # Characters, with the joiner that would follow.
    safety: float = 1.0  # The chance that its cuts are sound.
    trimmed: bool = False  # Its glosses are left out.
    forced: tuple[int, str] | None = None  # Where it stops inside a clause, and what closes it.


class Cutter:
    """Makes the forms of one article, and prints them."""

    def __init__(self, article: Article) -> None:
        self.article, self.cues = article, article.language.cues
        document = article.document
        self.spans, self.folded = document.spans, document.text.folded
        self.joiner = len(article.language.joiner)
        self.start: list[int] = document.clauses.start.tolist()
        self.end: list[int] = document.clauses.end.tolist()
        # Sentence i has the clauses from edges[i] up to edges[i + 1].
        self.edges: list[int] = article.clause_edges.tolist()
        self._forms: dict[int, tuple[float, list[Form]]] = {}  # With the room that they are for.

    @lazy
    def chances(self) -> dict[str, list[float]]:
        """Each of the reader's `RATINGS`, for each clause."""
        found = chance(self.article.document.clauses.ratings).T.tolist()
        return dict(zip(RATINGS, found, strict=True))

    @lazy
    def sentence_starts(self) -> set[int]:
        return {start for start, _ in self.spans}

    def whole(self, sentence: int) -> Form:
        clauses = range(self.edges[sentence], self.edges[sentence + 1])
        cost = sum(map(self.step, clauses[:-1])) + self._closing_size(clauses[-1])
        return Form(sentence, tuple(clauses), cost)

    def forms(self, sentence: int, room: float) -> list[Form]:
        """The sentence and its safe shortenings that fit."""
        if (known := self._forms.get(sentence)) is None or known[0] < room:
            known = self._forms[sentence] = room, list(self._all_forms(sentence, room))
        return [form for form in known[1] if form.cost <= room]

    def sentence_of(self, clause: int) -> int:
        return bisect_right(self.edges, clause) - 1

    def keeps_start(self, form: Form) -> bool:
        return form.clauses[0] == self.edges[form.sentence]

    def keeps_end(self, form: Form) -> bool:
        return form.clauses[-1] + 1 == self.edges[form.sentence + 1] and not form.forced

    def is_shortened(self, form: Form) -> bool:
        count = self.edges[form.sentence + 1] - self.edges[form.sentence]
        return len(form.clauses) < count or form.trimmed or form.forced is not None

    def text(self, form: Form) -> str:
        """Folded, and only roughly what it prints."""
        return "".join([self.folded[self.start[c] : self.end[c]] for c in form.clauses])

    def is_limited(self, position: int, end: int) -> bool:
        """What follows in a sentence denies, limits or attributes what comes before."""
        rest = self.folded[position : min(end, position + 1000)]
        return bool(self.cues.denial.search(rest) or self.cues.limits_earlier.search(rest))

    def printed(self, form: Form, is_last: bool = False) -> tuple[str, list[Span]]:
        """Its text, and the spans that this is made of. The last sentence needs no stop."""
        plain, language = self.article.document.text.plain, self.article.language
        parts: list[str] = []
        spans: list[Span] = []
        for clause, following in zip(form.clauses, [*form.clauses[1:], None], strict=True):
            start, end = self.start[clause], self.end[clause]
            if following == clause + 1 and self._touch(clause):
                end, added = self.start[following], ""
            elif following is not None:
                added = self._separator(clause)
            elif form.forced:
                end, added = form.forced
            elif self.keeps_end(form) and (self._is_closed(clause) or (is_last and len(spans) < 2)):
                added = ""
            else:
                end = start + len(self.folded[start:end].rstrip(_COMMAS + " "))
                added = language.full_stop
            for first, last in [*(self._glosses(clause) if form.trimmed else ()), (end, end)]:
                if start < first <= end:
                    parts.append(plain[start:first])
                    spans.append(
                        (spans.pop()[0] if spans and spans[-1][1] == start else start, first)
                    )
                start = last
            parts.append(added)
        return "".join(parts), spans

    def _all_forms(self, sentence: int, room: float) -> Iterator[Form]:
        whole = self.whole(sentence)
        yield whole
        clauses = whole.clauses[:_MOST_CLAUSES]
        glosses = {c: size for c in clauses if (size := sum(b - a for a, b in self._glosses(c)))}
        if len(clauses) == 1 and not glosses:
            return
        paths = self._paths(clauses, room + sum(glosses.values()), sentence)
        for path, cost, safety in islice(paths, _MOST_FORMS):
            if cost > _SHORTEST and path != whole.clauses:
                yield Form(sentence, path, cost, safety)
            if glosses and (saved := sum([glosses.get(clause, 0) for clause in path])):
                yield Form(sentence, path, cost - saved, safety, trimmed=True)

    def _paths(
        self, clauses: tuple[int, ...], room: float, sentence: int
    ) -> Iterator[tuple[tuple[int, ...], int, float]]:
        """Runs of clauses, with at most one gap: each with its cost and its safety."""
        chances, first, stop = self.chances, clauses[0], clauses[-1] + 1
        before_gap, after_gap = chances["before_gap"], chances["after_gap"]
        endings: dict[int, float] = {}
        stack = [
            ((clause,), 0, 1.0)
            for clause in reversed(clauses)
            if self.end[clause] - self.start[clause] <= room
            and (clause == first or self._may_open(clause, first))
        ]
        while stack:
            path, cost, safety = stack.pop()
            last = path[-1]
            if cost + self.end[last] - self.start[last] > room:
                continue
            if last not in endings:
                endings[last] = self._ending(last, sentence)
            if ending := endings[last]:
                yield path, cost + self._closing_size(last), safety * ending
            if before_gap[last] > _LEAST_GAP and last - path[0] == len(path) - 1:
                size = self.end[last] - self.start[last] + len(self._separator(last))
                for later in range(last + 2, stop):
                    if after_gap[later] > _LEAST_GAP and self._may_skip(last + 1, later):
                        gap = (before_gap[last] * after_gap[later]) ** _GAP_POWER
                        stack.append(((*path, later), cost + size, safety * gap))
            if last + 1 < stop:
                stack.append(((*path, last + 1), cost + self.step(last), safety))

    def _ending(self, clause: int, sentence: int) -> float:
        if clause + 1 == self.edges[sentence + 1]:
            return 1.0
        end, ending = self.end[clause], self.chances["ending"][clause]
        if self.folded[end - 1] not in _COMMAS:
            ending = min(ending, 0.5)  # The reader has seen few such.
        if ending < _LEAST_ENDING or self.folded[end - 1] == ":":
            return 0.0
        unsafe = inside_quotation(self.folded, end - 1)
        return (
            0.0
            if unsafe or self.is_limited(self.start[clause + 1], self.spans[sentence][1])
            else ending
        )

    def _may_open(self, clause: int, first: int) -> bool:
        start = self.start[clause]
        return (
            self.chances["opening"][clause] > _LEAST_OPENING
            and not self.cues.limits_later.search(self.folded, self.start[first], start)
            and not inside_quotation(self.folded, start)
            and not (self.joiner and self.article.document.text.plain[start].islower())
        )

    def _may_skip(self, first: int, stop: int) -> bool:
        skipped = self.folded[self.start[first] : self.end[stop - 1]]
        return not (
            self.cues.limits_later.search(skipped)
            or self.cues.denial.search(skipped)
            or self.cues.leans_back.match(self.folded, self.start[stop], self.end[stop])
            or any(mark in skipped for mark in ':“”"')
        )

    def _glosses(self, clause: int) -> list[Span]:
        start, end = self.start[clause], self.end[clause]
        if self.folded.find("(", start, end) < 0:
            return []
        found = self.cues.gloss.finditer(self.folded, start + 1, end)
        return [gloss.span() for gloss in found if gloss.lastgroup]

    def _touch(self, clause: int) -> bool:
        """Neither junk nor a line break parts it from the next, so they print as one span."""
        gap = self.folded[self.end[clause] : self.start[clause + 1]]
        return not gap or (not gap.strip(" ") and self.folded[self.end[clause] - 1] in _COMMAS)

    def _separator(self, clause: int) -> str:
        language, end = self.article.language, self.end[clause]
        bare = self.folded[end - 1].isalnum() and self.folded[end : end + 1].isspace()
        return language.comma * (bare and not self.joiner) + language.joiner

    def step(self, clause: int) -> int:
        """From its start to that of the next, in print."""
        if clause + 1 < len(self.start) and self._touch(clause):
            return self.start[clause + 1] - self.start[clause]
        return self.end[clause] - self.start[clause] + len(self._separator(clause))

    def _is_closed(self, clause: int) -> bool:
        end = self.end[clause]
        return self.folded[max(end - 4, 0) : end].rstrip(_CLOSERS)[-1:] in STOPS

    def _closing_size(self, clause: int) -> int:
        """At most this, as the last of a form. A comma becomes a stop, and a stop may be added."""
        end = self.end[clause]
        needs_stop = self.folded[end - 1] not in "。," and not self._is_closed(clause)
        return end - self.start[clause] + needs_stop + self.joiner
