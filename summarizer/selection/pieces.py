"""The forms in which a sentence can enter a summary: whole, safely shortened, or cut by force."""

import re
from collections.abc import Iterator
from itertools import accumulate, islice
from typing import NamedTuple

from summarizer.article import Article
from summarizer.text.clauses import Clauses
from summarizer.text.document import Span

ELLIPSIS = "…"

_FINISHED = re.compile(r"[。!?…:;.]\W*$")
_QUOTED = re.compile(r"[“‘(《\[][^”’)》\]]*$")
_MOST_FORMS = 24
_MOST_GAPS = 2
_SHORTEST = 8


class Piece(NamedTuple):
    sentence: int
    spans: tuple[Span, ...]
    ending: str  # Added after the spans: a full stop, an ellipsis or nothing.
    cost: int  # Characters, with the joiner that would follow.
    shortened: bool = False

    def printed(self, plain: str) -> str:
        return "".join([plain[start:end] for start, end in self.spans]) + self.ending


class Cutter:
    """Makes the pieces of one article."""

    def __init__(self, article: Article, compress: bool) -> None:
        self.article = article
        self.spans = article.document.spans
        self.folded = article.document.text.folded
        self.joiner = len(article.language.joiner)
        self._compress = compress
        self._clauses: dict[int, Clauses] = {}
        self._pair_ids: dict[int, set[int]] = {}

    def whole(self, sentence: int) -> Piece:
        start, end = span = self.spans[sentence]
        if self.folded[end - 1] == "。":
            return Piece(sentence, (span,), "", end - start + self.joiner)
        return self._piece(sentence, [span])

    def forms(self, sentence: int, room: float) -> list[Piece]:
        """The whole sentence and its safe shortenings, as far as they fit."""
        clauses = self._clauses_of(sentence)
        paths = islice(_paths(clauses, room + sum(b - a for a, b in clauses.glosses)), _MOST_FORMS)
        pieces = {self._piece(sentence, _kept_spans(clauses, path)) for path in paths}
        pieces = {piece for piece in pieces if piece.cost > _SHORTEST} | {self.whole(sentence)}
        return sorted(piece for piece in pieces if piece.cost <= room)

    def keeps_start(self, piece: Piece) -> bool:
        return piece.spans[0][0] == self.spans[piece.sentence][0]

    def keeps_end(self, piece: Piece) -> bool:
        return piece.spans[-1][1] == self.spans[piece.sentence][1]

    def pair_ids(self, sentence: int) -> set[int]:
        if sentence not in self._pair_ids:
            found = self.article.pairs
            entries = slice(found.edges[sentence], found.edges[sentence + 1])
            self._pair_ids[sentence] = set(found.pairs.id[entries].tolist())
        return self._pair_ids[sentence]

    def is_qualified(self, sentence: int) -> bool:
        return self._clauses_of(sentence).qualified

    def forced(self, sentence: int, max_chars: int) -> Piece:
        """The last resort: stop at a clause, or else between words, and say so with an ellipsis."""
        start, end = self.spans[sentence]
        if end - start <= max_chars:
            return self.whole(sentence)
        limit = start + max_chars - len(ELLIPSIS)
        least = start + max_chars // 2
        stops = [stop for _, stop in self._clauses_of(sentence).spans if least <= stop <= limit]
        if not stops:
            words = self.article.tokenizer.cut(self.folded[start : min(end, limit + 20)])
            stops = [
                stop
                for stop in accumulate(map(len, words), initial=start)
                if start < stop <= limit and stop > limit - 200 and self._can_stop(start, stop)
            ]
        return Piece(sentence, ((start, max(stops, default=limit)),), ELLIPSIS, max_chars, True)

    def _can_stop(self, start: int, stop: int) -> bool:
        """Not between a number and its unit, in a name, or in a quotation."""
        last, following = self.folded[stop - 1], self.folded[stop]
        if self.joiner and following != " ":
            return False
        joined = (
            last in "0123456789万亿千百多余"
            or following in "·-%"
            or ((last + following).isascii() and following != " ")
        )
        return (
            last.isalpha()
            and not joined
            and not _QUOTED.search(self.folded, max(start, stop - 100), stop)
        )

    def _piece(self, sentence: int, spans: list[Span]) -> Piece:
        end = spans[-1][1]
        shortened = spans != [self.spans[sentence]]
        if end == self.spans[sentence][1]:
            # Nothing can follow the article's last sentence, so it may stay without a stop.
            finished = end == self.spans[-1][1] or bool(
                _FINISHED.search(self.folded, max(spans[-1][0], end - 6), end)
            )
        else:
            finished = self.folded[end - 2 : end] in ("。”", "!”", "?”")
        language = self.article.language
        stop = language.full_stop if end == self.spans[sentence][1] else language.cut_ending
        ending = "" if finished else stop
        cost = sum(last - first for first, last in spans) + len(ending) + self.joiner
        return Piece(sentence, tuple(spans), ending, cost, shortened)

    def _clauses_of(self, sentence: int) -> Clauses:
        if sentence not in self._clauses:
            analyse = self.article.language.clauses
            self._clauses[sentence] = analyse(self.folded, self.spans[sentence], self._compress)
        return self._clauses[sentence]


def _paths(
    clauses: Clauses, room: float, path: tuple[int, ...] = (-1,), gaps: int = _MOST_GAPS
) -> Iterator[tuple[int, ...]]:
    """Longest first."""
    last, count = path[-1], len(clauses.spans)
    for step in range(last + 1, count if gaps else min(last + 2, count)):
        start, end = clauses.spans[step]
        if (last, step) in clauses.steps and end - start <= room:
            yield from _paths(
                clauses, room - (end - start), (*path, step), gaps - (step > last + 1)
            )
    if last >= 0 and (last, count) in clauses.steps:
        yield path[1:]


def _kept_spans(clauses: Clauses, path: tuple[int, ...]) -> list[Span]:
    """Each clause but the last keeps the comma after it; neighbours merge; glosses drop out."""
    kept: list[Span] = []
    for clause in path:
        start, end = clauses.spans[clause]
        if clause != path[-1]:
            end = clauses.spans[clause + 1][0]
        if kept and kept[-1][1] == start:
            start = kept.pop()[0]
        for gloss_start, gloss_end in clauses.glosses:
            if start < gloss_start < gloss_end <= end:
                kept.append((start, gloss_start))
                start = gloss_end
        if start < end:
            kept.append((start, end))
    return kept
