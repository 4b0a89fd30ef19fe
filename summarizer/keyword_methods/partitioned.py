"""Keywords of a long document, from the best-connected words of each of its parts.

Wang Junling, 改进TextRank的文本关键词提取算法. We merge adjacent candidates into phrases. The paper
leaves the number of parts and the three tables of scores open.
"""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from summarizer.keyword_methods.base import Keyword, KeywordMethod
from summarizer.keyword_methods.passage import Passage
from summarizer.languages.base import Pos
from summarizer.model.article import Article
from summarizer.settings import setting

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
    name = "partitioned"

    part_words: int = setting(500, "about how many words each part has", least=1)
    share: float = setting(0.3, "the share of the graph's words that is kept", most=1)

    def keywords(self, article: Article, top: int) -> list[Keyword]:
        passage = Passage(article)
        if not (places := passage.of_kind(*POS_SCORE)):
            return []
        counts = Counter(passage.keys[i] for i in places)
        frequent = [i for i in places if counts[passage.keys[i]] * len(counts) >= len(places)]
        size = len(passage.words) / math.ceil(len(passage.words) / self.part_words)
        # A sentence belongs to the part that it starts in.
        starts = np.searchsorted(passage.line, passage.line)
        parts = [list(part) for _, part in groupby(frequent, lambda i: starts[i] // size)]

        pool = {key for part in parts for key in self._best_connected(passage, part)}
        third = {i: 3 * n // len(part) for part in parts for n, i in enumerate(part)}
        runs = passage.runs((i for i in frequent if passage.keys[i] in pool), len(LENGTH_SCORE))
        phrases, frequency = passage.first_uses(runs)
        scores = {
            (start, end): frequency[key]
            * LENGTH_SCORE[end - start - 1]
            * POSITION_SCORE[third[start]]
            * POS_SCORE[passage.words[end - 1].pos]
            for key, (start, end) in phrases.items()
        }
        return passage.best(scores, top)

    def _best_connected(self, passage: Passage, part: list[int]) -> list[str]:
        """By degree, then by the weight of their edges."""
        _, firsts, graph = passage.neighbours(part)
        order = np.lexsort((-graph.sum(axis=1), -np.diff(graph.indptr)))
        return [passage.keys[firsts[n]] for n in order[: math.ceil(self.share * len(firsts))]]
