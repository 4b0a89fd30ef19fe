"""An article and its title as one run of tagged words, from which keywords are drawn."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

import numpy as np
from scipy.sparse import csr_array

from summarizer.keyword_methods.base import Keyword
from summarizer.languages.base import NOUNS, Pos
from summarizer.model.article import Article

Run = tuple[int, int]  # The words from the first up to, and not including, the second.

_LONGEST_RUN = 5


class Passage:
    def __init__(self, article: Article) -> None:
        document = article.document
        self.plain = "\n".join(
            [document.plain_title, *(document.text.plain[a:b] for a, b in document.spans)]
        )
        self.folded = "\n".join(
            [document.title, *(document.text.folded[a:b] for a, b in document.spans)]
        )
        self.words = article.tokenizer.tag(self.plain, self.folded)
        self.keys = [word.key for word in self.words]
        starts = [word.start for word in self.words]
        line_ends = np.cumsum(
            [len(document.title) + 1, *(end - start + 1 for start, end in document.spans)]
        )
        # Line 0 is the title.
        self.line: list[int] = line_ends.searchsorted(starts, side="right").tolist()
        self.most_idf = article.model.idf.item(-1)  # Of an unknown word.
        self._article = article

    def nouns(self) -> list[int]:
        """The places of the nouns longer than one character."""
        return [
            i
            for i, word in enumerate(self.words)
            if word.pos in NOUNS and word.end - word.start > 1
        ]

    def numbered(self, places: list[int]) -> tuple[list[int], list[int]]:
        """A number for the key at each place, and each number's first place."""
        first: dict[str, tuple[int, int]] = {}
        numbers = [first.setdefault(self.keys[i], (len(first), i))[0] for i in places]
        return numbers, [place for _, place in first.values()]

    def joined(self, before: int, after: int) -> bool:
        """The two words stand side by side, so that they can be in one phrase."""
        gap = self.folded[self.words[before].end : self.words[after].start]
        return after == before + 1 and (
            not gap
            or gap == " " == self._article.language.joiner
            or (gap == " " and self.keys[before].isascii() and self.keys[after].isascii())
        )

    def neighbours(self, places: list[int]) -> tuple[list[int], list[int], csr_array]:
        """As `numbered`, with a graph that counts how often two keys are next to each other."""
        numbers, firsts = self.numbered(places)
        pairs = [
            (numbers[n], numbers[n + 1])
            for n in range(len(places) - 1)
            if places[n + 1] == places[n] + 1
            and self.line[places[n]] == self.line[places[n + 1]]
            and numbers[n] != numbers[n + 1]
        ]
        ends = np.array(pairs, dtype=np.intp).reshape(-1, 2).T
        graph = csr_array((np.ones(len(pairs)), tuple(ends)), shape=(len(firsts), len(firsts)))
        return numbers, firsts, graph + graph.T

    def runs(self, places: Iterable[int], longest: int = _LONGEST_RUN) -> Iterator[Run]:
        """The places, with neighbours merged."""
        start = end = 0
        for place in places:
            if not (start < end and end - start < longest and self.joined(end - 1, place)):
                if start < end:
                    yield start, end
                start = place
            end = place + 1
        if start < end:
            yield start, end

    def key(self, run: Run) -> str:
        """Equal for the variants of a phrase: another number, case, spacing or script."""
        return "".join(self.keys[run[0] : run[1]]).replace(" ", "")

    def spelling(self, run: Run, folded: bool = False) -> str:
        return (self.folded if folded else self.plain)[
            self.words[run[0]].start : self.words[run[1] - 1].end
        ]

    def idf(self, places: list[int]) -> list[float]:
        model = self._article.model
        rows = model.rows([self.spelling((i, i + 1), folded=True) for i in places])
        idf: list[float] = model.idf[rows].tolist()
        return idf

    def best(self, scores: Mapping[Run, float], top: int) -> list[Keyword]:
        """Of equals, the earlier."""
        ranked = sorted((-round(score, 6), run) for run, score in scores.items())
        found = (
            Keyword(self.spelling(run), -score)
            for score, run in ranked
            if len(self.spelling(run)) > 1
        )
        return list(islice(found, min(top, len(ranked))))

    def first_uses(self, runs: Iterable[Run]) -> tuple[dict[str, Run], Counter[str]]:
        """Each phrase's first run, and its count."""
        first: dict[str, Run] = {}
        counts: Counter[str] = Counter()
        for run in runs:
            first.setdefault(key := self.key(run), run)
            counts[key] += 1
        return first, counts

    def of_kind(self, *kinds: Pos) -> list[int]:
        return [i for i, word in enumerate(self.words) if word.pos in kinds]
