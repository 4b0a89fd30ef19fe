"""An article and its title as one run of tagged words, from which keywords are drawn."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

import numpy as np

from summarizer._util.arrays import Floats, Ints
from summarizer._util.groups import first_places
from summarizer._util.lazy import lazy
from summarizer.article import Article
from summarizer.keyword_methods.base import Keyword
from summarizer.ranking.graphs import Matrix, count_matrix
from summarizer.text.language import NOUNS, Pos

_LONGEST_RUN = 5


class Runs(NamedTuple):
    """Each is the words from its start up to, and not including, its stop."""

    start: Ints
    stop: Ints

    def take(self, chosen: Ints) -> "Runs":
        return Runs(self.start[chosen], self.stop[chosen])


class Passage:
    """A word's place is its index in the arrays here."""

    def __init__(self, article: Article) -> None:
        document = article.document
        self.plain = f"{document.plain_title}\n{document.lines(document.text.plain)}"
        self.tagged = article.tokenizer.tag(self.plain, f"{document.title}\n{document.body}")
        self.start, self.end, self.pos, self._words, self.keys = self.tagged
        self.size = len(self.keys)
        # Line 0 is the title.
        self.line = document.starts.searchsorted(self.start - len(document.title) - 1, "right")
        self.most_idf = article.model.idf.item(-1)  # Of an unknown word.
        self._article = article

    @lazy
    def first(self) -> Ints:
        """The place where each word's key is first used."""
        return first_places(self.keys)[0]

    @lazy
    def joined(self) -> Ints:
        """True for a word that stands by the one before, so that they can be in one phrase."""
        gaps = self.start[1:] - self.end[:-1]
        joined = gaps <= len(self._article.language.joiner)
        for place in ((gaps == 1) & ~joined).nonzero()[0].tolist():  # Latin words in Chinese.
            joined[place] = (self.keys[place] + self.keys[place + 1]).isascii()
        return np.append(False, joined)

    def of_kind(self, *kinds: Pos) -> Ints:
        return (sum(1 << kind for kind in kinds) >> self.pos & 1).nonzero()[0]

    def nouns(self) -> Ints:
        """The places of the nouns longer than one character."""
        places = self.of_kind(*NOUNS)
        long: Ints = places[(self.end - self.start).take(places) > 1]
        return long

    def numbered(self, places: Ints) -> tuple[Ints, Ints]:
        """A number for the key at each place, and each number's first place."""
        numbers, firsts = _numbered(self.first.take(places).tolist())
        return numbers, places.take(firsts)

    def neighbours(self, places: Ints) -> tuple[Ints, Ints, Matrix]:
        """As `numbered`, with a graph that counts how often two keys are next to each other."""
        numbers, firsts = self.numbered(places)
        lines, before, after = self.line.take(places), numbers[:-1], numbers[1:]
        pairs = (places[1:] == places[:-1] + 1) & (lines[1:] == lines[:-1]) & (before != after)
        graph = count_matrix(before[pairs], after[pairs], (len(firsts), len(firsts)))
        return numbers, firsts, graph + graph.T

    def runs(self, places: Ints, longest: int = _LONGEST_RUN) -> Runs:
        """The places, with neighbours merged."""
        order = np.arange(len(places))
        goes_on = self.joined.take(places)
        goes_on &= places == np.append(-2, places[:-1]) + 1
        depth = order - np.maximum.accumulate(order * ~goes_on)
        opens = (depth % longest == 0).nonzero()[0]
        return Runs(places.take(opens), np.append(places[opens[1:] - 1], places[-1:]) + 1)

    def phrases(self, runs: Runs) -> tuple[Ints, Ints]:
        """A number for each run, and each number's first run.

        The variants of a phrase, in another number, case, spacing or script, have one number.
        """
        text, edges = self._run_together
        slices = map(slice, edges.take(runs.start).tolist(), edges.take(runs.stop).tolist())
        return _numbered(list(map(text.__getitem__, slices)))

    def spelling(self, start: int, stop: int) -> str:
        return self.plain[self.start.item(start) : self.end.item(stop - 1)]

    def idf(self, places: Ints) -> Floats:
        model = self._article.model
        return model.idf.take(model.rows(list(map(self._words.__getitem__, places.tolist()))))

    def best(self, runs: Runs, scores: Floats, top: int) -> list[Keyword]:
        """Of equals, the earlier."""
        found = (
            Keyword(text, score)
            for start, stop, score in ranked(runs, scores)
            if len(text := self.spelling(start, stop)) > 1
        )
        return list(islice(found, min(top, len(scores))))

    @lazy
    def _run_together(self) -> tuple[str, Ints]:
        keys = "\0".join(self.keys).replace(" ", "").split("\0")
        return "".join(keys), np.append(0, np.fromiter(map(len, keys), np.intp, len(keys)).cumsum())


def ranked(runs: Runs, scores: Floats) -> Iterable[tuple[int, int, float]]:
    """Each run's start, stop and score, best first."""
    scores = scores.astype(np.float64).round(6)
    order = (-scores).argsort(kind="stable")
    columns = [column.take(order).tolist() for column in (*runs, scores)]
    return zip(*columns, strict=True)


def _numbered(keys: list[str] | list[int]) -> tuple[Ints, Ints]:
    first, _ = first_places(keys)
    is_first = first == np.arange(len(first))
    return is_first.cumsum().take(first) - 1, is_first.nonzero()[0]
