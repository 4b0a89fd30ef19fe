"""A form is a sentence as it enters a summary: whole, or as a run of its clauses."""

from bisect import bisect_right
from typing import NamedTuple

import numpy as np

from summarizer._util.arrays import chance
from summarizer._util.lazy import lazy
from summarizer.article import Article
from summarizer.desk.outputs import RATINGS
from summarizer.text.document import COMMAS, Span
from summarizer.text.quotations import inside_quotation

STOPS = frozenset("。!?…:;.")
_CLOSERS = "”’\"')]》 "


class Form(NamedTuple):
    sentence: int
    clauses: tuple[int, ...]
    cost: int  # At most this many characters, with the joiner that would follow.
    safety: float = 1.0  # The chance that it can stop where it does.
    forced: tuple[int, str] | None = None  # Where it stops inside a clause, and what closes it.


class Cutter:
    """Measures the forms of one article, and prints them."""

    def __init__(self, article: Article, trims: bool = False, tightens: bool = False) -> None:
        """`trims` leaves out every bracket that only glosses, and `tightens` every modifier too."""
        self.article, self.cues = article, article.language.cues
        document, clauses = article.document, article.document.clauses
        self.spans, self.folded = document.spans, document.text.folded
        self.joiner = len(article.language.joiner)
        self.start: list[int] = clauses.start.tolist()
        self.end: list[int] = clauses.end.tolist()
        # Sentence i has the clauses from edges[i] up to edges[i + 1].
        self.edges: list[int] = article.clause_edges.tolist()
        self._glosses = self._find_glosses() if trims and "(" in self.folded else {}
        if tightens:
            self._add_modifiers()
        sizes = clauses.end - clauses.start
        for clause, glosses in self._glosses.items():
            sizes[clause] -= sum([end - start for start, end in glosses])
        self.sizes: list[int] = sizes.tolist()
        sizes[:-1] += np.minimum(clauses.start[1:] - clauses.end[:-1], 1)
        self.steps: list[int] = sizes.tolist()  # From a clause's start to that of the next.

    @lazy
    def chances(self) -> dict[str, list[float]]:
        """Each of the reader's `RATINGS`, for each clause."""
        found = chance(self.article.document.clauses.ratings).T.tolist()
        return dict(zip(RATINGS, found, strict=True))

    @lazy
    def sentence_starts(self) -> set[int]:
        return {start for start, _ in self.spans}

    def whole(self, sentence: int) -> Form:
        first, stop = self.edges[sentence : sentence + 2]
        cost = sum(self.steps[first : stop - 1]) + self.closing_size(stop - 1)
        return Form(sentence, tuple(range(first, stop)), cost)

    def closing_size(self, clause: int) -> int:
        """As the last of a form. A comma becomes a stop, and a stop may be added."""
        needs_stop = self.folded[self.end[clause] - 1] not in "。," and not self._is_closed(clause)
        return self.sizes[clause] + needs_stop + self.joiner

    def clause_at(self, position: int) -> int | None:
        clause = bisect_right(self.start, position) - 1
        return clause if clause >= 0 and position < self.end[clause] else None

    def sentence_of(self, clause: int) -> int:
        return bisect_right(self.edges, clause) - 1

    def rest_from(self, clause: int) -> range:
        """The clause, and those after it in its sentence."""
        return range(clause, self.edges[self.sentence_of(clause) + 1])

    def keeps_start(self, form: Form) -> bool:
        return form.clauses[0] == self.edges[form.sentence]

    def keeps_end(self, form: Form) -> bool:
        return form.clauses[-1] + 1 == self.edges[form.sentence + 1] and not form.forced

    def is_shortened(self, form: Form) -> bool:
        count = self.edges[form.sentence + 1] - self.edges[form.sentence]
        is_trimmed = not self._glosses.keys().isdisjoint(form.clauses)
        return len(form.clauses) < count or is_trimmed or form.forced is not None

    def text(self, form: Form) -> str:
        """Folded, and only roughly what it prints."""
        return " ".join([self.folded[self.start[c] : self.end[c]] for c in form.clauses])

    def printed(self, form: Form, is_last: bool = False) -> tuple[str, list[Span]]:
        """Its text, and the spans that this is made of. The last sentence needs no stop."""
        plain, language = self.article.document.text.plain, self.article.language
        parts: list[str] = []
        spans: list[Span] = []
        for clause, following in zip(form.clauses, [*form.clauses[1:], None], strict=True):
            start, end = self.start[clause], self.end[clause]
            if following is not None:
                end, added = self._joint(clause, following)
            elif form.forced:
                end, added = form.forced
            elif self.keeps_end(form) and (self._is_closed(clause) or (is_last and len(spans) < 2)):
                added = ""
            else:
                end = start + len(self.folded[start:end].rstrip(COMMAS + " "))
                added = language.full_stop
            for gap_start, gap_end in [*self._glosses.get(clause, ()), (end, end)]:
                if start < (stop := min(gap_start, end)):
                    parts.append(plain[start:stop])
                    spans.append(
                        (spans.pop()[0] if spans and spans[-1][1] == start else start, stop)
                    )
                start = gap_end
            parts.append(added)
        return "".join(parts), spans

    def _joint(self, clause: int, following: int) -> tuple[int, str]:
        """Where a clause's span ends, and the character, if any, to add before the next."""
        language, end = self.article.language, self.end[clause]
        is_bare = self.folded[end - 1].isalnum() and not self.joiner
        if end == self.start[following]:
            return end, ""
        if end + 1 == self.start[following] and self.folded[end] == " " and not is_bare:
            return end + 1, ""
        return end, language.comma if is_bare and self.folded[end].isspace() else language.joiner

    def _find_glosses(self) -> dict[int, list[Span]]:
        found: dict[int, list[Span]] = {}
        for gloss in self.cues.gloss.finditer(self.folded):
            start, end = gloss.span()
            clause = self.clause_at(start) if gloss.lastgroup else None
            if clause is not None and self.start[clause] < start and end < self.end[clause]:
                found.setdefault(clause, []).append((start, end))
        return found

    def _add_modifiers(self) -> None:
        for modifier in self.cues.modifier.finditer(self.folded) if self.cues.modifier else ():
            start, end = modifier.span()
            clause = self.clause_at(start)
            if clause is None or end >= self.end[clause] or inside_quotation(self.folded, start):
                continue
            apart = [gap for gap in self._glosses.get(clause, ()) if not start < gap[1] <= end]
            self._glosses[clause] = sorted([*apart, (start, end)])

    def _is_closed(self, clause: int) -> bool:
        end = self.end[clause]
        return self.folded[max(end - 4, 0) : end].rstrip(_CLOSERS)[-1:] in STOPS
