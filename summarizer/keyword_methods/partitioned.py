"""Keywords of a long document, from the best-connected words of each of its parts.

Wang Junling, 改进TextRank的文本关键词提取算法. We merge adjacent candidates into phrases. The paper
leaves the number of parts and the three tables of scores open.
"""

import math
from dataclasses import dataclass

import numpy as np

from summarizer._util.arrays import Ints
from summarizer.article import Article
from summarizer.keyword_methods.base import Keyword, KeywordMethod
from summarizer.keyword_methods.passage import Passage
from summarizer.settings import setting
from summarizer.text.language import Pos

LENGTH_SCORE = (1.0, 4.0, 4.0, 2.0)  # By words in the phrase.
POSITION_SCORE = (1.5, 1.0, 1.2)  # First used in the start, the middle or the end of its part.
POS_SCORE = {
    Pos.NAME: 1.0,
    Pos.NOUN: 1.0,
    Pos.VERBAL: 0.6,
    Pos.ADJECTIVE: 0.1,
    Pos.VERB: 0.1,
}  # Of its last word.


@dataclass(frozen=True)
class PartitionedKeywords(KeywordMethod):
    """Phrases from the best-connected words of each part of a long text."""

    name = "partitioned"

    part_words: int = setting(500, "about how many words each part has", least=1)
    share: float = setting(0.3, "the share of the graph's words that is kept", most=1)

    def keywords(self, article: Article, top: int) -> list[Keyword]:
        passage = Passage(article)
        if not len(places := passage.of_kind(*POS_SCORE)):
            return []
        numbers, firsts = passage.numbered(places)
        frequent = places[np.bincount(numbers).take(numbers) * len(firsts) >= len(places)]
        size = passage.size / math.ceil(passage.size / self.part_words)
        # A sentence belongs to the part that it starts in.
        part_of = passage.line.searchsorted(passage.line[frequent]) // size
        pooled, third = np.zeros(passage.size, bool), np.zeros(passage.size, np.intp)
        for part in np.split(frequent, np.diff(part_of).nonzero()[0] + 1):
            pooled[passage.first[self._best_connected(passage, part)]] = True
            third[part] = 3 * np.arange(len(part)) // len(part)

        runs = passage.runs(frequent[pooled[passage.first[frequent]]], len(LENGTH_SCORE))
        numbers, firsts = passage.phrases(runs)
        start, stop = runs = runs.take(firsts)
        scores = (
            np.bincount(numbers)
            * np.take(LENGTH_SCORE, stop - start - 1)
            * np.take(POSITION_SCORE, third[start])
            * np.take([POS_SCORE.get(pos, 0) for pos in Pos], passage.pos[stop - 1])
        )
        return passage.best(runs, scores, top)

    def _best_connected(self, passage: Passage, part: Ints) -> Ints:
        """By degree, then by the weight of their edges."""
        _, firsts, graph = passage.neighbours(part)
        order = np.lexsort((-graph.sum(axis=1), -(graph > 0).sum(axis=1)))
        return firsts[order[: math.ceil(self.share * len(firsts))]]
